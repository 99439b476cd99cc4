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

script.runInThisContext()(require, filename);
module.exports = { script, cache };
