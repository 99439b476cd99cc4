import { sourceOf } from "./definitions.js";
import type { PythonText, Statement } from "./scan.js";

export interface ImportPath {
  /** The number of leading dots. An absolute import has none. */
  level: number;
  segments: string[];
}

export interface Imports {
  /** What each imported name stands for. */
  names: Map<string, ImportPath>;
  /** The top packages of plain `import` statements. */
  packages: Set<string>;
  /** The modules of `from … import *`. */
  stars: ImportPath[];
}

const IMPORT = /^(?:from\s+(\.*)([\w.]*)\s+)?import\s+(.*)$/s;

export function importsOf(file: PythonText, block: readonly Statement[]): Imports {
  const imports: Imports = { names: new Map(), packages: new Set(), stars: [] };
  for (const statement of block) {
    const [, dots, from, list] = IMPORT.exec(sourceOf(file, statement)) ?? [];
    const level = dots?.length ?? 0;
    const base = from ? from.split(".") : [];
    for (const item of list?.replace(/#.*|[()\\]/g, " ").split(",") ?? []) {
      const [name = "", , alias] = item.trim().split(/\s+/);
      const segments = [...base, ...name.split(".")];
      if (name === "*") imports.stars.push({ level, segments: base });
      else if (alias || dots !== undefined) imports.names.set(alias ?? name, { level, segments });
      else imports.packages.add(segments[0]!);
    }
  }
  return imports;
}
