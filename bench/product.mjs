import { readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { filesIn } from "./documents.mjs";
import { run } from "./measure.mjs";
import { fresh, project } from "./workspace.mjs";

export const product = (...args) => [process.execPath, project("dist/bin.cjs"), ...args];
export const program = (name, ...args) => [
  process.execPath,
  project(`bench/programs/${name}.mjs`),
  ...args,
];

/** `generate` with its default settings, into an empty folder. */
export function generate(source, ...flags) {
  const out = fresh("package");
  return { command: product("generate", source, "--out", out, "--name", "types", ...flags), out };
}

const packages = new Map();

/** The package for a source, generated once: its folder, and its modules by path. */
export function packageOf(source) {
  if (!packages.has(source)) {
    const job = generate(source);
    run(job);
    const { exports } = JSON.parse(readFileSync(join(job.out, "package.json"), "utf8"));
    const modules = Object.entries(exports)
      .filter(([subpath, files]) => subpath !== "." && files.types)
      .map(([subpath, files]) => [
        subpath.slice(2),
        { js: join(job.out, files.default), types: join(job.out, files.types) },
      ]);
    packages.set(source, { folder: job.out, modules: new Map(modules) });
  }
  return packages.get(source);
}

/** A package's modules, from the fewest bytes of declarations to the most. */
export function modulesBySize({ modules }) {
  const bytesOf = ({ types }) =>
    filesIn(dirname(types), /^[^/\\]*\.d\.ts$/).reduce((sum, it) => sum + statSync(it).size, 0);
  return [...modules]
    .filter(([path]) => !path.endsWith("/outputs"))
    .map(([path, files]) => ({ path, ...files, bytes: bytesOf(files) }))
    .sort((a, b) => a.bytes - b.bytes);
}
