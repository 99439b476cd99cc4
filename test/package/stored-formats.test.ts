import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { diff, generate } from "../../generator/index.js";
import { project } from "../support/paths.js";
import { scratch } from "../support/scratch.js";

// Each folder is a config and a snapshot as a release wrote them. They are never regenerated.
const stored = project("test/package/fixtures");

test.each(readdirSync(stored))("what was stored in %s still opens, whole", async (format) => {
  const cwd = scratch();
  cpSync(join(stored, format), cwd, { recursive: true });
  expect((await diff({ cwd, old: "package", new: "sources" })).changes).toEqual([]);

  const { previousVersion, changes } = await generate({ cwd });
  expect(previousVersion).toBe("1.0.0");
  expect(changes.filter(({ kind }) => kind !== "generatedText")).toEqual([]);
});
