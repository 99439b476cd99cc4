import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../../generator/index.js";
import { project } from "../support/paths.js";
import { scratch } from "../support/scratch.js";

const UNDER_MOCKS = `const { runtime } = require("@pulumi/pulumi");
const newResource = ({ type, inputs }) => {
  console.log(JSON.stringify({ type, inputs }));
  return { id: "id", state: { fqdn: "main.example.com" } };
};
runtime.setMocks({ newResource, call: () => ({}) }, "cluster", "dev").then(() => {
  require("./bin/index.js").address.apply((address) => console.log(JSON.stringify(address)));
});`;

test("the example in the docs compiles and runs under mocks", async () => {
  const cwd = join(scratch(), "pulumi");
  const filter = (path: string) => !/pulumi[\\/](?:azure|bin|node_modules)$/.test(path);
  cpSync(project("examples/pulumi"), cwd, { recursive: true, filter });
  await generate({
    config: project("examples/pulumi/provider-typegen.config.json"),
    out: join(cwd, "azure"),
  });
  mkdirSync(join(cwd, "node_modules/@example"), { recursive: true });
  symlinkSync(join(cwd, "azure"), join(cwd, "node_modules/@example/azure"), "junction");

  const tsc = [project("node_modules/typescript/bin/tsc"), "--types", "node"];
  const { status, stdout } = spawnSync(process.execPath, tsc, { cwd, encoding: "utf8" });
  expect(status, stdout).toBe(0);
  const printed = execFileSync(process.execPath, ["-e", UNDER_MOCKS], { cwd, encoding: "utf8" });
  expect(
    printed
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toEqual([
    {
      type: "azure-native:containerservice/v20230802preview:ManagedCluster",
      inputs: {
        resourceGroupName: "platform",
        dnsPrefix: "platform-dev",
        enableRBAC: true,
        tags: { team: "platform" },
      },
    },
    "https://main.example.com",
  ]);
  const page = readFileSync(project("docs/pulumi-programs.md"), "utf8");
  expect(page).toContain(readFileSync(join(cwd, "index.ts"), "utf8"));
});
