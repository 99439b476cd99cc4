// ajv, set up for CRDs as a careful user would.
import Ajv from "ajv";
import addFormats from "ajv-formats";

/** JavaScript has no inline `(?i)`, on which ajv would fail to compile. */
function goRegExp(source, flags) {
  const ignoresCase = source.includes("(?i)");
  const plain = source.replaceAll("(?i)", "");
  try {
    return new RegExp(plain, flags + (ignoresCase ? "i" : ""));
  } catch {
    return new RegExp(plain, ignoresCase ? "i" : "");
  }
}
goRegExp.code = "new RegExp";

export function createAjv({ allErrors = false, code } = {}) {
  // The schemas are known to be valid, which saves it compiling the meta-schema.
  const options = { strict: false, validateSchema: false, meta: false, logger: false, allErrors };
  return addFormats(new Ajv({ ...options, code: { regExp: goRegExp, ...code } }));
}

/**
 * Makes a CRD's schema refuse unknown fields, as the API server does. It is changed in place.
 * A CRD does not describe `metadata`, so by default any object passes there.
 */
export function closed(root, metadata = { type: "object" }) {
  const implicit = { apiVersion: {}, kind: {} };
  root.properties = { ...implicit, ...root.properties };
  delete root.properties.metadata;
  close(root);
  root.properties.metadata = metadata;
  return root;
}

function close(schema) {
  if (typeof schema !== "object") return;
  const isOpen =
    schema["x-kubernetes-preserve-unknown-fields"] || schema["x-kubernetes-embedded-resource"];
  if (schema.properties && !isOpen) schema.additionalProperties ??= false;
  // ajv refuses OpenAPI's forms of these.
  if (!schema.type) delete schema.nullable;
  for (const [flag, bound] of Object.entries(EXCLUSIVE)) {
    if (schema[flag] === true) schema[flag] = schema[bound];
    else if (schema[flag] === false) delete schema[flag];
  }
  [schema.items, schema.additionalProperties, ...Object.values(schema.properties ?? {})].forEach(
    close,
  );
}

const EXCLUSIVE = { exclusiveMinimum: "minimum", exclusiveMaximum: "maximum" };

const fieldsOf = (type, names) => Object.fromEntries(names.split(" ").map((name) => [name, type]));
const text = { type: "string" };

/** The fields of `metadata` that a guard checks, but for the items of two lists. */
export const OBJECT_META = {
  type: "object",
  additionalProperties: false,
  properties: {
    ...fieldsOf(text, "name generateName namespace uid resourceVersion selfLink deletionTimestamp"),
    ...fieldsOf({ type: "integer" }, "generation deletionGracePeriodSeconds"),
    ...fieldsOf({ type: "object", additionalProperties: text }, "labels annotations"),
    ...fieldsOf({ type: "array" }, "ownerReferences managedFields"),
    finalizers: { type: "array", items: text },
    creationTimestamp: { ...text, nullable: true },
  },
};
