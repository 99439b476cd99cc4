// Usage: node bench/pulumi-sdk.mjs SOURCE NPM_PACKAGE@VERSION MODULE CLASS
// Compares a --pulumi package of one module with the provider's official SDK: the size installed,
// and the time to type-check a program that uses one class.
import { execFileSync } from "node:child_process";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import glob from "fast-glob";
import { generate } from "../dist/index.js";
import { race } from "./measure.mjs";
import { folderOf, project } from "./workspace.mjs";

const RUNS = 5;
const [source, release, module, className] = process.argv.slice(2);
const home = folderOf();

/** Unpacks what npm would install, without the dependency on Pulumi that both have. */
function install(spec, name) {
  const folder = join(home, "node_modules", name);
  mkdirSync(folder, { recursive: true });
  const pack = ["pack", "--silent", "--ignore-scripts", spec];
  const archive = execFileSync("npm", pack, { cwd: home, encoding: "utf8" }).trim();
  execFileSync("tar", ["xzf", archive, "-C", folder, "--strip-components=1"], { cwd: home });
  const files = glob.sync("**", { cwd: folder, absolute: true, dot: true });
  return files.reduce((bytes, file) => bytes + statSync(file).size, 0) / 1e6;
}

const sources = [{ path: resolve(source), version: release.split("@").at(-1) }];
const out = join(home, "generated");
await generate({ sources, out, name: "ours", pulumi: true, include: [module] });
const [ours, official] = [install(out, "ours"), install(release, "official")];

const programs = [
  { name: "`@pulumi/pulumi` alone", from: "@pulumi/pulumi", member: "ComponentResource" },
  { name: `\`--pulumi --include ${module}\``, from: `ours/${module}`, size: ours },
  {
    name: `\`${release}\`, by subpath`,
    from: module.replace(/^[^/]*/, "official"),
    size: official,
  },
  {
    name: `\`${release}\`, by its root`,
    from: "official",
    member: [...module.split("/").slice(1), className].join("."),
    size: official,
  },
];
const tsc = [project("node_modules/typescript/bin/tsc"), "--noEmit", "--strict", "--skipLibCheck"];
const options = ["--target", "es2020", "--module", "commonjs", "--types", "node"];
const contenders = programs.map(({ name, from, member = className }, index) => {
  const file = join(home, `${index}.ts`);
  writeFileSync(file, `import * as sdk from "${from}";\nexport const used = sdk.${member};\n`);
  return [name, { command: [process.execPath, ...tsc, ...options, file] }];
});
const results = race(Object.fromEntries(contenders), RUNS);

console.log("| Import | Installed | `tsc` | `tsc` memory |\n| --- | --- | --- | --- |");
for (const { name, size } of programs) {
  const { seconds, megabytes } = results[name];
  const installed = size ? `${size.toFixed(1)} MB` : "";
  console.log(`| ${name} | ${installed} | ${seconds.toFixed(1)} s | ${megabytes.toFixed(0)} MB |`);
}
