import type { Diagnostics } from "../diagnostics.js";
import type { PackageContext } from "../emitters/context.js";
import { emitPackage } from "../emitters/emit.js";
import { isJoinable, joinSources, type SourceText } from "./join.js";
import { runtimeFiles } from "./runtime-files.js";

/** Unformatted text, to be formatted for `src/` or compiled for `dist/`. */
export interface Step extends SourceText {
  action: "format" | "compile" | "compile joined";
}

/** Prints each file as its step is asked for. What the files import is added to `needs`. */
export function* stepsOf(
  context: PackageContext,
  needs: Set<string>,
  diagnostics: Diagnostics,
): Generator<Step> {
  const { api, layout } = context;
  const joinable = new Map(
    api.modules.filter(isJoinable).map((module) => [layout.indexOf(module.path), module]),
  );
  let parts: SourceText[] = [];
  for (const source of sourcesOf(context, needs, diagnostics)) {
    yield { ...source, action: "format" };
    const index = source.path.replace(/[^/]*$/, "index");
    const module = joinable.get(index);
    if (!module) yield { ...source, action: "compile" };
    else if (source.path !== index) parts.push(source);
    else {
      // The index is a module's last file.
      const text = joinSources(
        module,
        source.text,
        parts.map((part) => part.text),
      );
      if (text !== undefined) yield { path: index, text, action: "compile joined" };
      else for (const part of [...parts, source]) yield { ...part, action: "compile" };
      parts = [];
    }
  }
}

function* sourcesOf(
  context: PackageContext,
  needs: Set<string>,
  diagnostics: Diagnostics,
): Generator<SourceText> {
  for (const file of emitPackage(context, diagnostics)) {
    for (const need of file.needs) needs.add(need);
    yield { path: file.path, text: file.text() };
  }
  yield* runtimeFiles(needs);
}
