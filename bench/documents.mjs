// Reads inputs without the product's help, for the peers and for setting rows up.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { CORE_SCHEMA, dump, loadAll, types } from "js-yaml";

export function filesIn(path, pattern = /\.(?:ya?ml|json)$/) {
  if (statSync(path).isFile()) return [path];
  const names = readdirSync(path, { recursive: true }).filter((name) => pattern.test(name));
  return names.sort().map((name) => join(path, name));
}

const schema = CORE_SCHEMA.extend({ implicit: [types.merge] });

export function documentsIn(path) {
  const read = (file) => loadAll(readFileSync(file, "utf8"), null, { schema, json: true });
  return filesIn(path).flatMap(read).filter(Boolean);
}

export const crdsIn = (path) =>
  documentsIn(path).filter(({ kind }) => kind === "CustomResourceDefinition");

/** Each served version of each CRD. */
export function kindsIn(path) {
  return crdsIn(path).flatMap(({ spec: { group, names, versions } }) =>
    versions
      .filter(({ served }) => served)
      .map(({ name, schema }) => ({
        apiVersion: `${group}/${name}`,
        kind: names.kind,
        schema: schema.openAPIV3Schema,
      })),
  );
}

export function toYaml(documents) {
  return documents.map((value) => dump(value, { noRefs: true, lineWidth: -1 })).join("---\n");
}
