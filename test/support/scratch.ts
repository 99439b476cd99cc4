import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";
import { project } from "./paths.js";

// Packages generated below this folder resolve the project's dependencies.
const home = realpathSync(mkdtempSync(join(tmpdir(), "typegen-test-")));
symlinkSync(project("node_modules"), join(home, "node_modules"), "junction");
writeFileSync(join(home, "package.json"), '{ "type": "module" }');
afterAll(() => rmSync(home, { recursive: true, force: true }));

/** A new folder that holds `files` and is removed after the test file. Objects are saved as JSON. */
export function scratch(files: Record<string, string | Uint8Array | object> = {}) {
  const folder = mkdtempSync(join(home, "case-"));
  for (const [name, content] of Object.entries(files)) {
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content, null, 2));
  }
  return folder;
}
