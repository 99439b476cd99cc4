import { mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const project = fileURLToPath(new URL("../..", import.meta.url));

/** A temporary folder in which the project's dependencies resolve, `@pulumi/pulumi` among them. */
export const workspace = realpathSync(mkdtempSync(join(tmpdir(), "typegen-pulumi-")));
symlinkSync(join(project, "node_modules"), join(workspace, "node_modules"), "junction");
process.on("exit", () => rmSync(workspace, { recursive: true, force: true }));

/** Generates a package from one source with the built tool, and returns its folder. */
export async function generated(path, { version, pulumi }) {
  const { generate } = await import("../../dist/index.js");
  const out = join(workspace, pulumi ? "pulumi" : "plain");
  await generate({ sources: [{ path: resolve(path), version }], out, name: "checked", pulumi });
  return out;
}

export function finish(failures, figure) {
  for (const failure of failures.slice(0, 30)) console.log(failure);
  console.log(figure);
  process.exitCode = failures.length > 0 ? 1 : 0;
}
