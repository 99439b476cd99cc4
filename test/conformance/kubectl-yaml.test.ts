import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, expect, test } from "vitest";
import { READ, REFUSED } from "../documents/kubectl-cases.js";
import { project } from "../support/paths.js";
import { scratch } from "../support/scratch.js";

const prefix = project(".cache/kubectl");
const kubectl = join(prefix, "bin/kubectl");
const home = scratch();

// `--local` needs no cluster. Should kubectl call one anyway, it reaches only this stand-in.
const server = createServer((_, response) => response.writeHead(404).end());

beforeAll(async () => {
  if (!existsSync(kubectl)) {
    const create = ["create", "-qy", "-p", prefix, "-c", "conda-forge", "kubernetes-client=1.34"];
    execFileSync("micromamba", create);
  }
  await once(server.listen(0, "127.0.0.1"), "listening");
});
afterAll(() => void server.close());

async function readByKubectl(given: string) {
  const address = `--server=http://127.0.0.1:${server.address().port}`;
  const args = ["label", "--local", address, "-f", "-", "a=b", "-o", "json"];
  const child = spawn(kubectl, args, { env: { HOME: home } });
  child.stdin.end(`apiVersion: example.com/v1\nkind: A\nmetadata: { name: a }\nvalue: ${given}\n`);
  const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
  return stdout ? { value: JSON.parse(stdout).value } : { error: stderr };
}

test.each(READ)("kubectl reads $given as we do", async ({ given, want }) => {
  expect(await readByKubectl(given)).toEqual({ value: want });
});

test.each(REFUSED)("kubectl refuses $given too", async ({ given }) => {
  expect(await readByKubectl(given)).toEqual({ error: expect.stringContaining("error parsing") });
});
