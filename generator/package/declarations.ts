import type { Layout } from "../emitters/layout.js";
import type { Module } from "../model/api.js";
import type { Files } from "./files.js";

// oxc-transform prints each of these on a line of its own, and no line of a comment starts so.
const IMPORT = /^import (?:type )?\{ (.*) \} from "(.*)";\n/gm;
const GUARD = /^export declare const (is.*);\n/gm;
const EXPORT_ALL = /^export \* from .*\n/gm;
const ALIAS_SOURCE = / from "[^"\n]*"(?=;$)/gm;

/**
 * Joins the `.d.ts` files of a module of CRDs or schemas into its index, with the guards in one
 * statement. A consumer's `tsc` must read them all anyway, and this cuts the time that they add by a third.
 */
export function joinDeclarations(module: Module, layout: Layout, files: Files): void {
  const declarationFile = (path: string): string => `dist/${path}.d.ts`;
  const index = declarationFile(layout.indexOf(module.path));
  const parts = new Set(
    module.declarations.map(({ name }) =>
      declarationFile(layout.fileOf({ module: module.path, name })),
    ),
  );

  const imports = new Map<string, string>();
  const guards: string[] = [];
  const bodies = [...parts].map((path) =>
    String(files.get(path))
      .replace(IMPORT, (_, specifiers: string, from: string) => {
        if (from.startsWith("./")) return "";
        for (const name of specifiers.split(", ")) imports.set(name.replace(/^type /, ""), from);
        return "";
      })
      .replace(GUARD, (_, declaration: string) => {
        guards.push(declaration);
        return "";
      }),
  );
  // A kind that is named like an import, such as `Guard`, needs its own file's scope.
  const exported = [...module.declarations, ...module.aliases];
  if (exported.some(({ name }) => imports.has(name) || imports.has(`${name} as ${name}$1`))) return;

  const text = [
    ...[...imports].map(([name, from]) => `import type { ${name} } from "${from}";\n`),
    ...bodies,
    `export declare const ${guards.join(",\n\t")};\n`,
    String(files.get(index)).replace(EXPORT_ALL, "").replace(ALIAS_SOURCE, ""),
  ];
  for (const path of parts) files.delete(path);
  files.set(index, Buffer.from(text.join("")));
}
