import { cpSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../generator/index.js";
import { cli } from "./support/cli.js";
import { contentsOf } from "./support/package.js";
import { project } from "./support/paths.js";
import { scratch } from "./support/scratch.js";

// The committed package is the snapshot. `npm run generate` refreshes it.
const out = join(scratch(), "generated");
cpSync(project("generated"), out, { recursive: true });
const result = await generate({ cwd: project(), out });

test.each(Object.entries(contentsOf(out)))("generated/%s", async (path, text) => {
  await expect(text).toMatchFileSnapshot(project("generated", path));
});

test("regenerating changes nothing", () => {
  expect(result).toMatchObject({ bump: "none", written: [], removed: [] });
});

test("the bundled command line writes the same", () => {
  expect(cli(["generate", "--check"], { cwd: project() }).status).toBe(0);
});
