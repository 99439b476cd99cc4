import type { Json } from "../model/json.js";

/** Highest first. */
export const LEVELS = ["major", "minor", "patch"] as const;
export type Level = (typeof LEVELS)[number];
export type Bump = Level | "none";

export type ChangeKind =
  | "added"
  | "removed"
  | "renamed"
  | "type"
  | "required"
  | "nullable"
  | "enum"
  | "union"
  | "default"
  | "bound"
  | "pattern"
  | "format"
  | "branch"
  | "rule"
  | "listType"
  | "mapType"
  | "unknownFields"
  | "input"
  | "secret"
  | "replacement"
  | "deprecation"
  | "description"
  | "token"
  | "scope"
  | "plural"
  | "storage"
  | "subresource"
  | "setting"
  | "providerVersion"
  | "generatedText";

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
