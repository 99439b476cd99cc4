import { printable } from "../../terminal.js";
import { bumpOf, type Change } from "../change.js";

export function textReport(changes: Change[], options: { color: boolean; limit?: number }): string {
  const lines = changes
    .slice(0, options.limit)
    .map(({ level, module, path, message }) =>
      printable(`${level}  ${module} ${path}: ${message}`),
    );
  return [...lines, `Bump: ${bumpOf(changes)}`, ""].join("\n");
}
