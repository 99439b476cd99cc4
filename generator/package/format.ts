import { join } from "node:path";
import type { Formatter } from "../settings.js";

/** Formats the text of the package's file at `path`. */
export type Format = (path: string, text: string) => Promise<string>;

// Fixed, so that the same API gives the same text on every machine.
const OXFMT_OPTIONS = { printWidth: 100 };

export async function formatterFor(formatter: Formatter, folder: string): Promise<Format> {
  if (formatter === "prettier") {
    const prettier = await import("prettier");
    return async (path, text) => {
      const filepath = join(folder, path);
      const options = await prettier.resolveConfig(filepath, { editorconfig: true });
      return prettier.format(text, { ...options, filepath, endOfLine: "lf" });
    };
  }
  const { format } = await import("oxfmt");
  // The first call loads the native code. After it, a call starts at once on another thread.
  await format("empty.ts", "");
  return async (path, text) => {
    const { code, errors } = await format(path, text, OXFMT_OPTIONS);
    if (errors[0]) throw new Error(`The code for ${path} does not parse: ${errors[0].message}`);
    return code;
  };
}
