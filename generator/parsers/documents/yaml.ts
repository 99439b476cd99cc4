import { YAMLException, type LoadOptions } from "js-yaml";
import { InputError, type Place } from "../../errors.js";
import type { Json } from "../../model/json.js";
import { finisher, MAPPING_AS_KEY, TOO_DEEP } from "./finish.js";
import { loadYaml } from "./load-yaml.js";
import { nodesOf, offsetOf, positionsIn } from "./positions.js";

// The `&&` of CEL rules is no anchor.
const ANCHOR = /&(?!&?\s)|\*&/;
const MAPPING_IN_KEY_POSITION = /\{\s*\{/;
const HELM_ACTION = /^\{\{|\{\{-?\s*(?:\$?\.(?:Values|Release|Chart)\b|include\s+"|toYaml\s)/m;

/** Every document of a YAML stream, an empty one as null. */
export function parseYaml(text: string, file: string, listener?: LoadOptions["listener"]): Json[] {
  let loaded;
  try {
    loaded = loadYaml(text, listener);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const place = { file, line: error.mark.line + 1, column: error.mark.column + 1 };
    if (error.reason.includes("maxDepth")) throw new InputError(`the document ${TOO_DEEP}`, place);
    throw syntaxError(error.reason, text, place);
  }
  const mayHaveAliases = text.includes("&") && ANCHOR.test(text);
  const isFinished = !loaded.unfinished && !mayHaveAliases && !MAPPING_IN_KEY_POSITION.test(text);
  if (isFinished) return loaded.documents;

  const finish = finisher();
  return loaded.documents.map((document, index) =>
    finish(document, (cause, segments) => {
      const offset = offsetOf(text, nodesOf(text)[index]!, segments);
      const place = { file, ...positionsIn(text)(offset) };
      throw cause === MAPPING_AS_KEY
        ? syntaxError(cause, text, place)
        : new InputError(cause, place);
    }),
  );
}

function syntaxError(reason: string, text: string, place: Required<Place>): InputError {
  // A template action often derails the parser only on the line after it.
  const nearby = text.split("\n", place.line).slice(-2);
  const isTemplate = nearby.some((line) => /^[^"'#]*\{\{/.test(line)) || HELM_ACTION.test(text);
  return new InputError(
    isTemplate
      ? "this is an unrendered Helm template, not YAML. Render it first: " +
          "helm template --include-crds CHART | provider-typegen COMMAND -"
      : `not valid YAML: ${reason}`,
    place,
  );
}
