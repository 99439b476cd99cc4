import { InputError } from "../../errors.js";
import type { Module } from "../../model/api.js";
import type { Resource } from "../../model/pulumi.js";
import type { Property, Type } from "../../model/type.js";
import { resolverOf, type Resolve } from "../../model/walk.js";
import { letters } from "./tokens.js";

const MAX_STEPS = 100_000;

/**
 * Gives each resource its `replaceOnChanges` paths in wire names. A schema flags the properties;
 * Python lists the paths, in its own spelling until 2025.
 */
export function settleReplacements(modules: Module[]): void {
  const resolve = resolverOf({ modules });
  const leadsToFlag = flagFinder(resolve);
  for (const resource of modules.flatMap(({ resources }) => resources)) {
    const { type } = resolve(resource.outputs)!;
    const paths =
      resource.replaceOnChanges?.map((path) => inWireNames(path, type, resolve)) ??
      flaggedPaths(resource, leadsToFlag, resolve);
    if (paths.length > 0) resource.replaceOnChanges = paths.sort();
  }
}

/** The properties of an object, or of the objects in an array or map. */
function propertiesWithin(type: Type | undefined, resolve: Resolve): Property[] {
  if (type?.kind === "array") return propertiesWithin(type.items, resolve);
  if (type?.kind === "reference") return propertiesWithin(resolve(type)?.type, resolve);
  if (type?.kind !== "object") return [];
  return type.additional ? propertiesWithin(type.additional, resolve) : type.properties;
}

function inWireNames(path: string, root: Type, resolve: Resolve): string {
  let type: Type | undefined = root;
  return path.replace(/[^.[\]*]+/g, (segment) => {
    const properties = propertiesWithin(type, resolve);
    const property =
      properties.find(({ name }) => name === segment) ??
      properties.find(({ name }) => letters(name) === letters(segment));
    type = property?.type;
    return property?.name ?? segment;
  });
}

function flagFinder(resolve: Resolve): (properties: Property[]) => boolean {
  const known = new Map<Property[], boolean>();
  return (start) => {
    const seen = new Set([start]);
    for (const properties of seen) {
      if (known.get(properties) === false) continue;
      if (known.get(properties) || properties.some((property) => property.replaceOnChanges)) {
        known.set(start, true);
        return true;
      }
      for (const { type } of properties) {
        const inner = propertiesWithin(type, resolve);
        if (inner.length > 0) seen.add(inner);
      }
    }
    for (const properties of seen) known.set(properties, false);
    return false;
  };
}

function flaggedPaths(
  { outputs, token }: Resource,
  leadsToFlag: (properties: Property[]) => boolean,
  resolve: Resolve,
): string[] {
  const paths: string[] = [];
  const root = propertiesWithin(resolve(outputs)!.type, resolve);
  const steps = [{ prefix: "", properties: root, outer: [root] }];
  for (const { prefix, properties, outer } of steps) {
    if (steps.length > MAX_STEPS) {
      throw new InputError(`${token} has over ${MAX_STEPS} paths to a replaceOnChanges property`);
    }
    for (const { name, type, replaceOnChanges } of properties) {
      const isMap = type.kind === "object" && type.additional;
      const path = prefix + name + (type.kind === "array" ? "[*]" : isMap ? ".*" : "");
      const inner = propertiesWithin(type, resolve);
      if (replaceOnChanges) paths.push(path);
      else if (inner.length > 0 && !outer.includes(inner) && leadsToFlag(inner)) {
        steps.push({ prefix: `${path}.`, properties: inner, outer: [...outer, inner] });
      }
    }
  }
  return paths;
}
