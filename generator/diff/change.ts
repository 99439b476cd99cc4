import type { Json } from "../model/json.js";

/** Highest first. */
export const LEVELS = ["major", "minor", "patch"] as const;
export type Level = (typeof LEVELS)[number];
export type Bump = Level | "none";

/** In the order in which a reviewer should meet them. */
export const KINDS = [
  "removed",
  "renamed",
  "scope",
  "plural",
  "setting",
  "type",
  "required",
  "added",
  "enum",
  "union",
  "nullable",
  "default",
  "token",
  "secret",
  "replacement",
  "input",
  "subresource",
  "unknownFields",
  "listType",
  "mapType",
  "rule",
  "branch",
  "pattern",
  "format",
  "bound",
  "storage",
  "deprecation",
  "providerVersion",
  "generatedText",
  "description",
] as const;
export type ChangeKind = (typeof KINDS)[number];

/** A difference, apart from where it is. */
export interface Finding {
  level: Level;
  kind: ChangeKind;
  /** One line of plain words. Text from a source stands in it only as a Markdown code span. */
  message: string;
  before?: Json | undefined;
  after?: Json | undefined;
}

export interface Change extends Finding {
  /** Empty for a change to the package as a whole. */
  module: string;
  /** The wire path from a root, as in `Pool.spec.taints[].key`. Empty for a whole module. */
  path: string;
  /** Where the change repeats: its shortest paths, starting with `path`. */
  places?: string[];
  /** How many places there are, listed or not. */
  placeCount?: number;
}

export function bumpOf(changes: readonly Pick<Change, "level">[]): Bump {
  return LEVELS.find((level) => changes.some((change) => change.level === level)) ?? "none";
}

/** Whether a bump is of this level or a higher one. */
export function reaches(bump: Bump, level: Level): boolean {
  return bump !== "none" && LEVELS.indexOf(bump) <= LEVELS.indexOf(level);
}
