import { describe, expect, test } from "vitest";
import { enumClass, input, inputType, outputType, read, ref, resource } from "./sdk.js";
import { ZOO_SCHEMA, ZOO_SDK } from "./zoo.js";

const COLOR = enumClass("Color", 'RED = "red"');
const PEN = resource("big-zoo:farm/v1:Pen");

test.each([
  { given: { "lib/pulumi_azure_native/net/_enums.py": COLOR }, want: ["azure-native/net"] },
  { given: { "pulumiverse_time/_enums.py": COLOR }, want: ["time"] },
  {
    given: { "sdk/pulumi-plugin.json": { name: "zoo" }, "sdk/a/_enums.py": COLOR },
    want: ["zoo/a"],
  },
  { given: { "pulumi_a/_enums.py": COLOR, "pulumi_b/x/_enums.py": COLOR }, want: ["a", "b/x"] },
  { given: { "pulumi_zoo/outputs/_enums.py": COLOR }, want: ["zoo/outputs_"] },
  { given: { "downloads/pen.txt": PEN }, want: ["big-zoo/farm/v1"] },
  { given: { "pulumi_projects/tmp/pen.py": PEN }, want: ["big-zoo/farm/v1"] },
  { given: { "tmp/pen.py": resource("aws:s3/pen:Pen") }, want: ["aws/s3"] },
  {
    given: { "copy/farm/v1/pen.py": PEN, "copy/farm/v2/_enums.py": COLOR },
    want: ["big-zoo/farm/v1", "big-zoo/farm/v2"],
  },
  {
    given: {
      "tmp/a.py": PEN,
      "tmp/b.py": resource("big-zoo:wild:Cave"),
      "tmp/c.py": resource("aws:s3/pen:Pen"),
    },
    want: ["aws/s3", "big-zoo/farm/v1", "big-zoo/wild"],
  },
  { given: { "tmp/_enums.py": COLOR }, specs: [{ provider: "zoo" }], want: ["zoo"] },
])("places $given in $want", async ({ given, specs, want }) => {
  const { api, warnings } = await read(given, { specs });
  expect(api.modules.filter(({ output }) => !output).map(({ path }) => path)).toEqual(want);
  expect(warnings).toEqual([]);
});

test("a file that names no provider goes by its folder, with a warning", async () => {
  const { names, warnings } = await read({ "Colors/_enums.py": COLOR });
  expect(names).toEqual({ colors: ["Color"] });
  expect(warnings).toEqual([expect.stringContaining('Set "provider"')]);
});

test.each([
  { file: "1.2.3", want: "1.2.3" },
  { file: "4.0.0-alpha.0+dev", want: undefined },
  { file: "0.0.0", want: undefined },
  { file: "${VERSION}", want: undefined },
  { file: "1.2.3", distribution: "2.34.1a1712062553", want: "2.34.1-alpha.1712062553" },
  { distribution: "1.2rc1", want: "1.2.0-rc.1" },
  { distribution: "1.2.0.post1", want: "1.2.0" },
  { distribution: "1.0.0a0+dev", want: undefined },
  { distribution: "1.2.3", pinned: "v7.0.0", want: "7.0.0" },
])("takes the version $want from $file, $distribution and $pinned", async (row) => {
  const files = {
    "pulumi_zoo/_enums.py": COLOR,
    "pulumi_zoo/pulumi-plugin.json": { name: "zoo", version: row.file },
  };
  const own = row.distribution ? [{ name: "Pulumi-Zoo", version: row.distribution }] : [];
  const distributions = [[{ name: "pulumi-aws", version: "6.0.0" }, ...own]];
  const { api } = await read(files, { distributions, specs: [{ version: row.pinned }] });
  expect(api.providers).toEqual([{ name: "zoo", version: row.want }]);
});

test.each([
  { specs: [{ version: "latest" }], want: 'version "latest" is not one such as' },
  { specs: [{ version: "1.0.0" }], want: "the source holds both a and b" },
])("refuses a pinned version: $want", async ({ specs, want }) => {
  const files = { "pulumi_a/_enums.py": COLOR, "pulumi_b/_enums.py": COLOR };
  await expect(read(files, { specs })).rejects.toThrow(want);
});

describe("several inputs", () => {
  test("one for each file gives the same model, in any order and with repeats", async () => {
    const parts = Object.entries(ZOO_SDK).map(([path, text]) => ({ [path]: text }));
    const { api } = await read(ZOO_SDK);
    expect(JSON.stringify((await read([...parts.reverse(), ZOO_SDK])).api)).toBe(
      JSON.stringify(api),
    );
  });

  test.each([
    {
      first: { "a/pulumi_zoo/_enums.py": enumClass("Diet", 'A = "a"') },
      want: "a/pulumi_zoo/_enums.py",
    },
    { first: { "a/schema.json": ZOO_SCHEMA }, want: "a/schema.json" },
  ])("a different definition in $want is an error that names both", async ({ first, want }) => {
    const message = `pulumi_zoo/_enums.py: Diet is defined differently in ${want}`;
    await expect(read([first, ZOO_SDK])).rejects.toThrow(message);
    await expect(read([ZOO_SDK, first])).rejects.toThrow(message);
  });

  test("two releases can each bring their own modules", async () => {
    const release = (name: string) => ({
      [`${name}/pulumi_zoo/a/_enums.py`]: enumClass("E", `A = "${name}"`),
      [`${name}/pulumi_zoo/b/_enums.py`]: enumClass("E", `A = "${name}"`),
    });
    const { declaration, api, warnings } = await read([release("old"), release("new")], {
      specs: [{ include: ["zoo/a"] }, { include: ["zoo/b"] }],
      distributions: ["1.9.0", "1.10.0"].map((version) => [{ name: "pulumi-zoo", version }]),
    });
    const valueIn = (path: string) => declaration("E", path).type.members[0].value;
    expect([valueIn("zoo/a"), valueIn("zoo/b")]).toEqual(["old", "new"]);
    expect(api.providers[0].version).toBe("1.10.0");
    expect(warnings).toEqual([expect.stringContaining("zoo is 1.9.0")]);
  });
});

describe("references between providers", () => {
  const token = "aws:s3/Rule:Rule";
  const users = {
    python: {
      "pulumi_zoo/pen.py": resource("zoo:index:Pen", {
        inputs: { a: "pulumi.Input['pulumi_aws.s3.RuleArgs']" },
        outputs: { a: "'pulumi_aws.s3.outputs.Rule'" },
      }),
    },
    schema: {
      "zoo/schema.json": {
        name: "zoo",
        resources: {
          "zoo:index:Pen": Object.fromEntries(
            ["inputProperties", "properties"].map((key) => [
              key,
              { a: { $ref: `/aws/v6.0.0/schema.json#/types/${encodeURIComponent(token)}` } },
            ]),
          ),
        },
      },
    },
  };
  const owners = {
    python: {
      "pulumi_aws/s3/_inputs.py": inputType("RuleArgs", {}) + inputType("OtherArgs", {}),
      "pulumi_aws/s3/outputs.py": outputType("Rule", {}),
    },
    schema: {
      "aws/schema.json": {
        name: "aws",
        meta: { moduleFormat: "(.*)(?:/[^/]*)" },
        types: { [token]: { type: "object" }, "aws:s3/Other:Other": { type: "object" } },
      },
    },
  };
  const kinds = ["python", "schema"];
  test.each(kinds.flatMap((user) => kinds.map((owner) => ({ user, owner }))))(
    "from $user to $owner",
    async ({ user, owner }) => {
      const { properties, names, warnings } = await read([users[user], owners[owner]], {
        include: ["zoo"],
      });
      expect(properties("PenArgs")[0].type).toEqual(input(ref("aws/s3", "RuleArgs")));
      expect(properties("PenOutputs", "zoo/outputs")[0].type).toEqual(
        ref("aws/s3/outputs", "Rule"),
      );
      expect([names["aws/s3"], warnings]).toEqual([["RuleArgs"], []]);
    },
  );

  test.each(kinds)("from %s to no source gets one warning", async (user) => {
    expect((await read(users[user])).warnings).toEqual([
      expect.stringMatching(/^No source defines/),
    ]);
  });
});

test("include reads only the modules that are wanted or referred to", async () => {
  const { opened, names } = await read(
    {
      "pulumi_zoo/pulumi-plugin.json": { name: "zoo" },
      "pulumi_zoo/a/_inputs.py": inputType("PenArgs", { color: "'b.Color'" }),
      "pulumi_zoo/b/_enums.py": COLOR + enumClass("Size", 'A = "a"'),
      "pulumi_zoo/c/_enums.py": "broken(",
      "pulumi_zoo/provider.py": "broken(",
    },
    { include: ["zoo/a"] },
  );
  expect(names).toEqual({ "zoo/a": ["PenArgs"], "zoo/b": ["Color"] });
  expect(opened.map((path) => path.split("/")[1])).toEqual(["pulumi-plugin.json", "a", "b"]);
});

test("include can keep a module's outputs alone", async () => {
  const { names } = await read(ZOO_SDK, { include: ["zoo/outputs"] });
  expect(Object.keys(names)).toEqual(["zoo/outputs"]);
});
