import type { Change } from "../change.js";
import { codeSpan } from "../wording.js";

/** The section of a changelog for one version. */
export function changelogEntry(version: string, changes: Change[]): string {
  const lines = changes
    .filter(({ kind }) => kind !== "description")
    .map(({ level, module, path, message }) => {
      const place = [module, path].filter(Boolean).join(" ");
      return `- **${level}** ${place && `${codeSpan(place)}: `}${message}\n`;
    });
  return `## ${version}\n${lines.length > 0 ? "\n" : ""}${lines.join("")}`;
}
