import fc from "fast-check";
import { expect, test } from "vitest";
import { membersFor } from "../../generator/model/enum-members.js";
import { identify } from "../../generator/parsers/json-schema/root-name.js";
import { modelOf } from "../support/model.js";
import { crdWith } from "../support/package.js";

const holding = (name, more = {}) => ({
  type: "object",
  properties: { [name]: { type: "string", ...more } },
});

async function namesOf(properties) {
  const { module } = await modelOf({ "crd.json": crdWith(properties) });
  const declared = module.declarations.map(({ name }) => name);
  const aliases = module.aliases.map(({ name, target }) => `${name}=${target}`);
  return [...declared.filter((name) => !/^Widget(Spec)?$/.test(name)), ...aliases];
}

test.each([
  {
    about: "items and values take their property's name",
    given: {
      list: { type: "array", items: { type: "array", items: holding("a") } },
      map: { type: "object", additionalProperties: holding("b") },
    },
    want: ["WidgetSpecList", "WidgetSpecMap"],
  },
  {
    about: "the shorter path keeps a name",
    given: { fanSpeed: holding("a"), fan: { type: "object", properties: { speed: holding("b") } } },
    want: ["WidgetSpecFan", "WidgetSpecFanSpeed", "Widget_Spec_Fan_Speed"],
  },
  {
    about: "siblings that differ only in punctuation",
    given: { "a-b": holding("a"), "a.b": holding("b"), aB: holding("c") },
    want: ["WidgetSpecAB", "Widget_Spec_AB", "Widget_Spec_AB_2"],
  },
  {
    about: "names without letters",
    given: { "*": holding("a"), "": holding("b"), größe: holding("c") },
    want: ["WidgetSpecEmpty", "WidgetSpecGröße", "WidgetSpecU2A"],
  },
  {
    about: "equal shapes are one, whatever is said of their use",
    given: { b: { ...holding("x"), description: "B", nullable: true }, a: holding("x") },
    want: ["WidgetSpecA", "WidgetSpecB=WidgetSpecA"],
  },
  {
    about: "a constraint or a property's description tells shapes apart",
    given: {
      a: holding("x"),
      b: holding("x", { maxLength: 1 }),
      c: holding("x", { description: "c" }),
    },
    want: ["WidgetSpecA", "WidgetSpecB", "WidgetSpecC"],
  },
])("$about", async ({ given, want }) => expect(await namesOf(given)).toEqual(want));

test.each([
  {
    given: ["best-effort", "TCP", "NIGHT_ONLY", "v1.10"],
    want: ["BestEffort", "NightOnly", "TCP", "V1_10"],
  },
  { given: ["", "<", "4xx"], want: ["", "4xx", "<"] },
  { given: ["drop", "Drop", "keep"], want: ["Drop", "Keep", "drop"] },
  { given: [7, "7", -1, true], want: ["-1", "7", "7 (number)", "True"] },
])("members of $given", ({ given, want }) => {
  expect(membersFor(given).map(({ name }) => name)).toEqual(want);
});

test("no enum value is lost, and order does not matter", () => {
  const value = fc.oneof(
    fc.string({ unit: fc.constantFrom(..."aA1-_ é") }),
    fc.nat(11),
    fc.boolean(),
  );
  fc.assert(
    fc.property(fc.uniqueArray(value), (values) => {
      const members = membersFor(values);
      expect(new Set(members.map(({ name }) => name)).size).toBe(values.length);
      expect(new Set(members.map((member) => member.value))).toEqual(new Set(values));
      expect(membersFor(values.toReversed())).toEqual(members);
    }),
    { seed: 1 },
  );
});

test.each([
  ["/a.io/httproute_v1.json", { description: "An HTTPRoute routes." }, "a.io/v1", "HTTPRoute"],
  ["/a.io/pool_v1beta1.json", { title: "Other" }, "a.io/v1beta1", "Pool"],
  [
    "/a.io/nodepool_v1.json",
    { properties: { spec: { description: "NodePoolSpec is" } } },
    "a.io/v1",
    "NodePool",
  ],
  ["/x/pool_v1.json", { title: "score board" }, "pool_v1", "ScoreBoard"],
  ["/x/004.txt", { description: "NodePool is the Schema for the pools API" }, "004", "NodePool"],
  ["/x/3d-printer.json", {}, "3d-printer", "_3dPrinter"],
])("the bare schema %s", (path, schema, module, name) => {
  expect(identify(path, schema)).toEqual({ module, name });
});
