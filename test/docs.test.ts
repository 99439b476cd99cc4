import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fg from "fast-glob";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { loadConfig } from "../generator/config/load.js";
import { bin } from "./support/cli.js";
import { typeErrors } from "./support/compile.js";
import { project } from "./support/paths.js";
import { scratch } from "./support/scratch.js";

const BLOCK = /(?:^<!-- tested in (\S+) -->\n+)?^```(\w+)\n([^]*?)^```$/gm;
const COMMAND = /^npx provider-typegen .*/gm;

const pages = fg.sync(["README.md", "docs/*.md"], { cwd: project() }).map((page) => {
  const text = readFileSync(project(page), "utf8");
  const blocks = [...text.matchAll(BLOCK)].map(([, testedIn, language, code]) => ({
    testedIn,
    language,
    code,
  }));
  const codeIn = (language) =>
    blocks.filter((it) => it.language === language && !it.testedIn).map(({ code }) => code);
  return { page, text, blocks, codeIn };
});

/** What a reader has at the repository's root, with the tool and the sample package installed. */
function checkout() {
  const cwd = scratch();
  for (const path of ["schemas", "examples", "generated", "provider-typegen.config.json"]) {
    cpSync(project(path), join(cwd, path), { recursive: true });
  }
  mkdirSync(join(cwd, "node_modules/@example"), { recursive: true });
  symlinkSync(join(cwd, "generated"), join(cwd, "node_modules/@example/types"), "junction");
  symlinkSync(project(), join(cwd, "node_modules/provider-typegen"), "junction");
  return cwd;
}

describe.each(pages)("$page", ({ page, text, blocks, codeIn }) => {
  const cwd = checkout();
  const commands = codeIn("sh").flatMap((code) => code.replaceAll("\\\n", "").match(COMMAND) ?? []);

  test.each(commands)("%s", (command) => {
    const shell = command.replace("npx provider-typegen", `"${process.execPath}" "${bin}"`);
    const { status, stderr } = spawnSync(shell, { cwd, shell: true, encoding: "utf8" });
    expect(status, stderr).toBe(Number(/# exits (\d)/.exec(command)?.[1] ?? 0));
  });

  // A comment right below a line that logs is what it prints.
  test.each(codeIn("ts"))("sample %# runs", (code) => {
    const compilerOptions = { module: ts.ModuleKind.ESNext, target: ts.ScriptTarget.ES2022 };
    writeFileSync(join(cwd, "sample.mjs"), ts.transpile(code, compilerOptions));
    const printed = execFileSync(process.execPath, ["sample.mjs"], { cwd, encoding: "utf8" });
    for (const [, line] of code.matchAll(/console\.log\(.*\n\/\/ (.*)/g)) {
      expect(printed.split("\n")).toContain(line);
    }
  });

  test.each(codeIn("json").filter((code) => code.includes('"sources"')))(
    "config %# loads",
    (code) => {
      writeFileSync(join(cwd, "sample.json"), code);
      expect(loadConfig(cwd, "sample.json").sources).not.toEqual([]);
    },
  );

  test("its links, and the tests that it names, exist", () => {
    const links = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) =>
      join(dirname(page), link),
    );
    const tests = blocks.flatMap(({ testedIn }) => testedIn ?? []);
    expect([...links, ...tests].filter((path) => !existsSync(project(path)))).toEqual([]);
  });
});

test("the samples compile", () => {
  const cwd = checkout();
  const samples = pages.flatMap(({ page, codeIn }) =>
    codeIn("ts").map((code, index) => [`${page.replace(/\W/g, "-")}-${index}.mts`, code]),
  );
  for (const [name, code] of samples) writeFileSync(join(cwd, name), code);
  expect(typeErrors(cwd, "*.mts", { types: ["node"], skipLibCheck: true })).toEqual([]);
});
