import inc from "semver/functions/inc.js";
import valid from "semver/functions/valid.js";
import type { Level } from "../diff/change.js";

export const FIRST_VERSION = "1.0.0";

/** Whether the text is a version exactly as npm writes it. */
export function semanticVersion(text: string): boolean {
  return valid(text) === text.replace(/\+.*/, "");
}

export function bumped(version: string, bump: Level | "none"): string {
  return bump === "none" ? version : inc(version, bump)!;
}
