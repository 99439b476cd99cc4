import { spawnSync } from "node:child_process";
import { project } from "./paths.js";

export const bin = project("dist/bin.cjs");

/** Runs the built command line, as a user would. */
export function cli(args: string[], options: { cwd?: string; input?: string | Buffer } = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [bin, ...args], {
    encoding: "utf8",
    maxBuffer: 2 ** 30,
    env: { ...process.env, NO_COLOR: "1" },
    ...options,
  });
  return { status, stdout, stderr };
}
