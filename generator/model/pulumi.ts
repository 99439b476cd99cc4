import type { DeclarationId } from "./type.js";

export interface Provider {
  name: string;
  /** Semantic version. Absent where the source has none or only a placeholder. */
  version?: string;
  pluginDownloadURL?: string;
  /** The plugin that serves this provider, and the parameter (base64) that it is started with. */
  parameterization?: { name: string; version: string; value: string };
}

export interface Resource {
  /** The class name under `--pulumi`. */
  name: string;
  token: string;
  role: "custom" | "component" | "provider";
  args: DeclarationId;
  outputs: DeclarationId;
  /** What `get` takes, where the resource has lookup state. */
  state?: DeclarationId;
  /** Tokens that it had before. */
  aliases: string[];
  /** Property paths in wire names, such as `triggers[*]`. */
  replaceOnChanges?: string[];
  methods: PulumiFunction[];
  description?: string;
  deprecated?: string;
}

export interface PulumiFunction {
  /** As the official Node SDK spells it. */
  name: string;
  token: string;
  args?: DeclarationId;
  result?: DeclarationId;
  /** It has only the form that returns a promise, or only the one that returns an `Output`. */
  only?: "promise" | "output";
  /** The caller gets the value of the response's one property, and `result` is that value's type. */
  single?: true;
  description?: string;
  deprecated?: string;
}
