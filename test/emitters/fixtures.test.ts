import { format } from "prettier";
import { expect, test } from "vitest";
import { contentsOf, generateFrom } from "../support/package.js";
import { KITCHEN_CRD, KITCHEN_SCHEMA } from "./kitchen-sink.js";

const files = { "crd.json": KITCHEN_CRD, "drawing.json": KITCHEN_SCHEMA };
const { out, read } = await generateFrom(files);

test.each([
  "src/example.com/v1/Widget.ts",
  "src/example.com/v1/index.ts",
  "src/drawing/Drawing.ts",
  "dist/example.com/v1/index.d.ts",
  "snapshot/example.com/v1.jsonl",
  "package.json",
  "README.md",
])("%s", async (path) => {
  await expect(read(path)).toMatchFileSnapshot(`__snapshots__/${path}.snap`);
});

test("Prettier would change nothing", async () => {
  for (const [filepath, text] of Object.entries(
    contentsOf(out, "{*,src/**/*,snapshot/*}.{ts,json,md}"),
  )) {
    expect(await format(text, { filepath, printWidth: 100 }), filepath).toBe(text);
  }
});

test("--formatter prettier follows the user's configuration", async () => {
  const options = { sources: ["crd.json"], formatter: "prettier" };
  const own = await generateFrom(
    { ...files, ".prettierrc": { singleQuote: true, semi: false } },
    options,
  );
  expect(own.read("src/example.com/v1/Widget.ts")).toContain("kind: 'Widget'\n");
  expect(own.read("src/runtime/guard.ts")).toContain("from './check.js'\n");
  expect(own.load("example.com/v1").isWidgetSpecMode("fast")).toBe(true);
});
