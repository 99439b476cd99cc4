import type { Source } from "./source.js";

/** What one file or folder contributes to a source. */
export type Contents = Pick<Source, "python" | "documents" | "distributions">;

export function contents(parts: Partial<Contents> = {}): Contents {
  return { python: [], documents: [], distributions: [], ...parts };
}
