import { spawnSync } from "node:child_process";
import { closeSync, existsSync, openSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { LIMITS } from "../../generator/limits.js";
import { bin } from "../support/cli.js";
import { scratch } from "../support/scratch.js";
import { CRD, PYTHON, wheel } from "./support.js";

const MILLIONS = 10_000_000;

/** A wheel whose directory gives these inflated sizes. */
function declaring(sizes: number[], content: string | Uint8Array = PYTHON) {
  const bytes = wheel(Object.fromEntries(sizes.map((_, n) => [`pulumi_a/a${n}.py`, content])));
  let at = bytes.readUInt32LE(bytes.length - 6);
  for (const size of sizes) {
    bytes.writeUInt32LE(size, at + 24);
    at += 46 + bytes.readUInt16LE(at + 28);
  }
  return bytes;
}

/** Anchors that each use the one before ten times. */
function doubling(first: string, next: (aliases: string) => string) {
  const lines = Array.from({ length: 30 }, (_, n) => {
    return `a${n + 1}: &a${n + 1} ${next(Array(10).fill(`*a${n}`).join(", "))}`;
  });
  return `${CRD}a0: &a0 ${first}\n${lines.join("\n")}`;
}

// A run that outgrew the heap or the ten seconds would be killed, and have no exit code.
function generate(folder: string, source: string, stdin: number | "ignore" = "ignore") {
  const args = ["--max-old-space-size=512", bin, "generate", source, "--out", "out"];
  const { status, stderr } = spawnSync(process.execPath, args, {
    cwd: folder,
    encoding: "utf8",
    timeout: 10_000,
    stdio: [stdin, "pipe", "pipe"],
  });
  return { status, stderr, wrote: existsSync(join(folder, "out")) };
}

const refusal = (cause: string) => ({
  status: 2,
  stderr: expect.stringMatching(new RegExp(`^[^\\n]*${cause}[^\\n]*\\n$`)),
  wrote: false,
});

test.each([
  {
    form: "nested JSON",
    given: () => '{"a":'.repeat(MILLIONS) + "1" + "}".repeat(MILLIONS),
    want: "nested deeper",
  },
  {
    form: "nested brackets",
    given: () => "[".repeat(MILLIONS) + "]".repeat(MILLIONS),
    want: "nested deeper",
  },
  { form: "nested YAML", given: () => "- ".repeat(MILLIONS), want: "nested deeper" },
  {
    form: "aliases of lists",
    given: () => doubling("[a]", (all) => `[${all}]`),
    want: "aliases expand",
  },
  {
    form: "aliases in merges",
    given: () => doubling("{a: 1}", (all) => `{<<: [${all}]}`),
    want: "aliases expand",
  },
  {
    form: "aliases in many documents",
    given: () => `${doubling("[a]", (all) => `[${all}]`).split("\na6:")[0]}\n---\n`.repeat(1000),
    want: "aliases expand",
  },
  {
    form: "aliases of a long text",
    given: () => `${CRD}a: &a ${"a".repeat(MILLIONS)}\nb: [${"*a,".repeat(10_000)}]`,
    want: "aliases expand",
  },
  { form: "a cyclic alias", given: () => `${CRD}spec: &a { versions: [*a] }`, want: "cyclic" },
  {
    form: "a wheel that inflates too far",
    given: () => declaring(Array(9).fill(LIMITS.fileBytes)),
    want: "inflates past the limit",
  },
  {
    form: "a wheel with a huge entry",
    given: () => declaring([LIMITS.fileBytes + 1]),
    want: "larger than the limit",
  },
  {
    form: "a wheel that understates an entry",
    given: () => declaring([9], new Uint8Array(MILLIONS)),
    want: "entry is corrupt",
  },
])("refuses $form", ({ given, want }) => {
  expect(generate(scratch({ input: given() }), "input")).toEqual(refusal(want));
});

test.each(["huge.json", ".", "-"])("refuses a huge file as %s", (source) => {
  const folder = scratch({ "huge.json": "" });
  truncateSync(join(folder, "huge.json"), LIMITS.fileBytes * 4);
  const stdin = openSync(join(folder, "huge.json"), "r");
  expect(generate(folder, source, stdin)).toEqual(refusal("larger than the limit of 256 MB"));
  closeSync(stdin);
});
