import { execFileSync, execSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { typeErrors } from "../support/compile.js";
import { project } from "../support/paths.js";

// Away from the checkout and its node_modules, so that only the packed files can be found.
const cwd = mkdtempSync(join(tmpdir(), "typegen-consumer-"));
const program = readFileSync(project("test/consumer/program.ts"), "utf8");

beforeAll(() => {
  cpSync(project("generated"), join(cwd, "source"), { recursive: true });
  writeFileSync(join(cwd, "package.json"), "{}");
  const tarball = execSync("npm pack ./source --silent", { cwd, encoding: "utf8" }).trim();
  rmSync(join(cwd, "source"), { recursive: true });
  execSync(`npm install --offline --no-audit ./${tarball}`, { cwd });
});
afterAll(() => rmSync(cwd, { recursive: true }));

test.each([
  { file: "esm.mts", module: "nodenext", moduleResolution: "nodenext", loads: "import" },
  { file: "cjs.cts", module: "nodenext", moduleResolution: "nodenext", loads: "require" },
  { file: "bundled.ts", module: "esnext", moduleResolution: "bundler", loads: "import" },
  { file: "old.ts", module: "commonjs", moduleResolution: "node10", loads: "require" },
])("$moduleResolution, by $loads", ({ file, loads, ...options }) => {
  writeFileSync(join(cwd, file), program);
  expect(typeErrors(cwd, file, { ...options, verbatimModuleSyntax: loads === "import" })).toEqual(
    [],
  );

  const isEsm = loads === "import";
  const script = join(cwd, `${file}.${isEsm ? "mjs" : "cjs"}`);
  const module = isEsm ? ts.ModuleKind.ESNext : ts.ModuleKind.CommonJS;
  writeFileSync(script, ts.transpile(program, { module, target: ts.ScriptTarget.ES2022 }));
  expect(JSON.parse(execFileSync(process.execPath, [script], { encoding: "utf8" }))).toEqual({
    accepted: [true, true],
    refused: [false, false, false, false, false],
    location: "files",
    issues: ["kubeletConfig.containerLogMaxFiles: at least 2"],
    standard: { value: "ReadWriteOnce" },
  });
});

test("the package's source passes the strictest options", () => {
  const stricter = {
    isolatedDeclarations: true,
    declaration: true,
    noUncheckedIndexedAccess: true,
    noUnusedLocals: true,
    lib: ["es2022"],
  };
  expect(typeErrors(project("generated"), "src/**/*.ts", stricter)).toEqual([]);
});

test("git keeps dist/ under a root rule that ignores it", () => {
  const repository = mkdtempSync(join(cwd, "repository-"));
  cpSync(project("generated"), join(repository, "types"), { recursive: true });
  writeFileSync(join(repository, ".gitignore"), "dist\n*.js\n*.d.ts\n");
  const git = (...args) => execFileSync("git", args, { cwd: repository, encoding: "utf8" });
  git("init", "--quiet");
  expect(git("ls-files", "--others", "--ignored", "--exclude-standard")).toBe("");
  expect(git("check-attr", "linguist-generated", "types/dist/index.js")).toMatch(/: set$/m);
});
