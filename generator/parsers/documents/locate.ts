import { YAMLException } from "js-yaml";
import { isJsonObject, type Json } from "../../model/json.js";
import { duplicatesIn, mayRepeatKeys } from "./duplicates.js";
import { parseJson } from "./json.js";
import { endsKey, nodesOf, offsetOf, positionsIn } from "./positions.js";
import type { Node, Position, Segments } from "./positions.js";
import { bySyntax } from "./syntax.js";
import { parseYaml } from "./yaml.js";

export interface LocatedDocument {
  value: Json;
  /** The line of the document's first content. */
  line: number;
  /** Where the deepest node on the path is. The first call parses the document again. */
  locate(segments: Segments, atKey?: boolean): Position;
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

/** One document's part of a text. */
interface Span {
  start: number;
  end: number;
  mayRepeatKeys: boolean;
}

function locateYaml(text: string, label: string): LocatedDocument[] {
  const spans: (Span & { line: number })[] = [];
  const keyCounts: number[] = [];
  const values = parseYaml(text, label, (event, { line, lineStart, position, result }) => {
    if (event === "open") {
      if (keyCounts.length === 0)
        spans.push({ line: line + 1, start: lineStart, end: position, mayRepeatKeys: false });
      keyCounts.push(0);
      return;
    }
    const span = spans.at(-1)!;
    const keys = keyCounts.pop()!;
    if (keyCounts.length > 0 && endsKey(text, position)) keyCounts[keyCounts.length - 1]!++;
    span.end = position;
    span.mayRepeatKeys ||= keys > 1 && isJsonObject(result) && keys > Object.keys(result).length;
  });
  const positionAt = positionsIn(text);
  return spans
    .map((span, index) => ({
      value: values[index]!,
      line: span.line,
      ...locator(text, span, positionAt),
    }))
    .filter(({ value }) => value !== null);
}

function locateJson(text: string, label: string): LocatedDocument[] {
  const positionAt = positionsIn(text);
  return parseJson(text, label).map(({ value, start, end }) => {
    const span = { start, end, mayRepeatKeys: mayRepeatKeys(text.slice(start, end), value) };
    return { value, line: positionAt(start).line, ...locator(text, span, positionAt) };
  });
}

function locator(
  text: string,
  span: Span,
  positionAt: (offset: number) => Position,
): Pick<LocatedDocument, "locate" | "duplicateKeys"> {
  const own = text.slice(span.start, span.end);
  let roots: Node[] | undefined;
  const rootNode = (): Node | undefined => (roots ??= tryNodes(own))[0];
  return {
    locate(segments, atKey) {
      const root = rootNode();
      return positionAt(span.start + (root ? offsetOf(own, root, segments, atKey) : 0));
    },
    duplicateKeys: () => (span.mayRepeatKeys ? duplicatesIn(rootNode()) : []),
  };
}

// JSON is YAML, unless a line breaks between a key and its colon. A YAML document stands alone,
// unless it needs a directive.
function tryNodes(text: string): Node[] {
  try {
    return nodesOf(text);
  } catch (error) {
    if (error instanceof YAMLException) return [];
    throw error;
  }
}
