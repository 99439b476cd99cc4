import type { Diagnostics } from "./diagnostics.js";
import { InputError } from "./errors.js";
import { ROOT_MODULE, type Api } from "./model/api.js";
import { keepWanted, moduleFilter, type ModuleFilter } from "./model/include.js";
import { isJsonObject, type Json } from "./model/json.js";
import { mergeApis } from "./model/merge.js";
import { ParseAhead } from "./parsers/ahead/parse-ahead.js";
import { parseDocuments } from "./parsers/documents/parse.js";
import { parseSwept } from "./parsers/swept.js";
import { isPulumiSchema } from "./parsers/pulumi-schema/detect.js";
import type { PulumiInput } from "./parsers/pulumi/read.js";
import { SchemaSet } from "./parsers/schema-set.js";
import type { EnumNames } from "./settings.js";
import { labelOf } from "./sources/label.js";
import type { Source, SourceFile, SourceSpec } from "./sources/source.js";

export interface ReadOptions {
  /** The folder that relative paths start from. */
  cwd: string;
  diagnostics: Diagnostics;
  include?: string[];
  /** Asked of each served version of each CRD that is included. */
  wantsKind?(apiVersion: string, kind: string): boolean;
  enumNames?: EnumNames;
  /** Receives the path of every module of the sources, included or not. */
  offered?: Set<string>;
}

const SOUGHT = "no CustomResourceDefinition, JSON schema, Pulumi schema or Pulumi Python SDK";

/** Reads every source into one model. */
export async function parseSources(sources: Source[], options: ReadOptions): Promise<Api> {
  const { diagnostics, enumNames = "value" } = options;
  const schemas = new SchemaSet();
  const pulumi: PulumiInput[] = [];
  const parts: Api[] = [];
  const fruitless: string[] = [];

  for (const source of sources) {
    const wanted = filterFor(source.spec, options);
    if (source.generatedPackage) parts.push(await readPackage(source.generatedPackage, wanted));
    if (source.python.length > 0) pulumi.push({ source, wanted });
    const found = await readDocuments(source, wanted, { schemas, pulumi }, diagnostics);
    if (!found && source.python.length === 0 && !source.generatedPackage) {
      fruitless.push(labelOf(source.spec.path));
    }
  }
  const message = `found ${SOUGHT} in ${fruitless.join(", ")}`;
  if (fruitless.length === sources.length) throw new InputError(message);
  if (fruitless.length > 0) diagnostics.warn(message);

  parts.push({ providers: [], modules: schemas.modules(diagnostics) });
  if (pulumi.length > 0) {
    const { readPulumi } = await import("./parsers/pulumi/read.js");
    parts.push(readPulumi(pulumi, { enumNames, diagnostics }));
  }
  return mergeApis(parts);
}

function filterFor(spec: SourceSpec, { include, offered, wantsKind }: ReadOptions): ModuleFilter {
  const filters = [moduleFilter(include), moduleFilter(spec.include)];
  return (path, kind) => {
    offered?.add(path);
    const isIncluded = filters.every((filter) => filter(path));
    return isIncluded && (kind === undefined || !wantsKind || wantsKind(path, kind));
  };
}

async function readPackage(folder: string, wanted: ModuleFilter): Promise<Api> {
  const { readSnapshot } = await import("./package/snapshot.js");
  const { providers, modules } = readSnapshot(folder).api;
  return {
    providers,
    modules: keepWanted(modules, ({ path }) => path !== ROOT_MODULE && wanted(path)),
  };
}

/** Hands each of a source's documents to its reader, and says whether any had one. */
async function readDocuments(
  source: Source,
  wanted: ModuleFilter,
  readers: { schemas: SchemaSet; pulumi: PulumiInput[] },
  diagnostics: Diagnostics,
): Promise<boolean> {
  let found = false;
  for await (const [file, documents] of parseFiles(source, diagnostics)) {
    documents.forEach((document, index) => {
      if (isJsonObject(document) && isPulumiSchema(document)) {
        readers.pulumi.push({ source, wanted, schema: { file, document } });
        found = true;
      } else if (readers.schemas.add(document, { source, file, wanted, index })) found = true;
    });
  }
  return found;
}

async function* parseFiles(
  { documents: files, swept }: Source,
  diagnostics: Diagnostics,
): AsyncGenerator<[SourceFile, Json[]]> {
  const ahead = swept ? await ParseAhead.start(files) : undefined;
  try {
    for (const [done, file] of files.entries()) {
      diagnostics.progress("Reading", done, files.length);
      if (!swept) yield [file, parseDocuments(file.text(), file.label)];
      else yield [file, (await ahead?.take(file)) ?? parseSwept(file, diagnostics.warn)];
    }
  } finally {
    ahead?.stop();
  }
}
