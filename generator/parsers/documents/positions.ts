import type { State } from "js-yaml";
import { loadYaml } from "./load-yaml.js";

export type Segments = (string | number)[];

export interface Position {
  line: number;
  column: number;
}

/** Where a value was written. */
export interface Node {
  offset: number;
  value: unknown;
  isKey: boolean;
  /** A mapping's keys and values in turn, or a sequence's items. */
  children: Node[];
}

const COLON = /[ \t]*:/y;
const BLANKS = /[ \t]*/y;

export function endsKey(text: string, position: number): boolean {
  COLON.lastIndex = position;
  return COLON.test(text);
}

/** The root node of each document, empty ones included. */
export function nodesOf(text: string): Node[] {
  const stream: Node = { offset: 0, value: null, isKey: false, children: [] };
  const open = [stream];
  loadYaml(text, (event: string, { position, result }: State) => {
    if (event === "open") {
      open.push({ offset: position, value: null, isKey: false, children: [] });
      return;
    }
    const node = open.pop()!;
    // js-yaml tries a node as the first key of a mapping, and so reports it inside itself.
    const [first] = node.children;
    if (first && !first.isKey && first.value === result) node.children = first.children;
    open
      .at(-1)!
      .children.push(Object.assign(node, { value: result, isKey: endsKey(text, position) }));
  });
  return stream.children;
}

/** The offset of the deepest node on a path. A value that starts below its key is found at the key. */
export function offsetOf(
  text: string,
  root: Node,
  segments: Segments,
  atKey: boolean = false,
): number {
  let node = root;
  let offset = root.offset;
  for (const segment of segments) {
    const { value, children } = node;
    if (Array.isArray(value)) {
      const item = itemNodes(value, children)[Number(segment)];
      if (!item) break;
      node = item;
      offset = item.offset;
      continue;
    }
    const index = children.findLastIndex((key) => key.isKey && `${key.value}` === `${segment}`);
    if (index < 0) break;
    offset = children[index]!.offset;
    const next = children[index + 1];
    if (!next || next.isKey) break;
    node = next;
    if (atKey) continue;
    BLANKS.lastIndex = next.offset;
    BLANKS.test(text);
    if (/[^\r\n#]/.test(text.charAt(BLANKS.lastIndex))) offset = BLANKS.lastIndex;
  }
  return offset;
}

// An empty item has no node.
function itemNodes(items: unknown[], nodes: Node[]): (Node | undefined)[] {
  if (items.length === nodes.length) return nodes;
  let next = 0;
  return items.map((item) => (Object.is(nodes[next]?.value, item) ? nodes[next++] : undefined));
}

/** Turns offsets into lines and columns, both from 1. It reads the text only as far as asked. */
export function positionsIn(text: string): (offset: number) => Position {
  const lineStarts = [0];
  let scannedTo = 0;
  return (offset) => {
    while (scannedTo <= offset) {
      scannedTo = text.indexOf("\n", scannedTo) + 1 || Infinity;
      lineStarts.push(scannedTo);
    }
    let [line, above] = [1, lineStarts.length];
    while (above - line > 1) {
      const middle = (line + above) >>> 1;
      if (lineStarts[middle - 1]! <= offset) line = middle;
      else above = middle;
    }
    return { line, column: offset - lineStarts[line - 1]! + 1 };
  };
}
