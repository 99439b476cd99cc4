import { asset, output, secret } from "@pulumi/pulumi";

const PRIMITIVES = { string: "text", integer: 3, number: 1.5, boolean: true };
const MAX_DEPTH = 4;

/** Arguments for the properties of a schema: only the required ones, all, or all as Outputs. */
export function samplesOf(schema, properties = {}, required = [], canWait = true) {
  const objectOf = (members, needed, style, depth) =>
    Object.fromEntries(
      Object.entries(members ?? {})
        .filter(([name]) => name !== "__self__")
        .filter(([name, type]) => needed?.includes(name) || isWanted(type, style, depth))
        .map(([name, type]) => [name, valueOf(type, style, depth + 1)]),
    );
  // `objects` leaves out every optional scalar, which is where the defaults are.
  const isWanted = (type, style, depth) =>
    depth < MAX_DEPTH && style !== "least" && (style !== "objects" || targetOf(type)?.properties);
  const targetOf = ({ $ref }) => schema.types?.[decodeURIComponent($ref?.slice("#/types/".length))];

  function valueOf(type, style, depth) {
    const value = plainValueOf(type, style, depth);
    if (style !== "outputs" || type.plain) return value;
    return [Promise.resolve.bind(Promise), output, secret][depth % 3](value);
  }

  function plainValueOf(type, style, depth) {
    const target = targetOf(type);
    if (type.oneOf) return plainValueOf(type.oneOf[0], style, depth);
    if (target?.enum) return target.enum.at(-1).value;
    if (target) return objectOf(target.properties, target.required, style, depth);
    if (type.$ref === "pulumi.json#/Asset") return new asset.StringAsset("text");
    if (type.$ref === "pulumi.json#/Archive") return new asset.FileArchive(".");
    if (type.type === "array") return [valueOf(type.items, style, depth + 1)];
    if (type.type === "object" && !type.$ref) {
      return { key: valueOf(type.additionalProperties ?? { type: "string" }, style, depth + 1) };
    }
    return PRIMITIVES[type.type] ?? "any";
  }

  const styles = ["least", "objects", "all", ...(canWait ? ["outputs"] : [])];
  return new Map([
    ["nothing", () => ({})],
    ...styles.map((style) => [style, () => objectOf(properties, required, style, 0)]),
    ["an unknown property", () => ({ ...objectOf(properties, required, "least", 0), unknown: 1 })],
  ]);
}

/** A value for each variable that a default reads. */
export function environmentOf(schema) {
  const environment = {};
  JSON.stringify(schema, (_, value) => {
    for (const name of value?.defaultInfo?.environment ?? []) {
      environment[name] = { boolean: "true", integer: "7", number: "7.5" }[value.type] ?? name;
    }
    return value;
  });
  return environment;
}
