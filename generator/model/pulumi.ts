import type { DeclarationId } from "./type.js";

export interface Provider {
  name: string;
  /** Semantic version. Absent where the source has none or only a placeholder. */
  version?: string;
  pluginDownloadURL?: string;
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
  description?: string;
  deprecated?: string;
}
