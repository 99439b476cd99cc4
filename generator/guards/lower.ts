import type { Description, Pattern, Shape } from "../../templates/runtime/shape.js";
import { closeEnum } from "../model/open-enums.js";
import type { DeclarationId, Type, TypeOf } from "../model/type.js";
import type { Resolve } from "../model/walk.js";
import type { Settings } from "../settings.js";

export type GuardSettings = Pick<Settings, "pulumi" | "closedEnums">;

/** Supplies the parts of a description that are not data: live values, or the code for them. */
export interface Linker {
  resolve: Resolve;
  settings: GuardSettings;
  guard(id: DeclarationId): NonNullable<Description["type"]>;
  /** Nothing, where the pattern or format cannot be enforced. */
  pattern(pattern: string): Pattern | undefined;
  format(format: string): Description["format"];
}

const PLAIN_LIMITS = [
  "minLength",
  "maxLength",
  "minimum",
  "maximum",
  "exclusiveMinimum",
  "exclusiveMaximum",
  "multipleOf",
] as const;

/** The description that the guard runtime interprets. */
export function lower(type: Type, linker: Linker): Shape {
  return new Lowering(linker, "json").shape(type);
}

class Lowering {
  private readonly linker: Linker;
  /** A branch only looks again at a value that was walked already. */
  private readonly anything: "json" | "defined";

  constructor(linker: Linker, anything: "json" | "defined") {
    this.linker = linker;
    this.anything = anything;
  }

  readonly shape = (given: Type): Shape => {
    const { settings, resolve } = this.linker;
    const type = settings.closedEnums ? closeEnum(given, resolve) : given;
    const description = this.structure(type);
    this.addConstraints(description, type);
    this.addBranches(description, type);
    if (type.nullable || type.nullTolerated) description.nullable = true;
    if (type.input && settings.pulumi) description.input = true;
    for (const key in description) if (key !== "type") return description;
    return description.type!;
  };

  private structure(type: Type): Description {
    switch (type.kind) {
      case "string":
      case "number":
      case "integer":
      case "boolean":
      case "null":
      case "never":
        return { type: type.kind };
      case "unknown":
        return type.fieldless ? { type: "json", fieldless: true } : { type: this.anything };
      case "opaque":
        return this.opaque(type);
      case "literal":
        return { const: type.value };
      case "enum":
        return { enum: type.members.map(({ value }) => value) };
      case "reference":
        return { type: this.linker.guard(type) };
      case "union":
        return { union: type.members.map(this.shape), ...(type.exclusive && { exclusive: true }) };
      case "intersection":
        return { allOf: type.members.map(this.shape) };
      case "array":
        return this.array(type);
      case "object":
        return this.object(type);
    }
  }

  private opaque({ what, resource }: TypeOf<"opaque">): Description {
    if (!this.linker.settings.pulumi) return { type: "defined" };
    if (what === "asset") return { instanceOf: ["Asset", "Archive"] };
    if (what === "archive") return { instanceOf: ["Archive"] };
    return resource ? { instanceOf: ["Resource"] } : { type: "defined" };
  }

  private array(type: TypeOf<"array">): Description {
    const description: Description = { items: this.shape(type.items) };
    if (type.prefix) description.prefix = type.prefix.map(this.shape);
    if (type.contains) description.contains = this.branch(type.contains);
    if (type.minItems !== undefined) description.minItems = type.minItems;
    if (type.maxItems !== undefined) description.maxItems = type.maxItems;
    if (type.listType === "set") description.unique = true;
    if (type.listMapKeys) description.unique = this.keysWithDefaults(type.items, type.listMapKeys);
    if (type.loose) description.loose = true;
    return description;
  }

  // The API server compares a list's keys after it has applied their defaults.
  private keysWithDefaults(items: Type, keys: string[]): [string, unknown?][] {
    const item = items.kind === "reference" ? this.linker.resolve(items)?.type : items;
    const properties = item?.kind === "object" ? item.properties : [];
    return keys.map((key) => {
      const fallback = properties.find(({ name }) => name === key)?.type.default;
      return fallback === undefined ? [key] : [key, fallback];
    });
  }

  private object(type: TypeOf<"object">): Description {
    const description: Description = {};
    const { properties, additional, tolerant } = type;
    if (properties.length > 0 || !(additional || tolerant)) {
      // Without a prototype, `__proto__` is an ordinary key.
      const fields: Record<string, Shape> = Object.create(null);
      for (const property of properties) fields[property.name] = this.shape(property.type);
      description.fields = fields;
    }
    const required = properties.filter((property) => property.required).map(({ name }) => name);
    if (required.length > 0) description.required = required;
    if (additional || tolerant)
      description.others = additional ? this.shape(additional) : "defined";
    for (const entry of type.patternProperties ?? []) {
      const pattern = this.linker.pattern(entry.pattern);
      if (pattern) (description.patternFields ??= []).push([pattern, this.shape(entry.type)]);
    }
    if (type.propertyNames) description.propertyNames = this.branch(type.propertyNames);
    for (const { name, type: field } of type.filledIn ? properties : []) {
      if (type.filledIn!.includes(name)) (description.defaults ??= []).push([name, field.default]);
    }
    if (type.minProperties !== undefined) description.minProperties = type.minProperties;
    if (type.maxProperties !== undefined) description.maxProperties = type.maxProperties;
    if (type.loose) description.loose = true;
    return description;
  }

  private addConstraints(description: Description, type: Type): void {
    for (const keyword of PLAIN_LIMITS) {
      if (type[keyword] !== undefined) description[keyword] = type[keyword];
    }
    const pattern = type.pattern !== undefined && this.linker.pattern(type.pattern);
    if (pattern) description.pattern = pattern;
    const format = type.format !== undefined && this.linker.format(type.format);
    if (format) description.format = format;
    if (type.allowed) description.equals = type.allowed;
  }

  private addBranches(description: Description, type: Type): void {
    const { allOf, anyOf, oneOf, not, conditions } = type;
    if (allOf) description.allOf = [...(description.allOf ?? []), ...allOf.map(this.branch)];
    if (anyOf) description.anyOf = anyOf.map(this.branch);
    if (oneOf) description.oneOf = oneOf.map(this.branch);
    if (not) description.not = this.branch(not);
    if (conditions) {
      description.conditions = conditions.map((condition) => ({
        if: this.branch(condition.if),
        ...(condition.then && { then: this.branch(condition.then) }),
        ...(condition.else && { else: this.branch(condition.else) }),
      }));
    }
  }

  private readonly branch = (type: Type): Shape => new Lowering(this.linker, "defined").shape(type);
}
