import { YAMLException } from "js-yaml";
import { isJsonObject, type Json } from "../../model/json.js";
import { duplicatesIn, mayRepeatKeys } from "./duplicates.js";
import { parseJson } from "./json.js";
import { nodesOf, offsetOf, positionsIn } from "./positions.js";
import type { Node, Position, Segments } from "./positions.js";
import { bySyntax } from "./syntax.js";
import { parseYaml } from "./yaml.js";

export interface LocatedDocument {
  value: Json;
  /** The line of the document's first content. */
  line: number;
  /** Where the deepest node on the path is. The first call parses the text again. */
  locate(segments: Segments): Position;
  /** The path of each key that is written twice in one mapping. */
  duplicateKeys(): Segments[];
}

/** The documents of `parseDocuments`, each with a way back to its text. */
export function locateDocuments(text: string, label: string): LocatedDocument[] {
  return bySyntax(text, label, {
    json: (json) => locateJson(json, label),
    yaml: (yaml) => locateYaml(yaml, label),
  });
}

function locateYaml(text: string, label: string): LocatedDocument[] {
  const lines: number[] = [];
  const childCounts: number[] = [];
  let hasSpareKeys = false;
  const values = parseYaml(text, label, (event, { line, result }) => {
    if (event === "close") {
      const children = childCounts.pop()!;
      hasSpareKeys ||=
        children > 2 && isJsonObject(result) && children > 2 * Object.keys(result).length;
      return;
    }
    if (childCounts.length === 0) lines.push(line + 1);
    else childCounts[childCounts.length - 1]!++;
    childCounts.push(0);
  });
  const positionAt = positionsIn(text);
  let roots: Node[] | undefined;
  return values
    .map((value, index) => ({
      value,
      line: lines[index]!,
      locate: (segments: Segments) =>
        positionAt(offsetOf(text, (roots ??= nodesOf(text))[index]!, segments)),
      duplicateKeys: () => (hasSpareKeys ? duplicatesIn((roots ??= nodesOf(text))[index]) : []),
    }))
    .filter(({ value }) => value !== null);
}

function locateJson(text: string, label: string): LocatedDocument[] {
  const positionAt = positionsIn(text);
  return parseJson(text, label).map(({ value, start, end }) => {
    const json = text.slice(start, end);
    let roots: Node[] | undefined;
    const locate = (segments: Segments): Position => {
      const [root] = (roots ??= jsonNodes(json));
      return positionAt(start + (root ? offsetOf(json, root, segments) : 0));
    };
    const duplicateKeys = (): Segments[] =>
      mayRepeatKeys(json, value) ? duplicatesIn((roots ??= jsonNodes(json))[0]) : [];
    return { value, line: positionAt(start).line, locate, duplicateKeys };
  });
}

// JSON is YAML, unless a line breaks between a key and its colon.
function jsonNodes(json: string): Node[] {
  try {
    return nodesOf(json);
  } catch (error) {
    if (error instanceof YAMLException) return [];
    throw error;
  }
}
