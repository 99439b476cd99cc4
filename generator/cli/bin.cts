// The launcher. It runs the bundled command line with the V8 code cache that the build wrote for the
// command, which saves a quarter of a short run. Another version of Node.js rejects the cache.
const { existsSync, readFileSync }: typeof import("node:fs") = require("node:fs");
const { Script }: typeof import("node:vm") = require("node:vm");

const filename = require.resolve("./cli.cjs");
const command = ["diff", "validate"].find((name) => name === process.argv[2]) ?? "generate";
const cache = `${filename}.${command}.cache`;
// The build leaves only ASCII in it, which is read fastest this way.
const script = new Script(readFileSync(filename, "latin1"), {
  filename,
  cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
});

script.runInThisContext()(require, filename);
module.exports = { script, cache };
