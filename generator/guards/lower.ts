import type { Rule } from "../../templates/runtime/node.js";
import type * as rules from "../../templates/runtime/rules.js";
import type { Description, Pattern, Shape } from "../../templates/runtime/shape.js";
import { closeEnum } from "../model/open-enums.js";
import type { DeclarationId, Type, TypeOf } from "../model/type.js";
import type { Resolve } from "../model/walk.js";
import type { Settings } from "../settings.js";

export type GuardSettings = Pick<Settings, "pulumi" | "closedEnums">;

type Rules = Omit<typeof rules, "firstDuplicate">;

/** Supplies the parts of a description that are not data: live values, or the code for them. */
export interface Linker {
  resolve: Resolve;
  settings: GuardSettings;
  guard(id: DeclarationId): NonNullable<Description["type"]>;
  /** A call to one of the runtime's rules. */
  call<Name extends keyof Rules>(
    name: Name,
    ...args: Parameters<Rules[Name]>
  ): ReturnType<Rules[Name]>;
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
        return type.fieldless ? { also: [this.linker.call("fieldless")] } : { type: this.anything };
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
        return { also: [this.linker.call("allOf", ...type.members.map(this.shape))] };
      case "array":
        return this.array(type);
      case "object":
        return this.object(type);
    }
  }

  private opaque({ what, resource }: TypeOf<"opaque">): Description {
    const { settings, call } = this.linker;
    if (!settings.pulumi) return { type: "defined" };
    if (what === "asset") return { also: [call("instanceOf", "Asset", "Archive")] };
    if (what === "archive") return { also: [call("instanceOf", "Archive")] };
    return resource ? { also: [call("instanceOf", "Resource")] } : { type: "defined" };
  }

  private array(type: TypeOf<"array">): Description {
    const description: Description = { items: this.shape(type.items) };
    if (type.prefix) description.prefix = type.prefix.map(this.shape);
    if (type.minItems !== undefined) description.minItems = type.minItems;
    if (type.maxItems !== undefined) description.maxItems = type.maxItems;
    if (type.listType) {
      const keys = this.keysWithDefaults(type.items, type.listMapKeys ?? []);
      add(description, this.linker.call("unique", ...keys));
    }
    if (type.contains) add(description, this.linker.call("contains", this.branch(type.contains)));
    if (type.loose) description.loose = true;
    return description;
  }

  // The API server compares a list's keys after it has applied their defaults.
  private keysWithDefaults(items: Type, keys: string[]): rules.ListKey[] {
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
    const others = additional ? this.shape(additional) : tolerant && "defined";
    if (type.patternProperties) {
      const patterns = type.patternProperties.flatMap((entry): [Pattern, Shape][] => {
        const pattern = this.linker.pattern(entry.pattern);
        return pattern ? [[pattern, this.shape(entry.type)]] : [];
      });
      description.others = "defined";
      add(description, this.linker.call("patternFields", patterns, others));
    } else if (others) description.others = others;
    if (type.propertyNames) {
      add(description, this.linker.call("propertyNames", this.branch(type.propertyNames)));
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
    if (type.allowed) add(description, this.linker.call("equals", type.allowed));
  }

  private addBranches(description: Description, type: Type): void {
    const { allOf, anyOf, oneOf, not, conditions } = type;
    if (!(allOf ?? anyOf ?? oneOf ?? not ?? conditions)) return;
    const { call } = this.linker;
    const branches: Rule[] = [];
    if (allOf) branches.push(call("allOf", ...allOf.map(this.branch)));
    if (anyOf) branches.push(call("anyOf", ...anyOf.map(this.branch)));
    if (oneOf) branches.push(call("oneOf", ...oneOf.map(this.branch)));
    if (not) branches.push(call("not", this.branch(not)));
    for (const { if: condition, then, else: otherwise } of conditions ?? []) {
      const consequence = then ? this.branch(then) : "defined";
      branches.push(
        call("when", this.branch(condition), consequence, otherwise && this.branch(otherwise)),
      );
    }

    if (type.kind !== "object" || !type.filledIn) return add(description, ...branches);
    const filledIn = type.properties.filter(({ name }) => type.filledIn!.includes(name));
    const defaults = filledIn.map(({ name, type: field }): [string, unknown] => [
      name,
      field.default,
    ]);
    add(description, call("withDefaults", defaults, ...branches));
  }

  private readonly branch = (type: Type): Shape => {
    const names = fieldsAskedFor(type);
    return names
      ? this.linker.call("has", ...names)
      : new Lowering(this.linker, "defined").shape(type);
  };
}

function add(description: Description, ...further: Rule[]): void {
  (description.also ??= []).push(...further);
}

/** The names in a branch that only says `required`, as most do. */
function fieldsAskedFor(type: Type): string[] | undefined {
  if (type.kind !== "object") return undefined;
  const { kind: _, properties, additional, loose, ...rest } = type;
  const isAnything = (inner: Type | undefined): boolean =>
    inner?.kind === "unknown" && Object.keys(inner).length === 1;
  const isPlain = loose && isAnything(additional) && Object.keys(rest).length === 0;
  const onlyAsks = properties.every((property) => property.required && isAnything(property.type));
  return isPlain && onlyAsks ? properties.map(({ name }) => name) : undefined;
}
