import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readApi } from "../support/model.js";
import { project } from "../support/paths.js";
import { scratch } from "../support/scratch.js";
import { options } from "./support.js";

const sample = (path: string) => readFileSync(project("schemas", path), "utf8");
const python = sample("pulumi_eks/_enums.py");
const pulumiSchema = (type: string, value: unknown) => ({
  name: "demo",
  types: { "demo:index:Size": { type, description: "Größe", enum: [{ name: "One", value }] } },
});

const SAMPLES = {
  Python: python,
  patch: `pulumi_eks/_enums.py\n\n@@ -0,0 +1,${python.split("\n").length - 1} @@\n${python.replace(/^(?=.*\n)/gm, "+")}`,
  "JSON schema": sample("infrastructure.cluster.x-k8s.io/azuremanagedmachinepool_v1beta1.json"),
  "Pulumi schema": `${JSON.stringify(pulumiSchema("integer", 1), null, 2)}\n`,
};

const read = (content: string | Buffer | object) =>
  readApi([{ path: "my é/input.txt" }], options(scratch({ "my é/input.txt": content })));
const windows = (text: string) => `\uFEFF${text.replaceAll("\n", "\r\n")}`;

describe.each(Object.entries(SAMPLES))("%s", (_, text) => {
  test.each([
    { form: "a BOM and CRLF", given: windows(text) },
    { form: "UTF-16", given: Buffer.from(windows(text), "utf16le") },
    { form: "no last newline", given: text.trimEnd() },
    { form: "blank lines around it", given: `\n\n${text}\n  \n` },
  ])("gives the same model with $form", async ({ given }) => {
    const want = await read(text);
    expect(want.modules).not.toEqual([]);
    expect(await read(given)).toEqual(want);
  });
});

test.each([
  { type: "integer", value: "1" },
  { type: "integer", value: 1.5 },
  { type: "string", value: 1 },
])("a Pulumi enum of $type refuses the value $value", async ({ type, value }) => {
  await expect(read(pulumiSchema(type, value))).rejects.toThrow("is not of its enum's type");
});
