// Runs the command line with this script's arguments, and adds what V8 compiled to its code cache.
const { writeFileSync } = require("node:fs");

// V8 would tie the cache to a changed flag.
require("node:v8").setFlagsFromString = () => {};
const { script, cache } = require("../../dist/bin.cjs");

process.on("exit", () => writeFileSync(cache, script.createCachedData()));
