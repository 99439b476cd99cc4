import { readFileSync } from "node:fs";

/** A file that ships with this tool. The source and the bundle both lie one folder deep. */
export function readOwnFile(path: string): string {
  return readFileSync(new URL(`../${path}`, import.meta.url), "utf8").replaceAll("\r\n", "\n");
}
