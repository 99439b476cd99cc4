import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import fg from "fast-glob";
import { generate, type GenerateOptions } from "../../generator/index.js";
import { scratch } from "./scratch.js";

/** Generates the package `sample` from files, which are also its sources unless others are named. */
export async function generateFrom(
  files: Parameters<typeof scratch>[0],
  options: GenerateOptions = {},
) {
  const cwd = scratch(files);
  const defaults = { cwd, sources: Object.keys(files!), out: "sample" };
  const result = await generate({ ...defaults, ...options });
  return {
    ...result,
    cwd,
    read: (path: string) => readFileSync(join(result.out, path), "utf8"),
    load: (subpath = "") => loadFrom(result.out, subpath),
  };
}

/** Loads a subpath of a package through its `exports`, as Node does. */
export function loadFrom(folder: string, subpath = "") {
  const require = createRequire(join(folder, "package.json"));
  const { name } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return require(subpath ? `${name}/${subpath}` : name);
}

/** The text of every file in a folder, by path. */
export function contentsOf(folder: string, glob = "**") {
  const paths = fg.sync(glob, { cwd: folder, dot: true }).sort();
  return Object.fromEntries(paths.map((path) => [path, readFileSync(join(folder, path), "utf8")]));
}

export const CRD_MODULE = "example.com/v1";

/** A CRD in `CRD_MODULE` whose `spec` has these properties. */
export function crdWith(properties: object, kind = "Widget", version: object = {}) {
  const spec = { type: "object", properties };
  const schema = { openAPIV3Schema: { type: "object", properties: { spec } } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    spec: {
      group: "example.com",
      scope: "Namespaced",
      names: { kind, plural: `${kind.toLowerCase()}s` },
      versions: [{ name: "v1", served: true, storage: true, schema, ...version }],
    },
  };
}
