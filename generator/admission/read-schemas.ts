import { InputError } from "../errors.js";
import type { Api } from "../model/api.js";
import { catalogEntry } from "../parsers/json-schema/root-name.js";
import { parseSources, type ReadOptions } from "../read-api.js";
import type { Source, SourceFile } from "../sources/source.js";
import { groupOf, isBuiltIn } from "./built-in-kinds.js";
import { Kinds } from "./kinds.js";
import type { Identity } from "./manifests.js";

/** With more kinds than this, to search a file for each takes longer than to parse it. */
const MOST_SEARCHES = 40;

type Needed = Required<Pick<Identity, "apiVersion" | "kind">>;

/**
 * The model that these documents need. A few manifests are often checked against thousands of
 * schemas, so the files that name none of their kinds are read only if a kind stays unknown.
 */
export async function readSchemas(
  sources: Source[],
  identities: Identity[],
  options: ReadOptions & { skipUnknownKinds: boolean },
): Promise<Api> {
  const distinct = new Map(identities.map((each) => [`${each.apiVersion} ${each.kind}`, each]));
  const needed = [...distinct.values()].filter(
    (each): each is Needed =>
      !!each.apiVersion && !!each.kind && !isBuiltIn(each.apiVersion, each.kind),
  );

  const likely = narrow(sources, (file) => ifItMayDefine(file, needed));
  const early = await attempt(likely, options);
  if (early) {
    const kinds = new Kinds(early);
    const isKnown = ({ apiVersion, kind }: Needed): boolean => !!kinds.find(apiVersion, kind);
    if (!kinds.isEmpty && (options.skipUnknownKinds || needed.every(isKnown))) return early;
  }

  // The rest gives the suggestions, and shows whether the sources hold any schema at all.
  const samples = new Set(
    sources.map(({ documents }) => documents.find(({ path }) => catalogEntry(path))),
  );
  const related = narrow(sources, (file) =>
    samples.has(file) || isRelated(file, needed) ? [file] : [],
  );
  // What its warnings add is about schemas that no document uses.
  const quiet = { ...options, diagnostics: { progress: options.diagnostics.progress, warn() {} } };
  const api = await parseSources(related.length > 0 ? related : sources, quiet);
  if (new Kinds(api).isEmpty) {
    throw new InputError(
      "the schemas define no Kubernetes kind. Give CRDs, a package generated from them, or JSON schemas laid out as <group>/<kind>_<version>.json",
    );
  }
  return api;
}

async function attempt(sources: Source[], options: ReadOptions): Promise<Api | undefined> {
  try {
    return sources.length > 0 ? await parseSources(sources, options) : undefined;
  } catch (error) {
    // An error without a place says that these files hold no schema, which others may.
    if (error instanceof InputError && !error.place) return undefined;
    throw error;
  }
}

function narrow(sources: Source[], keep: (file: SourceFile) => SourceFile[]): Source[] {
  return sources
    .map((source) => {
      // Its settings can make any schema the one for a kind.
      const isRenamed = source.spec.module !== undefined || source.spec.typeName !== undefined;
      return {
        ...source,
        python: [],
        documents: isRenamed ? source.documents : source.documents.flatMap(keep),
      };
    })
    .filter(({ documents, generatedPackage }) => documents.length > 0 || generatedPackage);
}

/** The file or nothing. One that had to be searched keeps its text, so that it is read once. */
function ifItMayDefine(file: SourceFile, needed: Needed[]): SourceFile[] {
  const entry = catalogEntry(file.path);
  if (entry) {
    const isNeeded = ({ apiVersion, kind }: Needed): boolean =>
      entry.module === apiVersion && isSame(entry.kind, kind);
    return needed.some(isNeeded) ? [file] : [];
  }
  if (needed.length > MOST_SEARCHES) return [file];
  const text = file.text();
  const isNamed = ({ apiVersion, kind }: Needed): boolean =>
    text.includes(groupOf(apiVersion)) && text.includes(kind);
  return needed.some(isNamed) ? [{ ...file, text: () => text }] : [];
}

function isRelated(file: SourceFile, needed: Needed[]): boolean {
  const entry = catalogEntry(file.path);
  return (
    !entry ||
    needed.some(
      ({ apiVersion, kind }) =>
        groupOf(entry.module) === groupOf(apiVersion) || isSame(entry.kind, kind),
    )
  );
}

function isSame(a: string, b: string): boolean {
  return a.toLowerCase() === b.toLowerCase();
}
