import { TESTS, type Keyword } from "./constraints.js";
import type { Description, Guard, Primitive, Shape } from "./shape.js";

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
  /** For an object with `patternFields`: what an undeclared key holds. */
  nodeForKey: ((key: string) => Node | undefined) | undefined;
  requiredCount: number;
  values: Set<unknown> | undefined;
  constraints: Constraint[];
  hasBranches: boolean;
  /** It has constraints or branches. */
  isLimited: boolean;
  takesAnyString: boolean;
  /** The one string that it takes, if that is all there is to it. */
  constant: string | undefined;
}

export interface Field {
  name: string;
  node: Node;
  /** 1 or 0, to be summed. */
  required: number;
  /** The field that followed it in the last object that was checked. */
  next: Field | undefined;
}

export interface Constraint {
  keyword: Keyword;
  limit: unknown;
  test(value: unknown, limit: unknown): boolean;
}

const BRANCHES = ["allOf", "anyOf", "oneOf", "not", "conditions", "contains", "propertyNames"];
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
    nodeForKey: undefined,
    requiredCount: 0,
    values: undefined,
    constraints: [],
    hasBranches: false,
    isLimited: false,
    takesAnyString: false,
    constant: undefined,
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

  const { type, fields, others, patternFields, items, union, prefix } = description;
  const inner = typeof type === "function" ? type : (items ?? others);
  node.inner = inner && nodeOf(inner);
  node.members = (union ?? prefix ?? []).map(nodeOf);
  if (fields || others) {
    node.kind = "object";
    if (fields || patternFields) readFields(node, description);
  } else if (description.enum || "const" in description) {
    node.kind = "enum";
    node.values = new Set(Object.values(description.enum ?? [description.const]));
  } else if (typeof type === "function") node.kind = "wrapper";
  else node.kind = items ? "array" : union ? "union" : (type ?? "defined");

  for (const [keyword, limit] of Object.entries(description) as [Keyword, unknown][]) {
    const test = TESTS[keyword] as Constraint["test"] | undefined;
    if (test) node.constraints.push({ keyword, limit, test });
    node.hasBranches ||= BRANCHES.includes(keyword);
  }
  node.isLimited = node.hasBranches || node.constraints.length > 0;
  if (!node.isLimited) {
    node.takesAnyString = type === "string";
    if (typeof description.const === "string") node.constant = description.const;
  }
  return node;
}

function readFields(node: Node, { fields, required = [], patternFields }: Description): void {
  // A key must meet its own shape and that of each pattern that it matches.
  const nodeFor = (key: string, ...allOf: Shape[]): Node | undefined => {
    for (const [pattern, shape] of patternFields ?? []) if (pattern.test(key)) allOf.push(shape);
    return allOf[0] ? nodeOf(allOf[1] ? { allOf } : allOf[0]) : node.inner;
  };
  node.fields = new Map();
  for (const [name, shape] of Object.entries((fields ?? {}) as Record<string, Shape>)) {
    node.fields.set(name, { name, node: nodeFor(name, shape)!, required: 0, next: undefined });
  }
  for (const name of required) node.fields.get(name)!.required = 1;
  node.requiredCount = required.length;
  if (patternFields) node.nodeForKey = nodeFor;
}
