import { join } from "node:path";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../..", import.meta.url));

export const project = (...segments: string[]) => join(root, ...segments);
export const shared = (...segments: string[]) => join(root, "..", "shared", ...segments);
