import { execFileSync, spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { project, shared } from "../support/paths.js";
import { scratch } from "../support/scratch.js";

test.each(["small", "medium", "large"])("%s generates, loads and compiles", (name) => {
  const folder = scratch();
  execFileSync("tar", ["-xzf", shared("workloads", `${name}.tar.gz`), "-C", folder]);
  const args = [project("scripts/check-packages.mjs"), folder];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect({ status, stdout, stderr }).toEqual({
    status: 0,
    stdout: expect.stringMatching(/ guards, compiles\n$/),
    stderr: "",
  });
});
