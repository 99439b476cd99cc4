import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { dump } from "js-yaml";
import { describe, expect, test } from "vitest";
import { options } from "../sources/support.js";
import { readApi } from "../support/model.js";
import { crdWith } from "../support/package.js";
import { project } from "../support/paths.js";
import { scratch } from "../support/scratch.js";

const CRD = "kind: CustomResourceDefinition\n";

/** What the worker parses of these texts, when the main thread has claimed the first. */
async function workerOn(...texts: string[]) {
  const folder = scratch(Object.fromEntries(texts.map((text, index) => [`${index}.yaml`, text])));
  const files = texts.map((_, index) => ({ path: join(folder, `${index}.yaml`), label: "a.yaml" }));
  const claims = new Int32Array(new SharedArrayBuffer(4 * texts.length)).fill(1, 0, 1);
  const worker = new Worker(project("dist/worker.cjs"), { workerData: { files, claims } });
  const parsed: Map<string, string> = await new Promise((resolve) =>
    worker.once("message", resolve).on("error", () => {}),
  );
  return files.map(({ path }) => parsed.has(path) && JSON.parse(parsed.get(path)!)[0].a);
}

describe("the worker", () => {
  test("parses as kubectl does, up to the files that are taken", async () => {
    const texts = ["a: 1", "a: [yes, 010, ~]", "a: { <<: { __proto__: 1 } }"];
    expect(await workerOn(...texts.map((text) => CRD + text))).toEqual([
      false,
      [true, 8, null],
      JSON.parse('{"__proto__":1}'),
    ]);
  });

  test("keeps what it has parsed when it meets a fault", async () => {
    expect(await workerOn(CRD, `${CRD}a: [`, `${CRD}a: 1`)).toEqual([false, false, 1]);
  });

  test("holds no file that aliases blow up", async () => {
    const blown = `${CRD}b: &b ${"x".repeat(1000)}\na: [*b, *b, *b, *b, *b]`;
    expect(await workerOn(CRD, `${CRD}a: 1`, blown)).toEqual([false, 1, false]);
  });
});

describe("a folder that is large enough for two threads", () => {
  const properties = Object.fromEntries(
    Array.from({ length: 1000 }, (_, index) => [
      `field${index}`,
      { type: "string", description: `Größe ${index} ${"words ".repeat(30)}` },
    ]),
  );
  const text = dump(crdWith(properties, "KIND"));
  const files = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => [
      `crds/${index + 10}.yaml`,
      text.replace("KIND", `Kind${index}`),
    ]),
  );
  const read = (cwd: string, ...paths: string[]) =>
    readApi(
      paths.map((path) => ({ path })),
      options(cwd),
    );

  test("gives the model that its files give one by one", async () => {
    const cwd = scratch(files);
    expect(text.length * 40).toBeGreaterThan(8 * 2 ** 20);
    const together = JSON.stringify(await read(cwd, "crds"));
    expect(together === JSON.stringify(await read(cwd, ...Object.keys(files)))).toBe(true);
  });

  test("reports the first of its faults", async () => {
    const cwd = scratch({ ...files, "crds/47.yaml": `${CRD}a: *b`, "crds/49.yaml": `${CRD}a: [` });
    await expect(read(cwd, "crds")).rejects.toThrow(/^crds\/47.yaml:2:\d+: not valid YAML/);
  });

  test("is read with its patch applied", async () => {
    const patch = `--- a/49.yaml\n+++ b/49.yaml\n@@ -6,2 +6,2 @@\n   names:\n-    kind: Kind39\n+    kind: Patched\n`;
    const { modules } = await read(scratch({ ...files, "a.diff": patch }), "crds", "a.diff");
    expect(modules.at(-1)!.kinds.at(-1)!.name).toBe("Patched");
  });
});
