import { plural, printable } from "../../terminal.js";
import { bumpOf, LEVELS, type Bump, type Change, type Level } from "../change.js";
import { groupBy } from "../match.js";

/** Changes of one level that read the same, wherever they are. */
export interface Item {
  level: Level;
  message: string;
  changes: Change[];
}

export interface Digest {
  bump: Bump;
  /** Such as `3 breaking, 2 compatible and 40 description changes`. */
  tally: string;
  /** Breaking ones first. Descriptions are only counted. */
  items: Item[];
  descriptions: number;
}

export const HEADINGS: Record<Level, string> = {
  major: "Breaking",
  minor: "Compatible",
  patch: "Other",
};

/** What a reviewer reads of the changes. */
export function digestOf(changes: Change[]): Digest {
  const listed = changes.filter(({ kind }) => kind !== "description");
  const descriptions = changes.length - listed.length;
  const byLevel = groupBy(listed, ({ level }) => level);
  const items = LEVELS.flatMap((level) =>
    [...groupBy(byLevel.get(level) ?? [], ({ message }) => message)].map(([message, alike]) => ({
      level,
      message,
      changes: alike,
    })),
  );

  const counts = [
    ...LEVELS.map(
      (level) => [byLevel.get(level)?.length ?? 0, HEADINGS[level].toLowerCase()] as const,
    ),
    [descriptions, "description"] as const,
  ].filter(([count]) => count > 0);
  const parts = counts.map(([count, adjective]) => plural(count, `${adjective} change`));
  return { bump: bumpOf(changes), tally: parts.join(", ") || "No changes", items, descriptions };
}

/** Such as `and 3 more places`, or nothing. */
export function otherPlaces({ placeCount = 1 }: Change): string {
  return placeCount > 1 ? `and ${plural(placeCount - 1, "more place")}` : "";
}

export function placeOf({ module, path }: Change): string {
  return printable([module === "." ? "" : module, path].filter(Boolean).join(" "));
}
