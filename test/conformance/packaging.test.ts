import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, expect, test } from "vitest";
import { typeErrors } from "../support/compile.js";
import { project } from "../support/paths.js";

// Away from the checkout, so that nothing resolves through its node_modules.
const home = mkdtempSync(join(tmpdir(), "typegen-install-"));
const repository = join(home, "repository");
const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });
const tarballs = {};

function pack(folder) {
  const destination = mkdtempSync(join(home, "packed-"));
  run(folder, "npm", "pack", "--pack-destination", destination);
  return join(destination, readdirSync(destination)[0]);
}

beforeAll(() => {
  // Packing builds, so it happens in a copy while other tests use the checkout's build.
  const files = run(
    project(),
    "git",
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  );
  for (const file of files.split("\0").filter(Boolean))
    cpSync(project(file), join(repository, file));
  run(repository, "git", "init");
  run(repository, "git", "add", "--all");
  run(
    repository,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "-m",
    "Copy",
  );
  run(repository, "npm", "ci");
  tarballs.tool = pack(repository);
  tarballs.generated = pack(join(repository, "generated"));
});
afterAll(() => rmSync(home, { recursive: true }));

test.each(["tarball", "git"])(
  "installed from a %s, the tool generates a package that loads",
  (from) => {
    const cwd = join(home, from);
    mkdirSync(cwd);
    writeFileSync(join(cwd, "package.json"), '{ "type": "module" }');
    run(cwd, "npm", "install", from === "git" ? `git+${pathToFileURL(repository)}` : tarballs.tool);
    run(cwd, "npx", "--no", "provider-typegen", "init", project("schemas"), "--name", "mine");
    run(cwd, "npx", "--no", "provider-typegen", "generate");
    run(cwd, "npm", "install", "./generated");

    const program = `
    import { generate } from "provider-typegen";
    import { AmiType, isAmiType } from "mine/eks";
    const { written } = await generate({ check: true });
    console.log(written.length, Object.values(AmiType).every(isAmiType));`;
    writeFileSync(join(cwd, "main.js"), program);
    writeFileSync(join(cwd, "typed.ts"), program);
    expect(run(cwd, process.execPath, "main.js")).toBe("0 true\n");
    expect(typeErrors(cwd, "typed.ts")).toEqual([]);
  },
);

test.each(["tool", "generated"])("publint and attw find nothing in the %s package", (name) => {
  const check = (tool, ...args) => run(home, project("node_modules/.bin", tool), ...args);
  expect(check("publint", "run", tarballs[name], "--strict")).toContain("All good");
  // The one rule that follows from being ESM-only.
  const report = check("attw", tarballs[name], "--ignore-rules", "cjs-resolves-to-esm");
  expect(report).toContain("No problems found");
});
