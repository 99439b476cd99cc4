import { existsSync } from "node:fs";
import { shared } from "../support/paths.js";

export function setup() {
  if (!existsSync(shared("seeds"))) {
    throw new Error(`The conformance suite reads ${shared()}, which is missing.`);
  }
}
