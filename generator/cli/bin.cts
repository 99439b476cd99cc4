// The launcher. It runs the bundled command line with the V8 code cache that the build wrote, which
// saves a quarter of a short run. Another version of Node.js rejects the cache and compiles as usual.
const { existsSync, readFileSync }: typeof import("node:fs") = require("node:fs");
const { Script }: typeof import("node:vm") = require("node:vm");

const filename = require.resolve("./cli.cjs");
const cache = `${filename}.cache`;
const script = new Script(
  `(function (require, __filename) {${readFileSync(filename, "utf8")}\n})`,
  {
    filename,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  },
);

// A run is too short for deep inlining to repay its compile time. The build, which requires this
// file to write the cache, must not set the flag: V8 would tie the cache to it.
if (require.main === module) {
  require("node:v8").setFlagsFromString("--max-inlined-bytecode-size-cumulative=100");
}

script.runInThisContext()(require, filename);
module.exports = { script, cache };
