import { mergeOptions, output, secret } from "@pulumi/pulumi";
import type { Inputs, Output, ResourceOptions } from "@pulumi/pulumi";
import { announce, type Call } from "./pulumi-functions.js";
import { defaultOf, entryOf, filled, given, optionsOf, pick } from "./pulumi-inputs.js";
import { isObject } from "./values.js";

export interface Registration extends Call {
  required?: string[];
  constants?: { [name: string]: string | number | boolean };
  secretInputs?: string[];
  /** A provider's settings that are not strings. They travel as JSON text. */
  json?: string[];
  /** What `get` takes. */
  state?: string[];
  outputs?: string[];
  secretOutputs?: string[];
  aliases?: string[];
  replaceOnChanges?: string[];
}

/** Each of `T`'s properties as an `Output`, but for those that Pulumi's classes have themselves. */
export type Outputs<T, Taken = never> = {
  readonly [Name in keyof T as Exclude<Name, Taken>]-?: Output<T[Name]>;
};

/** The arguments of the constructor of any of Pulumi's three base classes. */
type BaseArguments = [
  type: string,
  name: string,
  inputs: Inputs,
  options: ResourceOptions,
  isRemote: boolean,
  packageReference: Promise<string> | undefined,
];

const PROVIDER_PREFIX = "pulumi:providers:";

export function customResource(
  name: string,
  args: object | undefined,
  options: ResourceOptions | undefined,
  registration: Registration,
  isRemote: boolean = false,
): BaseArguments {
  const { plugin, token, state = [], outputs = [] } = registration;
  announce(registration);
  const isProvider = token.startsWith(PROVIDER_PREFIX);
  const isLookup = options?.id && !isProvider;
  const inputs = isLookup ? pick(args, state) : inputsOf(registration, args, !options?.urn);
  return [
    isProvider ? token.slice(PROVIDER_PREFIX.length) : token,
    name,
    // Pulumi makes an `Output` for each key.
    { ...pick(undefined, outputs), ...inputs },
    withOwnOptions(registration, options),
    isRemote,
    plugin.register?.(),
  ];
}

/** A component that its provider constructs. */
export function remoteComponent(
  name: string,
  args: object | undefined,
  options: ResourceOptions | undefined,
  registration: Registration,
): BaseArguments {
  return customResource(name, args, options, registration, true);
}

/** It also knows the instances of the official SDK, and of another copy of this package. */
export function hasToken(value: unknown, token: string): boolean {
  return isObject(value) && value["__pulumiType"] === token;
}

function inputsOf(registration: Registration, args: object | undefined, isNew: boolean): Inputs {
  const { inputs = [], required = [], constants, defaults, secretInputs, json } = registration;
  const missing = required.find((name) => given(args, name) === undefined);
  if (missing !== undefined && isNew) throw new Error(`Missing required property '${missing}'`);

  return pick(args, inputs, (plain, name) => {
    const constant = entryOf(constants, name);
    if (constant !== undefined) return constant;
    const rule = entryOf(defaults, name);
    let value = filled(plain, rule);
    // The official SDKs leave out a secret that is empty, false or 0.
    if (secretInputs?.includes(name)) value = plain ? secret(value) : undefined;
    if (rule) value ??= defaultOf(rule);
    return json?.includes(name) ? output(value as object).apply(JSON.stringify) : value;
  });
}

function withOwnOptions(registration: Registration, options?: ResourceOptions): ResourceOptions {
  const { plugin, aliases, secretOutputs, replaceOnChanges } = registration;
  return mergeOptions(mergeOptions(optionsOf(plugin), options), {
    ...(aliases && { aliases: aliases.map((type) => ({ type })) }),
    ...(secretOutputs && { additionalSecretOutputs: secretOutputs }),
    ...(replaceOnChanges && { replaceOnChanges }),
  });
}
