import { printable } from "../../terminal.js";
import type { Change } from "../change.js";
import { codeSpan, partsOf, shorten } from "../wording.js";
import { moduleName, otherPlaces, type Item } from "./digest.js";

const LONGEST_NAME = 400;

/** One line of a list. `count` is the number of changes that it tells of. */
export interface Line {
  text: string;
  count: number;
}

/** Items of one level as a list for each module, with at most `mostPaths` paths an item. */
export function listLines(items: Item[], mostPaths = Infinity): Line[] {
  return items.flatMap(({ module, message, changes }, index) => {
    const isFirst = module !== items[index - 1]?.module;
    const lead = `${isFirst ? `\n**${name(moduleName(module))}**\n\n` : ""}- `;
    const [only] = changes;
    if (changes.length === 1) {
      return [{ text: `${lead}${only!.path && `${place(only!)}: `}${prose(message)}`, count: 1 }];
    }
    const listed = changes.length > mostPaths + 1 ? changes.slice(0, mostPaths) : changes;
    const lines = listed.map((change, position) => ({
      text: `${position === 0 ? `${lead}${prose(message)}\n` : ""}  - ${place(change)}`,
      count: 1,
    }));
    const count = changes.length - listed.length;
    return count > 0 ? [...lines, { text: `  - and ${count} more`, count }] : lines;
  });
}

export function name(text: string): string {
  return codeSpan(shorten(text, LONGEST_NAME));
}

function place(change: Change): string {
  return `${name(change.path)} ${otherPlaces(change)}`.trimEnd();
}

function prose(message: string): string {
  return partsOf(printable(message))
    .map(({ text, isCode }) => (isCode ? codeSpan(text) : text.replace(/[\\`*_<[\]&~]/g, "\\$&")))
    .join("");
}
