import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate, validateManifests } from "../../generator/index.js";
import { typeErrors } from "../support/compile.js";
import { loadFrom } from "../support/package.js";
import { project, shared } from "../support/paths.js";
import { scratch } from "../support/scratch.js";

const crds = shared("kubernetes/crds");
const cases = readFileSync(shared("kubernetes/cases.jsonl"), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

function check(tool: string, folder: string) {
  const args = [shared("tools", tool), shared(folder)];
  const run = spawnSync(process.execPath, args, { cwd: project(), encoding: "utf8" });
  expect(run.stderr).toBe("");
  return { status: run.status, lines: run.stdout.trimEnd().split("\n") };
}

test("validate and the guards give the API server's verdicts", () => {
  expect(check("check-server.mjs", "kubernetes")).toEqual({
    status: 0,
    lines: [
      // Its replica count is too large for the scale subresource, which is no part of the schema.
      "open-1111 (real-int-range): guards accepts it",
      "validate 100.00% of 2963; guards 99.89% of 884",
    ],
  });
});

test("every case holds", () => {
  const { lines } = check("check-cases.mjs", "cases");
  // That case compiles a null creationTimestamp, which the types leave out so that Pulumi takes them.
  const isNullTimestamp = (line: string) =>
    /^implicit-metadata\.ts.*Type 'null' is not assignable/.test(line);
  const excused = lines.filter(isNullTimestamp).length;
  expect(lines.filter((line) => !isNullTimestamp(line))).toEqual([
    `35 of 35 cases hold, ${excused} type errors`,
  ]);
});

const lines = cases.map(({ object }) => JSON.stringify(object)).join("\n");
const { results } = await validateManifests({
  cwd: scratch({ "objects.json": lines }),
  manifests: ["objects.json"],
  schemas: [crds],
});

test("every rule of the corpus is evaluated", () => {
  expect(results).toHaveLength(cases.length);
  expect(results.flatMap(({ unchecked }) => unchecked)).toEqual([]);
});

test("where the server contradicts the schema, validate still passes nothing that it refuses", () => {
  const passed = cases.filter(
    ({ accepted }, index) => !accepted && results[index].status === "valid",
  );
  expect(passed.map(({ id }) => id)).toEqual([]);
});

test("every object that a guard accepts compiles as its type", async () => {
  const cwd = scratch();
  const { out } = await generate({ cwd, sources: [crds], out: "types" });
  const accepted = cases.filter(({ apiVersion, kind, object }) =>
    loadFrom(out, apiVersion)[`is${kind}`](object),
  );
  const withoutNullTimestamp = (key, value) =>
    key === "creationTimestamp" && value === null ? undefined : value;
  const statements = accepted.map(({ apiVersion, kind, object }, index) => {
    const type = `import("./types/src/${apiVersion}/index.js").${kind}`;
    return `export const value${index}: ${type} = ${JSON.stringify(object, withoutNullTimestamp)};`;
  });
  writeFileSync(join(cwd, "values.ts"), statements.join("\n"));

  const errors = typeErrors(cwd, "values.ts").map((error) =>
    error.replace(/^values\.ts:(\d+)/, (_, line) => accepted[line - 1].id),
  );
  expect(errors).toEqual([]);
  expect(accepted.length).toBeGreaterThan(1500);
});
