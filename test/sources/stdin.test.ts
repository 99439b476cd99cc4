import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli } from "../support/cli.js";
import { scratch } from "../support/scratch.js";

// As `kubectl get crd -o yaml` prints it.
const LIST = `apiVersion: v1
kind: List
items:
- apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: { name: lamps.example.com, creationTimestamp: null }
  spec:
    group: example.com
    scope: Cluster
    names: { kind: Lamp, plural: lamps }
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            colour: { type: string, enum: [grün] }
`;

test.each([
  { form: "UTF-8", input: LIST },
  { form: "PowerShell's", input: Buffer.from(`\uFEFF${LIST.replaceAll("\n", "\r\n")}`, "utf16le") },
])("reads $form text from a pipe", ({ input }) => {
  const cwd = scratch();
  expect(cli(["generate", "-", "--out", "types"], { cwd, input })).toMatchObject({ status: 0 });
  expect(readFileSync(join(cwd, "types/src/example.com/v1/Lamp.ts"), "utf8")).toContain('"grün"');
});

test.each([
  { sources: ["-"], input: "", want: "standard input (-) is empty" },
  { sources: ["-", "-"], input: LIST, want: "can be read only once" },
  { sources: ["-"], input: "a: [", want: "<stdin>:2:1: not valid YAML" },
])("refuses: $want", ({ sources, input, want }) => {
  const result = cli(["generate", ...sources, "--out", "types"], { cwd: scratch(), input });
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(want) });
});
