import { nodeOf, read, type Constraint, type Node } from "./node.js";
import type { Shape } from "./shape.js";
import {
  classOf,
  isInstance,
  isObject,
  isPending,
  keysOf,
  MAX_DEPTH,
  TOO_DEEP,
  type Fields,
} from "./values.js";

/**
 * Hears why a node refuses a value. Children are always checked without one, and only those that
 * fail are handed to it, so a guard never pays for paths or messages.
 */
export interface Reporter {
  mismatch(node: Node, value: unknown): void;
  child(key: string | number, node: Node, value: unknown): void;
  unknownField(key: string, node: Node): void;
  missingFields(node: Node, value: Fields): void;
  broken(constraint: Constraint, value: unknown): void;
  branches(keyword: BranchKeyword, node: Node, value: unknown, matches?: number): void;
}

export type BranchKeyword = "union" | "anyOf" | "oneOf" | "not" | "contains" | "propertyNames";

const { hasOwnProperty } = Object.prototype;

/** The one validator. `tolerant` lets undeclared fields pass. */
export function check(
  node: Node,
  value: unknown,
  depth: number,
  tolerant: boolean,
  reporter?: Reporter,
): boolean {
  if (++depth > MAX_DEPTH) throw TOO_DEEP;
  let fits = true;
  let valid = true;
  switch (node.kind) {
    case "string":
      fits = typeof value === "string";
      break;
    case "object":
      if (isObject(value)) valid = checkFields(node, value, depth, tolerant, reporter);
      else fits = node.description.loose === true;
      break;
    case "array":
      if (Array.isArray(value)) valid = checkItems(node, value, depth, tolerant, reporter);
      else fits = node.description.loose === true;
      break;
    case "enum":
      fits = node.values!.has(value);
      break;
    case "boolean":
      fits = typeof value === "boolean";
      break;
    case "integer":
      fits = Number.isInteger(value) && Math.abs(value as number) < 2 ** 63;
      break;
    case "number":
      fits = Number.isFinite(value);
      break;
    case "union": {
      const { exclusive } = node.description;
      const matches = countMatches(node.members, value, depth, tolerant, exclusive ? 2 : 1);
      fits = matches === 1;
      if (!fits) return fail(reporter?.branches("union", node, value, matches));
      break;
    }
    case "wrapper":
      if (value === null ? node.description.nullable : node.description.input && isPending(value))
        return true;
      valid = check(node.inner!, value, depth, tolerant, reporter);
      break;
    case "json":
      fits = value !== undefined;
      valid = checkJson(node, value, depth, tolerant, reporter);
      break;
    case "defined":
      fits = value !== undefined;
      break;
    case "null":
      fits = value === null;
      break;
    case "never":
      fits = false;
      break;
    case "unread":
      return check(read(node), value, depth - 1, tolerant, reporter);
  }
  if (!fits) return fail(reporter?.mismatch(node, value));
  if (!valid && !reporter) return false;
  if (node.constraints) {
    for (const constraint of node.constraints) {
      if (!constraint.test(value, constraint.limit)) {
        valid = fail(reporter?.broken(constraint, value));
      }
    }
  }
  return (!node.hasBranches || checkBranches(node, value, depth, tolerant, reporter)) && valid;
}

function fail(_reported: void): false {
  return false;
}

// Walking the keys that are present is far faster on varied objects than reading each declared one.
function checkFields(
  node: Node,
  value: Fields,
  depth: number,
  tolerant: boolean,
  reporter?: Reporter,
): boolean {
  let valid = true;
  let empty = true;
  let required = 0;
  for (const key in value) {
    const item = value[key];
    if (item === undefined || !hasOwnProperty.call(value, key)) continue;
    empty = false;
    const field = node.fields!.get(key);
    let child = field ? field.node : node.inner;
    if (field) required += field.required;
    let matched = false;
    if (node.patternFields) {
      for (const [pattern, patternNode] of node.patternFields) {
        if (!pattern.test(key)) continue;
        matched = true;
        if (!check(patternNode, item, depth, tolerant)) {
          valid = fail(reporter?.child(key, patternNode, item));
        }
      }
      if (matched && !field) child = nodeOf("defined");
    }
    if (child ? check(child, item, depth, tolerant) : tolerant) continue;
    if (!reporter) return false;
    valid = fail(child ? reporter.child(key, child, item) : reporter.unknownField(key, node));
  }
  // A date, a promise or a `Map` has no keys either.
  if (empty && classOf(value) !== "Object") return fail(reporter?.mismatch(node, value));
  return required < node.requiredCount ? fail(reporter?.missingFields(node, value)) : valid;
}

function checkItems(
  node: Node,
  items: unknown[],
  depth: number,
  tolerant: boolean,
  reporter?: Reporter,
): boolean {
  const { members, inner } = node;
  let valid = true;
  for (let index = 0; index < items.length; index++) {
    const child = index < members.length ? members[index]! : inner!;
    if (check(child, items[index], depth, tolerant)) continue;
    if (!reporter) return false;
    valid = fail(reporter.child(index, child, items[index]));
  }
  return valid;
}

/** Descends through plain data only: under Pulumi, `any` may hold a resource or an `Output`. */
function checkJson(
  node: Node,
  value: unknown,
  depth: number,
  tolerant: boolean,
  reporter?: Reporter,
): boolean {
  if (typeof value !== "object" || value === null) return true;
  const isList = Array.isArray(value);
  if (!isList && isInstance(value)) return true;
  const { fieldless } = node.description;
  const child = fieldless ? node : nodeOf("json");
  let valid = true;
  for (const key of keysOf(value as Fields)) {
    const item = (value as Fields)[key];
    if (fieldless && !isList && !tolerant) valid = fail(reporter?.unknownField(key, node));
    else if (!check(child, item, depth, tolerant)) valid = fail(reporter?.child(+key, child, item));
  }
  return valid;
}

function countMatches(
  nodes: Node[],
  value: unknown,
  depth: number,
  tolerant: boolean,
  enough: number,
): number {
  let matches = 0;
  for (const node of nodes) if (check(node, value, depth, tolerant) && ++matches === enough) break;
  return matches;
}

function checkBranches(
  node: Node,
  value: unknown,
  depth: number,
  tolerant: boolean,
  reporter?: Reporter,
): boolean {
  const { allOf, anyOf, oneOf, not, conditions, contains, propertyNames } = node.description;
  for (const [key, fallback] of node.description.defaults ?? []) {
    if (isObject(value) && !keysOf(value).includes(key)) value = { ...value, [key]: fallback };
  }
  const passes = (shape: Shape, subject: unknown, listener?: Reporter): boolean =>
    check(nodeOf(shape), subject, depth + 1, tolerant, listener);
  let valid = true;
  const refuse = (keyword: BranchKeyword, subject: unknown, matches?: number): void => {
    valid = fail(reporter?.branches(keyword, node, subject, matches));
  };

  for (const shape of allOf ?? []) valid = passes(shape, value, reporter) && valid;
  for (const condition of conditions ?? []) {
    const shape = passes(condition.if, value) ? condition.then : condition.else;
    if (shape) valid = passes(shape, value, reporter) && valid;
  }
  if (anyOf && !anyOf.some((shape) => passes(shape, value))) refuse("anyOf", value, 0);
  const matches = oneOf ? countMatches(oneOf.map(nodeOf), value, depth + 1, tolerant, 2) : 1;
  if (matches !== 1) refuse("oneOf", value, matches);
  if (not && passes(not, value)) refuse("not", value);
  if (contains && Array.isArray(value) && !value.some((item) => passes(contains, item))) {
    refuse("contains", value);
  }
  if (propertyNames && isObject(value)) {
    for (const key of keysOf(value)) if (!passes(propertyNames, key)) refuse("propertyNames", key);
  }
  return valid;
}
