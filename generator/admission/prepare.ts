// What the API server does to an object before it validates it: it drops nulls and applies defaults.
import { isJsonObject, type Json, type JsonObject } from "../model/json.js";
import type { Type, TypeOf } from "../model/type.js";
import { forEachChild, type Resolve } from "../model/walk.js";
import { translatePattern } from "../patterns/translate.js";
import { decodeMetadata } from "./metadata.js";
import { fieldsOf, shapeOf } from "./shapes.js";
import { issueAt, type AdmissionIssue, type Segments } from "./verdict.js";

/** A prepared value, with its type and its place in the document. */
export interface Site {
  type: Type;
  value: Json;
  segments: Segments;
}

export interface Prepared {
  value: Json;
  /** Where CEL rules apply. */
  ruled: Site[];
  embedded: Site[];
  /** Where `multipleOf` applies. */
  multiples: Site[];
  unchecked: AdmissionIssue[];
}

/** It leaves `document` as it is, and shares with it whatever needs no change. */
export function prepare(type: Type, document: Json, resolve: Resolve): Prepared {
  const preparation = new Preparation(resolve);
  const value = preparation.visit(type, document);
  const { ruled, embedded, multiples, unchecked } = preparation;
  return { value, ruled, embedded, multiples, unchecked };
}

class Preparation {
  readonly ruled: Site[] = [];
  readonly embedded: Site[] = [];
  readonly multiples: Site[] = [];
  readonly unchecked: AdmissionIssue[] = [];
  private readonly path: Segments = [];
  /** The defaults that are being filled in. In a recursive schema, one may lead to itself. */
  private readonly filling = new Set<Type>();
  private readonly resolve: Resolve;

  constructor(resolve: Resolve) {
    this.resolve = resolve;
  }

  visit(type: Type, given: Json): Json {
    if (given === null) return null;
    const decoded = type.embedded && isJsonObject(given) ? decodeMetadata(given) : given;
    const value = this.visitShape(type, decoded);
    if (type.allOf) for (const branch of type.allOf) this.visit(branch, value);
    if (type.rules) this.ruled.push({ type, value, segments: [...this.path] });
    if (type.embedded) this.embedded.push({ type, value, segments: [...this.path] });
    if (type.multipleOf) this.multiples.push({ type, value, segments: [...this.path] });
    if (type.anyOf || type.oneOf || type.not || type.conditions) {
      const conditional = type.conditions?.flatMap((condition) =>
        Object.values<Type>({ ...condition }),
      );
      this.passOver([type.anyOf, type.oneOf, type.not, conditional].flatMap((each) => each ?? []));
    }
    if (type.pattern !== undefined && typeof value === "string") {
      const translation = translatePattern(type.pattern);
      if (translation.engine === "none")
        this.skip(`the pattern ${type.pattern}`, translation.reason);
    }
    return value;
  }

  private visitShape(type: Type, value: Json): Json {
    switch (type.kind) {
      case "reference":
        return this.visit(this.resolve(type)!.type, value);
      case "object":
        return isJsonObject(value) ? this.visitFields(type, value) : value;
      case "array":
        return Array.isArray(value) ? this.visitItems(type, value) : value;
      case "intersection":
        return type.members.reduce((result, member) => this.visit(member, result), value);
      case "union": {
        const members = type.members.filter((member) =>
          mayHold(shapeOf(member, this.resolve), value),
        );
        if (members.length === 1) return this.visit(members[0]!, value);
        this.passOver(members);
        return value;
      }
      case "string":
      case "number":
      case "integer":
      case "boolean":
      case "null":
      case "never":
      case "unknown":
      case "literal":
      case "enum":
      case "opaque":
        return value;
    }
  }

  private visitFields(type: TypeOf<"object">, given: JsonObject): JsonObject {
    const { byName, defaulted } = fieldsOf(type);
    // A null in a field that is merely preserved stays.
    const others =
      type.additional?.kind === "unknown" && !type.additional.rules ? undefined : type.additional;
    let result = given;
    for (const name in given) {
      const field = byName.get(name) ?? others;
      if (!field) continue;
      const item = this.child(name, field, given[name]!);
      if (item === given[name]) continue;
      if (result === given) result = { ...given };
      if (item === undefined) delete result[name];
      else result[name] = item;
    }
    for (const { name, type: field } of defaulted) {
      const item = Object.hasOwn(given, name) ? undefined : this.child(name, field, undefined);
      if (item !== undefined) result = { ...result, [name]: item };
    }
    return result;
  }

  private visitItems({ items, prefix }: TypeOf<"array">, given: Json[]): Json[] {
    const result = given.map(
      (item, index) => this.child(index, prefix?.[index] ?? items, item) ?? null,
    );
    return result.every((item, index) => item === given[index]) ? given : result;
  }

  /** Nothing, where the child is left out. */
  private child(key: string | number, type: Type, given: Json | undefined): Json | undefined {
    if (given === null && this.keepsNull(type)) return null;
    const isFilled = given === null || given === undefined;
    if (isFilled && (type.default === undefined || this.filling.has(type))) return undefined;
    if (isFilled) this.filling.add(type);
    this.path.push(key);
    const value = this.visit(type, given ?? type.default!);
    this.path.pop();
    if (isFilled) this.filling.delete(type);
    return value;
  }

  private keepsNull(type: Type): boolean {
    if (type.nullable || type.nullRefused || type.kind === "null") return true;
    if (type.kind === "reference") return this.keepsNull(this.resolve(type)!.type);
    if (type.kind === "union") return type.members.some((member) => this.keepsNull(member));
    return type.kind === "intersection" && type.members.every((member) => this.keepsNull(member));
  }

  /** A CRD cannot have rules in alternatives, but a bare schema can. */
  private passOver(alternatives: Type[]): void {
    for (const alternative of alternatives) {
      for (const rule of rulesWithin(alternative, this.resolve)) {
        this.skip(`the rule ${rule}`, "it stands in one of several alternatives");
      }
    }
  }

  private skip(what: string, reason: string): void {
    this.unchecked.push(issueAt([...this.path], "unchecked", `${what} was not checked: ${reason}`));
  }
}

function mayHold({ kind }: Type, value: Json): boolean {
  if (kind === "object") return isJsonObject(value);
  if (kind === "array") return Array.isArray(value);
  if (kind === "integer" || kind === "number") return typeof value === "number";
  if (kind === "string" || kind === "boolean") return typeof value === kind;
  return kind === "enum" || kind === "literal" ? typeof value !== "object" : true;
}

const nestedRules = new WeakMap<Type, string[]>();

function rulesWithin(root: Type, resolve: Resolve): string[] {
  if (!nestedRules.has(root)) {
    const types = new Set([root]);
    for (const type of types) {
      if (type.kind === "reference") types.add(resolve(type)!.type);
      forEachChild(type, (child) => types.add(child));
    }
    nestedRules.set(
      root,
      [...types].flatMap(({ rules = [] }) => rules.map(({ rule }) => rule)),
    );
  }
  return nestedRules.get(root)!;
}
