// Runs the command line with this script's arguments, and adds what V8 compiled to its code cache.
const { writeFileSync } = require("node:fs");
const { script, cache } = require("../../dist/bin.cjs");

process.on("exit", () => writeFileSync(cache, script.createCachedData()));
