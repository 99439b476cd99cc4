import { enumClass, getter, indent, inputType, outputType, resource } from "./sdk.js";

const text = { type: "string" };
const pen = { $ref: "#/resources/zoo:index:Pen" };
const gate = { $ref: "#/types/zoo:index:Gate" };

/** One small provider that has every kind of member, as a schema and as a Python SDK. */
export const ZOO_SCHEMA = {
  name: "zoo",
  version: "2.3.4",
  pluginDownloadURL: "github://api.github.com/example",
  types: {
    "zoo:index:Diet": { type: "string", enum: [{ value: "Plants" }, { value: "Meat" }] },
    "zoo:index:Gate": {
      type: "object",
      properties: { width: { type: "integer", default: 2 }, inner: gate },
    },
  },
  provider: {
    inputProperties: {
      region: { ...text, default: "north", defaultInfo: { environment: ["ZOO_REGION"] } },
      retries: { type: "integer", defaultInfo: { environment: ["ZOO_RETRIES"] } },
    },
  },
  resources: {
    "zoo:index:Pen": {
      inputProperties: {
        kind: { ...text, const: "Pen" },
        diet: { oneOf: [text, { $ref: "#/types/zoo:index:Diet" }] },
        gate,
        keyCode: { ...text, secret: true, replaceOnChanges: true },
        map: { $ref: "pulumi.json#/Asset" },
      },
      requiredInputs: ["diet"],
      properties: {
        keyCode: { ...text, secret: true, replaceOnChanges: true },
        area: { type: "number" },
      },
      required: ["area"],
      stateInputs: { properties: { area: { type: "number" } } },
      aliases: [{ type: "zoo:index:Cage" }],
    },
    "zoo:index:Park": {
      isComponent: true,
      inputProperties: { first: pen },
      properties: { last: pen },
      required: ["last"],
      methods: { countPens: "zoo:index:Park/countPens" },
    },
  },
  functions: {
    "zoo:index:getPen": {
      inputs: { properties: { penName: text, hint: text }, required: ["penName"] },
      outputs: { properties: { area: { type: "number" } }, required: ["area"] },
    },
    "zoo:index:Park/countPens": {
      inputs: {
        properties: { __self__: { $ref: "#/resources/zoo:index:Park" }, diet: text },
        required: ["__self__"],
      },
      outputs: { properties: { count: { type: "integer" } }, required: ["count"] },
    },
  },
};

const optional = (type: string) => `Optional[pulumi.Input[${type}]]`;

export const ZOO_SDK = {
  "pulumi_zoo/__init__.py": "from .pen import *\n",
  "pulumi_zoo/pulumi-plugin.json": JSON.stringify({
    name: "zoo",
    version: "2.3.4",
    server: "github://api.github.com/example",
  }),
  "pulumi_zoo/_enums.py": `__all__ = ['Diet']\n\n${enumClass("Diet", 'PLANTS = "Plants"\nMEAT = "Meat"')}`,
  "pulumi_zoo/_inputs.py": inputType(
    "GateArgs",
    { inner: optional("'GateArgs'"), width: optional("int") },
    'if width is None:\n    width = 2\nif width is not None:\n    pulumi.set(__self__, "width", width)',
  ),
  "pulumi_zoo/provider.py": resource("zoo", {
    name: "Provider",
    base: "ProviderResource",
    inputs: { region: optional("str"), retries: optional("int") },
    setUp: `if region is None:
    region = (_utilities.get_env('ZOO_REGION') or 'north')
if retries is None:
    retries = _utilities.get_env_int('ZOO_RETRIES')`,
  }),
  "pulumi_zoo/pen.py":
    inputType("_PenState", { area: optional("float") }) +
    resource("zoo:index:Pen", {
      inputs: {
        diet: "pulumi.Input[Union[str, 'Diet']]",
        gate: optional("'GateArgs'"),
        key_code: getter("key_code", optional("str"), { wire: "keyCode" }),
        kind: optional("str"),
        map: optional("Union[pulumi.Asset, pulumi.Archive]"),
      },
      setUp: `if kind is not None:\n    pulumi.set(__self__, "kind", 'Pen')`,
      outputs: {
        area: "float",
        key_code: getter("key_code", "pulumi.Output[Optional[str]]", { wire: "keyCode" }),
      },
      init: `if opts.id is None:
    __props__.__dict__["key_code"] = None if key_code is None else pulumi.Output.secret(key_code)
    __props__.__dict__["area"] = None
alias_opts = pulumi.ResourceOptions(aliases=[pulumi.Alias(type_="zoo:index:Cage")])
secret_opts = pulumi.ResourceOptions(additional_secret_outputs=["keyCode"])
replace_on_changes = pulumi.ResourceOptions(replace_on_changes=["key_code"])
`,
    }),
  "pulumi_zoo/park.py": `from .pen import Pen\n${resource("zoo:index:Park", {
    base: "ComponentResource",
    inputs: { first: optional("'Pen'") },
    outputs: { last: "'Pen'" },
    members: `${outputType("CountPensResult", { count: "int" })}def count_pens(__self__, *, diet: ${optional("str")} = None):
${indent(`__args__['__self__'] = __self__
__args__['diet'] = diet
return pulumi.runtime.call('zoo:index:Park/countPens', __args__, res=__self__, typ=Park.CountPensResult)`)}`,
  })}`,
  "pulumi_zoo/get_pen.py": `${outputType("GetPenResult", { area: "float" })}
class AwaitableGetPenResult(GetPenResult):
    pass

def get_pen(hint: Optional[str] = None, pen_name: Optional[str] = None, opts=None):
    __args__['hint'] = hint
    __args__['penName'] = pen_name
    __ret__ = pulumi.runtime.invoke('zoo:index:getPen', __args__, opts=opts, typ=GetPenResult).value

def get_pen_output(hint: ${optional("Optional[str]")} = None, pen_name: ${optional("str")} = None):
    ...
`,
};
