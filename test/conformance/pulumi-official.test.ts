import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../../generator/index.js";
import { loadFrom } from "../support/package.js";
import { project, shared } from "../support/paths.js";
import { scratch } from "../support/scratch.js";

/** The npm package alone, without the other providers that it depends on. */
function official(release: string) {
  const cwd = project(".cache/official", release);
  if (!existsSync(join(cwd, "package/package.json"))) {
    mkdirSync(cwd, { recursive: true });
    const pack = ["pack", "--silent", "--ignore-scripts", `@pulumi/${release}`];
    execFileSync("tar", ["xzf", execFileSync("npm", pack, { cwd, encoding: "utf8" }).trim()], {
      cwd,
    });
  }
  return join(cwd, "package");
}

const schemaOf = (release: string) => shared("pulumi", `${release}.json`);

function check(script: string, ...args: string[]) {
  const command = [project(`scripts/pulumi/check-${script}.mjs`), ...args];
  const { stdout, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
  return stdout.trim() || stderr;
}

test.each([
  { given: "command@1.2.1", want: /^5 resources, 1 functions, .* 0 differ$/ },
  { given: "docker-build@0.0.22", want: /^3 resources, 0 functions, .* 0 differ$/ },
  { given: "eks@4.2.0", want: /^9 resources, 0 functions, .* 0 differ$/ },
])("$given registers what the official SDK does", ({ given, want }) => {
  expect(check("registration", schemaOf(given), schemaOf(given), official(given))).toMatch(want);
});

test.each([
  { from: '"default": 22', to: '"default": 23' },
  { from: '"replaceOnChanges": true', to: '"replaceOnChanges": false' },
])("the comparison notices $to", ({ from, to }) => {
  const release = "command@1.2.1";
  const changed = readFileSync(schemaOf(release), "utf8").replaceAll(from, to);
  const source = join(scratch({ "schema.json": changed }), "schema.json");
  expect(check("registration", source, schemaOf(release), official(release))).toMatch(
    / [1-9]\d* differ$/,
  );
});

test.each([
  { given: "awsx@3.8.0", count: 54, refused: [] },
  // These take a Cluster, to whose official class eks adds hand-written members.
  {
    given: "eks@4.2.0",
    count: 26,
    refused: ["Addon", "ManagedNodeGroup", "NodeGroup", "NodeGroupV2"],
  },
])("the Args of $given are assignable to the official ones", ({ given, count, refused }) => {
  const lines = check("assignable", schemaOf(given), official(given)).split("\n");
  expect(lines.pop()).toMatch(`${count} types compared, ${count} under --pulumi`);
  expect(lines).toEqual(refused.map((name) => `${name}Args under --pulumi`));
});

test("ManagedCluster registers its token and all its aliases", async () => {
  const module = "containerservice/v20230802preview";
  const source = shared("seeds/002-restored");
  const text = readFileSync(
    join(source, "pulumi_azure_native", module, "managed_cluster.py"),
    "utf8",
  );
  const aliases = [...text.matchAll(/Alias\(type_="([^"]+)"\)/g)].map(([, token]) => token);
  const { out } = await generate({
    sources: [source],
    out: join(scratch(), "types"),
    pulumi: true,
  });

  const { runtime } = createRequire(import.meta.url)("@pulumi/pulumi");
  await runtime.setMocks({ newResource: () => ({ id: "id", state: {} }), call: () => ({}) });
  const request = new Promise((resolve) => {
    const monitor = runtime.getMonitor();
    const register = monitor.registerResource.bind(monitor);
    monitor.registerResource = (it, done) => (
      it.getCustom() && resolve(it.toObject()),
      register(it, done)
    );
  });
  new (loadFrom(out, `azure-native/${module}`).ManagedCluster)("a", { resourceGroupName: "b" });

  const { type, aliasesList } = await request;
  expect(type).toBe(`azure-native:${module}:ManagedCluster`);
  expect(aliases.length).toBeGreaterThan(50);
  expect(aliasesList.map(({ spec }) => spec.type)).toEqual(aliases.sort());
});
