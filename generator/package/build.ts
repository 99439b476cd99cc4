import type { Diagnostics } from "../diagnostics.js";
import type { PackageContext } from "../emitters/context.js";
import { emitPackage } from "../emitters/emit.js";
import { Layout } from "../emitters/layout.js";
import { readOwnFile } from "../installation.js";
import type { Api } from "../model/api.js";
import type { JsonObject } from "../model/json.js";
import { resolverOf } from "../model/walk.js";
import type { Settings } from "../settings.js";
import { compile } from "./compile.js";
import { joinDeclarations } from "./declarations.js";
import { digestOf, type Files } from "./files.js";
import type { Format } from "./format.js";
import { packageJsonOf } from "./package-json.js";
import { readmeOf } from "./readme.js";
import { runtimeFiles } from "./runtime-files.js";
import { snapshotPath, snapshotText } from "./snapshot.js";

/** All of a package that does not depend on its version or its history. */
export interface Build {
  files: Files;
  packageJson: JsonObject;
  modelDigest: string;
  textDigest: string;
}

export interface BuildOptions {
  format: Format;
  packageJson: JsonObject;
  diagnostics: Diagnostics;
}

// npm leaves dot files out of this tool's own package, so the templates have other names.
const FIXED_FILES = {
  ".gitattributes": "gitattributes",
  ".gitignore": "gitignore",
  "tsconfig.json": "tsconfig.template.json",
};

// Formatting and compiling run on other threads while this one prints the next files.
const FILES_IN_FLIGHT = 16;

export async function buildPackage(
  api: Api,
  settings: Settings,
  options: BuildOptions,
): Promise<Build> {
  const context: PackageContext = {
    api,
    settings,
    layout: new Layout(api),
    resolve: resolverOf(api),
  };
  const files: Files = new Map();
  const needs = new Set<string>();
  const model: Files = new Map();

  const sources = sourcesOf(context, needs, options.diagnostics);
  const work = async (): Promise<void> => {
    for (const { path, text } of sources) {
      const [formatted, { js, dts }] = await Promise.all([
        options.format(`src/${path}.ts`, text),
        compile(`${path}.ts`, text),
      ]);
      files.set(`src/${path}.ts`, Buffer.from(formatted));
      files.set(`dist/${path}.js`, Buffer.from(js));
      files.set(`dist/${path}.d.ts`, Buffer.from(dts));
    }
  };
  const workers = Array.from({ length: FILES_IN_FLIGHT }, work);
  for (const module of api.modules) {
    model.set(
      snapshotPath(context.layout.folderOf(module.path)),
      Buffer.from(snapshotText(module)),
    );
  }
  await Promise.all(workers);
  for (const module of api.modules) {
    if (module.declarations[0]?.root !== undefined) joinDeclarations(module, context.layout, files);
  }

  files.set("README.md", Buffer.from(await readmeOf(api, settings, options.format)));
  for (const [path, template] of Object.entries(FIXED_FILES)) {
    files.set(path, Buffer.from(readOwnFile(`templates/package/${template}`)));
  }
  const packageJson = packageJsonOf(context, needs, options.packageJson);
  const unversioned = Buffer.from(JSON.stringify(packageJson));
  return {
    files: new Map([...files, ...model]),
    packageJson,
    modelDigest: digestOf(model),
    textDigest: digestOf(new Map([...files, ["package.json", unversioned]])),
  };
}

/** The unformatted text of every file of `src/`. What they import is added to `needs`. */
function* sourcesOf(
  context: PackageContext,
  needs: Set<string>,
  diagnostics: Diagnostics,
): Generator<{ path: string; text: string }> {
  for (const file of emitPackage(context, diagnostics)) {
    for (const need of file.needs) needs.add(need);
    yield { path: file.path, text: file.text() };
  }
  yield* runtimeFiles(needs);
}
