import { existsSync } from "node:fs";
import { posix } from "node:path";
import { applyPatch, type StructuredPatchHunk } from "diff";
import { InputError } from "../../errors.js";
import { byPath } from "../../model/order.js";
import { DOCUMENT_NAME, isSdkFileName, PACKAGE_NAME } from "../kinds.js";
import type { Source, SourceFile } from "../source.js";
import { align, packageFolders } from "./align.js";
import type { FileChange, Patch } from "./parse.js";

/** A copy of the source with the patch applied. Changes to files outside it are passed over. */
export function patched(source: Source, patch: Patch): Source {
  const refuse = (cause: string): InputError => new InputError(cause, { file: patch.label });
  const originals = new Map([...source.python, ...source.documents].map((f) => [f.path, f]));
  const changes = placeChanges(source, patch);

  const files = new Map(originals);
  for (const { action, from } of changes) {
    // First, as one file can take the name that another gives up.
    if (action === "rename") files.delete(from);
  }
  for (const change of changes) {
    const { action, from, to, name } = change;
    const isMove = action === "rename" || action === "copy";
    const before = isMove ? (originals.get(from) ?? files.get(from)) : files.get(from);
    if (!before && action !== "add") throw refuse(`it changes ${name}, which its source lacks`);
    const text = applyHunks(action === "add" ? "" : before!.text(), change, refuse);
    if (action === "add" && before && ![text, ""].includes(before.text())) {
      throw refuse(`it adds ${name}, which its source already has`);
    }
    const label = before && !isMove ? `${before.label} (patched)` : `${patch.label}/${name}`;
    const path = action === "change" ? from : to;
    if (action === "delete") files.delete(from);
    else files.set(path, { label, path, text: () => text });
  }

  const python = new Set(source.python.map(({ path }) => path));
  const isPython = ({ path }: SourceFile): boolean =>
    originals.has(path) ? python.has(path) : isSdkFileName(path);
  const all = [...files.values()].sort(byPath);
  const documents = all.filter((file) => !isPython(file));
  const replaced = new Set(patch.distributions.map(({ name }) => name));
  return {
    ...source,
    python: all.filter(isPython),
    documents,
    swept: source.swept || (all.length > 1 && documents.some(({ path }) => !originals.has(path))),
    distributions: [
      ...source.distributions.filter(({ name }) => !replaced.has(name)),
      ...patch.distributions,
    ],
  };
}

/** A change with the source's paths, and `name` as the patch has it. */
type PlacedChange = FileChange & { name: string };

function placeChanges(source: Source, patch: Patch): PlacedChange[] {
  const files = [...source.python, ...source.documents];
  const [only] = patch.changes;
  if (files.length === 1 && patch.changes.length === 1 && only?.action === "change") {
    return [{ ...only, from: files[0]!.path, name: only.to }];
  }

  const packages = packageFolders(source.python);
  const packageNames = new Set(packages.map((folder) => posix.basename(folder)));
  const isOurs = (path: string): boolean => {
    const segments = path.split("/");
    if (segments.some((name) => /^(?:\.[^.]|node_modules$)/.test(name))) return false;
    const inSdk = segments.some((name) => packageNames.has(name) || PACKAGE_NAME.test(name));
    return isSdkFileName(path) ? inSdk : DOCUMENT_NAME.test(path);
  };

  // `diff -u` names two folders or files, and the source can be called like either.
  const fromSide = align(patch, "from", files, packages);
  const toSide = align(patch, "to", files, packages);
  const side = (toSide?.votes ?? 0) > (fromSide?.votes ?? 0) ? "to" : "from";
  const alignment = side === "to" ? toSide : fromSide;
  const paths = new Set(files.map(({ path }) => path));
  const inSource = (path: string): string | undefined =>
    alignment && path.startsWith(alignment.inPatch)
      ? alignment.inSource + path.slice(alignment.inPatch.length)
      : undefined;
  const isInside = (path: string | undefined): path is string =>
    path !== undefined && (source.root === undefined || path.startsWith(`${source.root}/`));
  // Not among the source's files, though a source that the patch was made from would have it.
  const isMissing = (path: string | undefined, name: string): boolean =>
    isOurs(name) &&
    isInside(path) &&
    !existsSync(path) &&
    (isSdkFileName(path) ? packages.some((top) => path.startsWith(`${top}/`)) : source.swept) &&
    (isSdkFileName(path) || source.documents.length > 0);

  const placed = patch.changes.flatMap((change): PlacedChange[] => {
    const { action, to: name } = change;
    const isMove = action === "rename" || action === "copy";
    const from = inSource(change[isMove ? "from" : side]);
    const to = isMove ? inSource(name) : from;
    if (action === "add") {
      if (!isOurs(name)) return [];
      if (!alignment) return [{ ...change, from: name, name }];
      return isInside(to) ? [{ ...change, from: to, to, name }] : [];
    }
    if (from === undefined || !(paths.has(from) || isMissing(from, name))) {
      const movesIn = isMove && isOurs(name) && isInside(to) && source.root !== undefined;
      return movesIn ? [{ ...change, to, name: change.from }] : [];
    }
    if (!isMove || (isInside(to) && isOurs(name))) return [{ ...change, from, to: to!, name }];
    return action === "copy" ? [] : [{ ...change, action: "delete", from, hunks: [], name }];
  });

  const needsBase = patch.changes.find(({ action, to }) => action !== "add" && isOurs(to));
  const fits = alignment && placed.length > 0;
  if (needsBase && !fits) {
    const cause =
      files.length === 0
        ? "so it needs a base. Name the source that it applies to before it: generate BASE PATCH"
        : "which its base, the source before it, does not have";
    throw new InputError(`this patch changes ${needsBase.from}, ${cause}`, { file: patch.label });
  }
  return placed;
}

function applyHunks(
  text: string,
  { hunks, name }: PlacedChange,
  refuse: (cause: string) => InputError,
): string {
  const apply = (some: StructuredPatchHunk[]): string | false =>
    applyPatch(text, { ...NO_NAMES, hunks: some });
  const result = apply(hunks);
  if (result !== false) return result.replace(/^\uFEFF/, "");
  const failed = hunks.find((hunk) => apply([hunk]) === false) ?? hunks.at(-1)!;
  const { oldStart, oldLines, newStart, newLines } = failed;
  throw refuse(
    `the hunk @@ -${oldStart},${oldLines} +${newStart},${newLines} @@ does not apply to ${name}. ` +
      "Is the base the version that the patch was made from?",
  );
}

const NO_NAMES = { oldFileName: "", newFileName: "", oldHeader: "", newHeader: "" };
