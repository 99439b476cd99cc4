import { InputError } from "../../errors.js";

const STARTS_AS_JSON = /^\s*(?:\{\s*["}]|\[\s*[{\]])/;

/** Reads a text as JSON if it starts as JSON and as YAML otherwise. */
export function bySyntax<T>(
  text: string,
  label: string,
  read: { json(text: string): T; yaml(text: string): T },
): T {
  // Files that were joined with `cat` keep their byte order marks.
  const plain = text.includes("\uFEFF") ? text.replace(/(^|\})\uFEFF/gm, "$1") : text;
  // A slip in a .json file can still be YAML, with another meaning: [1 2] is one string.
  const onlyJson =
    /\.json$/i.test(label) && /^\s*(?:\{(?!\{)|[[/])/.test(plain) && !plain.includes("\n---");
  if (onlyJson) return read.json(plain);
  if (!STARTS_AS_JSON.test(plain)) return read.yaml(plain);
  try {
    return read.json(plain);
  } catch (jsonError) {
    try {
      return read.yaml(plain);
    } catch (yamlError) {
      throw yamlError instanceof InputError && !plain.includes("\n---") ? jsonError : yamlError;
    }
  }
}
