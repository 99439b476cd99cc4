import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../generator/errors.js";
import { generate } from "../../generator/index.js";
import { typeErrors } from "../support/compile.js";
import { mutationsOf } from "../support/mutate.js";
import { scratch } from "../support/scratch.js";
import { read } from "./sdk.js";
import { ZOO_SCHEMA, ZOO_SDK } from "./zoo.js";

const numRuns = Number(process.env.FUZZ_RUNS ?? 1500);
const compiled = numRuns / 40;

const brokenSdks = fc
  .constantFrom(...Object.keys(ZOO_SDK))
  .chain((path) => mutationsOf(ZOO_SDK[path]).map((text) => ({ ...ZOO_SDK, [path]: text })));

const NAMES =
  "__proto__ constructor toString id urn get token Promise Object Input Output Pen Provider PenArgs plugins invoke default 1a a-b é */ ${a} `"
    .split(" ")
    .concat("", "\u2028");
const VALUES = [
  null,
  true,
  0,
  -1.5,
  [],
  {},
  [{}],
  { type: "object" },
  { $ref: "#/provider" },
  ...NAMES,
];

/** The schema with a few values replaced, or a word replaced wherever it occurs. */
const brokenSchemas = fc
  .array(fc.tuple(fc.noBias(fc.nat(130)), fc.constantFrom(...VALUES), fc.boolean()), {
    minLength: 1,
    maxLength: 3,
  })
  .map((edits) =>
    edits.reduce((text, [at, value, isRename]) => {
      if (isRename && typeof value === "string") {
        const words =
          "Pen Park Gate Diet index getPen countPens keyCode area width last region Meat".split(
            " ",
          );
        return text.replaceAll(words[at % words.length], () => JSON.stringify(value).slice(1, -1));
      }
      let count = 0;
      return JSON.stringify(JSON.parse(text), (key, old) => (key && count++ === at ? value : old));
    }, JSON.stringify(ZOO_SCHEMA)),
  )
  .map((text) => ({ "schema.json": text }));

test.each([
  { name: "Python", inputs: brokenSdks, source: "pulumi_zoo" },
  { name: "a schema", inputs: brokenSchemas, source: "schema.json" },
])("broken $name gives a package that compiles or a plain error", async ({ inputs, source }) => {
  const distinct = new Map<string, object>();
  let refused = 0;
  for (const files of fc.sample(inputs, { seed: 3, numRuns })) {
    try {
      distinct.set(JSON.stringify((await read(files)).api), files);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      refused++;
    }
  }
  expect(Math.min(refused, distinct.size)).toBeGreaterThan(30);

  // As providers of one package, they share a run of the compiler.
  const samples = [...distinct.values()].slice(0, compiled);
  const cwd = scratch(
    Object.fromEntries(
      samples.flatMap((files, index) =>
        Object.entries(files).map(([path, text]) => [`${index}/${path}`, text]),
      ),
    ),
  );
  const sources = samples.map((_, index) => ({
    path: `${index}/${source}`,
    provider: `p${index}`,
  }));
  await generate({ cwd, sources, out: "out", pulumi: true });
  expect(typeErrors(cwd, "out/src/**/*.ts", { skipLibCheck: true })).toEqual([]);
});
