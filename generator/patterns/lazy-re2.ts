import { createRequire } from "node:module";
import type { RE2JS } from "re2js";

const compiled = new Map<string, RE2JS>();

/** Loads re2js on the first call, since most runs never need it. */
export function compileRe2(source: string): RE2JS {
  if (!compiled.has(source)) {
    const library: { RE2JS: typeof RE2JS } = createRequire(import.meta.url)("re2js");
    compiled.set(source, library.RE2JS.compile(source));
  }
  return compiled.get(source)!;
}
