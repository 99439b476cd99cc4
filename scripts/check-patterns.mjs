// Usage: node scripts/check-patterns.mjs FOLDER
// Translates every pattern in a folder of JSON schemas. Each native one must give re2js's verdicts,
// and stay quick on texts that are stretched to make it backtrack.
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import fc from "fast-check";
import fg from "fast-glob";
import { RE2JS } from "re2js";

const STRETCHED_LENGTH = 1000;
const SLOW_MS = 250;

const { outputFiles } = await build({
  entryPoints: [new URL("../generator/patterns/translate.ts", import.meta.url).pathname],
  bundle: true,
  format: "esm",
  write: false,
});
const { translatePattern } = await import(
  `data:text/javascript,${encodeURIComponent(outputFiles[0].text)}`
);

const patterns = new Set();
for (const file of fg.sync("**/*.json", { cwd: process.argv[2], absolute: true })) {
  for (const [, json] of readFileSync(file, "utf8").matchAll(/"pattern":\s*("(?:[^"\\]|\\.)*")/g)) {
    patterns.add(JSON.parse(json));
  }
}

function samplesFor({ source }) {
  const options = { seed: 1, numRuns: 15 };
  const arbitrary = fc.sample(fc.string({ unit: "grapheme" }), options);
  try {
    return [
      ...fc.sample(fc.stringMatching(new RegExp(source, "u"), { size: "xsmall" }), options),
      ...arbitrary,
    ];
  } catch {
    return [...source.split(/[|()]/), ...arbitrary];
  }
}

/** Each sample with a stray character put in, and with a piece of it repeated before a bad end. */
function* variantsOf(sample) {
  const points = Array.from(sample).slice(0, 40);
  for (let at = 0; at <= points.length; at++) {
    const [head, tail] = [points.slice(0, at).join(""), points.slice(at).join("")];
    for (const stray of ["", "\r", "\n", "\u00a0", "K", "😀"]) yield head + stray + tail;
    for (const width of [1, 2, 5]) {
      const piece = points.slice(at, at + width).join("");
      if (piece) yield `${head}${piece.repeat(STRETCHED_LENGTH / width)}\n\0`;
    }
  }
}

const counts = { native: 0, re2: 0, none: 0 };
let [faults, texts, slowest] = [0, 0, 0];
for (const pattern of patterns) {
  const { engine, regExp, beyondGo, reason } = translatePattern(pattern);
  counts[engine]++;
  if (engine !== "native") {
    console.log(`${engine}: ${pattern}${reason ? ` (${reason})` : ""}`);
    continue;
  }
  const reference = beyondGo ? regExp : RE2JS.compile(pattern);
  for (const text of new Set(samplesFor(regExp).flatMap((sample) => [...variantsOf(sample)]))) {
    const start = performance.now();
    const verdict = regExp.test(text);
    const milliseconds = performance.now() - start;
    texts++;
    slowest = Math.max(slowest, milliseconds);
    if (milliseconds < SLOW_MS && verdict === reference.test(text)) continue;
    console.log(
      `FAULT: ${pattern} gives ${verdict} in ${milliseconds} ms on ${JSON.stringify(text)}`,
    );
    faults++;
    break;
  }
}
console.log(
  `${patterns.size} patterns: ${counts.native} native, ${counts.re2} re2js, ${counts.none} unenforced. ` +
    `${texts} texts, ${faults} faults, slowest ${slowest.toFixed(1)} ms`,
);
process.exitCode = faults > 0 || patterns.size === 0 ? 1 : 0;
