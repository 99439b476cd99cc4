// Usage: library.mjs SOURCE OUT. Generates a package as a program that imports the library does.
import { generate } from "../../dist/index.js";

const [source, out] = process.argv.slice(2);
await generate({ sources: [source], out, name: "types" });
