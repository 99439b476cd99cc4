import { log, runtime } from "@pulumi/pulumi";
import type { Inputs, InvokeOptions, InvokeOutputOptions, Output, Resource } from "@pulumi/pulumi";
import { entryOf, filled, optionsOf, pick, type Defaults, type Plugin } from "./pulumi-inputs.js";
import { expectResources, type ResourceClass } from "./pulumi-references.js";

/** What resources, functions and methods have in common. */
export interface Call {
  plugin: Plugin;
  token: string;
  inputs?: string[];
  defaults?: Defaults;
  /** The warning to log at each use. */
  deprecated?: string;
  /** The classes of the resources that it can return. */
  returns?: ResourceClass[];
  /** The caller gets the value of the response's one property. */
  single?: true;
}

export function announce({ deprecated, returns }: Call): void {
  if (deprecated) void log.warn(deprecated);
  expectResources(returns);
}

function inputsOf(call: Call, args: object | undefined): Inputs {
  announce(call);
  return pick(args, call.inputs ?? [], (value, name) =>
    filled(value, entryOf(call.defaults, name)),
  );
}

export function invoke<T>(call: Call, args?: object, options?: InvokeOptions): Promise<T> {
  const { plugin, token, single } = call;
  const send = single ? runtime.invokeSingle : runtime.invoke;
  const merged = { ...optionsOf(plugin), ...options };
  return send(token, inputsOf(call, args), merged, plugin.register?.());
}

export function invokeOutput<T>(
  call: Call,
  args?: object,
  options?: InvokeOutputOptions,
): Output<T> {
  const { plugin, token, single } = call;
  const send = single ? runtime.invokeSingleOutput : runtime.invokeOutput;
  const merged = { ...optionsOf(plugin), ...options };
  return send<T>(token, inputsOf(call, args), merged, plugin.register?.());
}

export function callMethod<T>(call: Call, resource: Resource, args?: object): Output<T> {
  const inputs = { __self__: resource, ...inputsOf(call, args) };
  const response = runtime.call<object>(call.token, inputs, resource, call.plugin.register?.());
  return (call.single ? response.apply((it) => Object.values(it)[0]) : response) as Output<T>;
}

/** What an `Output` holds but does not declare. The official SDKs read the same. */
interface OutputInternals<T> {
  promise(withUnknowns: boolean): Promise<T>;
  isKnown: Promise<boolean>;
  isSecret: Promise<boolean>;
}

export async function callPlainMethod<T>(
  call: Call,
  resource: Resource,
  args?: object,
): Promise<T> {
  const response = callMethod<T>(call, resource, args) as unknown as OutputInternals<T>;
  const value = await response.promise(true);
  if ((await response.isKnown) && !(await response.isSecret)) return value;
  throw new Error(
    `${call.token} must return a plain value, but its provider gave an unknown or secret one`,
  );
}
