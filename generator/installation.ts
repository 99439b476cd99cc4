import { readFileSync } from "node:fs";

/** A file that ships with this tool. The source and the bundle both lie one folder deep. */
export function ownFile(path: string): URL {
  return new URL(`../${path}`, import.meta.url);
}

export function readOwnFile(path: string): string {
  return readFileSync(ownFile(path), "utf8").replaceAll("\r\n", "\n");
}
