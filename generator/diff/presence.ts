import type { Type } from "../model/type.js";
import type { Matching } from "./match.js";
import { findRenames } from "./renames.js";
import type { Site } from "./site.js";
import { outline } from "./types/summary.js";
import { quote } from "./wording.js";

/** Reports each kind, resource, function or type that only one side has, as one change. */
export function reportPresence<Item extends { name: string; description?: string }>(
  site: Site,
  noun: string,
  unmatched: Omit<Matching<Item>, "pairs">,
  typesOf: (item: Item, side: "before" | "after") => Type[],
): void {
  const { pairs, removed, added } = findRenames(unmatched, (item, side) => {
    const outlines = typesOf(item, side).map((type) => outline(site[side], type));
    return {
      name: item.name,
      description: item.description,
      shape: outlines.map(({ shape }) => shape).join(),
      parts: outlines.flatMap(({ parts }) => parts),
    };
  });
  for (const [from, to] of pairs) {
    const message = `${noun} removed, and likely renamed to ${quote(to.name)}`;
    site
      .at(from.name)
      .report(
        { level: "major", kind: "renamed", message, before: from.name, after: to.name },
        { lost: typesOf(from, "before"), gained: typesOf(to, "after") },
      );
  }
  for (const item of removed) {
    site
      .at(item.name)
      .report(
        { level: "major", kind: "removed", message: `${noun} removed`, before: item.name },
        { lost: typesOf(item, "before") },
      );
  }
  for (const item of added) {
    site
      .at(item.name)
      .report(
        { level: "minor", kind: "added", message: `${noun} added`, after: item.name },
        { gained: typesOf(item, "after") },
      );
  }
}
