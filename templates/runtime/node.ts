import { TESTS, textLimitsOf, type Keyword, type TextLimits } from "./constraints.js";
import type { Description, Guard, Primitive, Shape } from "./shape.js";
import type { Fields } from "./values.js";

type NodeKind = Primitive | "unread" | "object" | "array" | "enum" | "union" | "wrapper";

/** A shape laid out for checking. All nodes have the same fields, which keeps engines fast. */
export interface Node {
  kind: NodeKind;
  /** A guard's description is not built before its first use, so that types can be cyclic. */
  describe: () => Shape;
  description: Description;
  /** An array's items, an object's undeclared fields, or what a wrapper wraps. */
  inner: Node | undefined;
  /** A union's members, or a tuple's first items. */
  members: Node[];
  fields: Map<string, Field> | undefined;
  /** The field that came first in the last object that was checked. */
  next: Field | undefined;
  requiredCount: number;
  values: Set<unknown> | undefined;
  rules: Rule[] | undefined;
  text: TextLimits | undefined;
  /** Any string within its limits passes. */
  takesText: boolean;
  /** The one string that it takes, if that is all there is to it. */
  constant: string | undefined;
  /** An object's fields are all there is to it. */
  hasOnlyFields: boolean;
}

export interface Field {
  name: string;
  node: Node;
  /** 1 or 0, to be summed. */
  required: number;
  /** The field that followed it in the last object that was checked. */
  next: Field | undefined;
}

export interface Rule {
  /** Names the rule in an issue. One without a keyword has the shapes within it report instead. */
  keyword?: RuleKeyword;
  limit?: unknown;
  test(value: unknown, limit: unknown, node: Node, depth: number, run: Run): boolean;
}

export type RuleKeyword =
  | Keyword
  | "unique"
  | "equals"
  | "instanceOf"
  | "anyOf"
  | "oneOf"
  | "not"
  | "contains"
  | "propertyNames";

export interface Run {
  /** Undeclared fields pass. */
  tolerant: boolean;
  /** With a reporter, a check goes on after a fault, and its own verdict means nothing. */
  reporter?: Reporter;
  /** The same run without the reporter. */
  quiet: Run;
}

/**
 * Hears why a node refuses a value. Children are always checked without one, and only those that
 * fail are handed to it, so a guard never pays for paths or messages.
 */
export interface Reporter {
  mismatch(node: Node, value: unknown): void;
  child(key: string | number, node: Node, value: unknown): void;
  unknownField(key: string, node: Node): void;
  missingFields(node: Node, value: Fields): void;
  union(node: Node, value: unknown, matches: number): void;
  broken(keyword: RuleKeyword, limit: unknown, value: unknown): void;
}

const primitives: Map<Shape, Node> = /* @__PURE__ */ new Map();
const descriptions: WeakMap<Description, Node> = /* @__PURE__ */ new WeakMap();

/** A guard carries its node out of sight of its type. */
type GuardWithNode = Guard<unknown> & { node: Node };

export function nodeOf(shape: Shape): Node {
  if (typeof shape === "function") return (shape as GuardWithNode).node;
  const known = (typeof shape === "object" ? descriptions : primitives) as Map<Shape, Node>;
  let node = known.get(shape);
  if (!node) known.set(shape, (node = unreadNode(() => shape)));
  return node;
}

export function unreadNode(describe: () => Shape): Node {
  return {
    kind: "unread",
    describe,
    description: {},
    inner: undefined,
    members: [],
    fields: undefined,
    next: undefined,
    requiredCount: 0,
    values: undefined,
    rules: undefined,
    text: undefined,
    takesText: false,
    constant: undefined,
    hasOnlyFields: false,
  };
}

/** Fills in a node, one level deep. */
export function read(node: Node): Node {
  if (node.kind !== "unread") return node;
  const shape = node.describe();
  const description = (node.description = typeof shape === "object" ? shape : { type: shape });
  const { nullable, input, ...rest } = description;
  if (nullable || input) {
    node.kind = "wrapper";
    node.inner = nodeOf(rest);
    return node;
  }

  const { type, fields, required = [], others, items, union, prefix, also = [] } = description;
  const inner = typeof type === "function" ? type : (items ?? others);
  node.inner = inner && nodeOf(inner);
  node.members = (union ?? prefix ?? []).map(nodeOf);
  if (fields || others) {
    node.kind = "object";
    node.fields = fields && new Map();
    for (const [name, field] of Object.entries((fields ?? {}) as Record<string, Shape>)) {
      node.fields!.set(name, { name, node: nodeOf(field), required: 0, next: undefined });
    }
    for (const name of required) node.fields!.get(name)!.required = 1;
    node.requiredCount = required.length;
  } else if (description.enum || "const" in description) {
    node.kind = "enum";
    node.values = new Set(Object.values(description.enum ?? [description.const]));
  } else if (typeof type === "function") node.kind = "wrapper";
  else node.kind = items ? "array" : union ? "union" : (type ?? "defined");

  const rules = [...also] as Rule[];
  for (const [keyword, limit] of Object.entries(description) as [keyof typeof TESTS, unknown][]) {
    if (TESTS[keyword]) rules.push({ keyword, limit, test: TESTS[keyword] as Rule["test"] });
  }
  node.text = textLimitsOf(description);
  const takesStrings = type === "string" || (!description.exclusive && union?.includes("string"));
  if (rules.length > 0) node.rules = rules;
  else if (fields) node.hasOnlyFields = true;
  else if (takesStrings) node.takesText = true;
  else if (typeof description.const === "string" && !node.text) node.constant = description.const;
  return node;
}
