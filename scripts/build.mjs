// Bundles the command line and the library into dist/, with the library's declarations.
import { execFileSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licenceNotices } from "./build/licence-notices.mjs";
import { tsMorphPrinters } from "./build/ts-morph-printers.mjs";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));
const { dependencies } = JSON.parse(readFileSync("package.json", "utf8"));

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: { cli: "generator/cli/main.ts", index: "generator/index.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  mainFields: ["module", "main"],
  external: Object.keys(dependencies),
  plugins: [tsMorphPrinters],
  // Bundled CommonJS libraries still require Node's own modules.
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module";const require = __createRequire(import.meta.url);',
  },
  metafile: true,
  logLevel: "warning",
});

// Loading the modules synchronously starts faster than importing them.
const launcher = `#!/usr/bin/env node
require("node:module").enableCompileCache?.();
require("./cli.js");
`;
writeFileSync("dist/bin.cjs", launcher, { mode: 0o755 });
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", licenceNotices(Object.keys(metafile.inputs)));

const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
execFileSync(process.execPath, [tsc, "-p", "scripts/build/tsconfig.json"], { stdio: "inherit" });
