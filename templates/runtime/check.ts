import { checkText } from "./constraints.js";
import { nodeOf, read, type Field, type Node, type Rule, type Run } from "./node.js";
import {
  isInstance,
  isObject,
  isPending,
  isRecord,
  MAX_DEPTH,
  TOO_DEEP,
  type Fields,
} from "./values.js";

export function quietRun(tolerant: boolean): Run {
  const run = { tolerant } as Run;
  return (run.quiet = run);
}

/**
 * The one validator. It and the loops below are kept small, and compare with `true` and `undefined`
 * outright, since both show in a guard's speed.
 */
export function check(node: Node, value: unknown, depth: number, run: Run): boolean {
  switch (node.kind) {
    case "object":
      if (!isObject(value)) return checkOtherType(node, value, depth, run);
      if (node.fields === undefined) {
        if (!checkValues(node, value, deeper(depth), run)) return false;
      } else if (!checkFields(node, value, deeper(depth), run)) return false;
      break;
    case "string":
      if (typeof value !== "string") return checkOtherType(node, value, depth, run);
      break;
    case "enum":
      if (!node.values!.has(value)) return checkOtherType(node, value, depth, run);
      break;
    case "array":
      if (!Array.isArray(value)) return checkOtherType(node, value, depth, run);
      if (!checkItems(node, value, deeper(depth), run)) return false;
      break;
    case "boolean":
      if (typeof value !== "boolean") return checkOtherType(node, value, depth, run);
      break;
    case "integer":
      if (!isInteger(value)) return checkOtherType(node, value, depth, run);
      break;
    case "defined":
      if (value === undefined) return checkOtherType(node, value, depth, run);
      break;
    default:
      return checkRareKind(node, value, deeper(depth), run);
  }
  return checkConstraints(node, value, depth, run);
}

export function deeper(depth: number): number {
  if (depth > MAX_DEPTH) throw TOO_DEEP;
  return depth + 1;
}

function isInteger(value: unknown): boolean {
  return Number.isInteger(value) && Math.abs(value as number) < 2 ** 63;
}

function checkOtherType(node: Node, value: unknown, depth: number, run: Run): boolean {
  if (node.description.loose) return checkConstraints(node, value, depth, run);
  run.reporter?.mismatch(node, value);
  return false;
}

/** Settles the commonest values, strings and constants, without the general check. */
function isPlainly(node: Node, value: unknown, run: Run): boolean {
  if (typeof value !== "string") return false;
  if (node.takesText === false) return node.constant !== undefined && node.constant === value;
  return node.text === undefined || checkText(node.text, value, run.quiet);
}

/** Checks what a key holds, and says whether to go on. No node means that it is not declared. */
export function checkChild(
  parent: Node,
  key: string | number,
  node: Node | undefined,
  value: unknown,
  depth: number,
  run: Run,
): boolean {
  if (node === undefined ? run.tolerant : check(node, value, depth, run.quiet)) return true;
  if (node) run.reporter?.child(key, node, value);
  else run.reporter?.unknownField(key as string, parent);
  return run.reporter !== undefined;
}

// Walking the keys that are present is far faster on varied objects than reading each declared one.
// V8 makes the `hasOwnProperty` test free inside `for in`, but only when it is spelt in full.
function checkFields(node: Node, value: Fields, depth: number, run: Run): boolean {
  let required = 0;
  let previous: Node | Field = node;
  for (const key in value) {
    if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
    const item = value[key];
    if (item === undefined) continue;
    // Keys tend to come in the order that they came in last time, which saves looking them up.
    let field: Field | undefined = previous.next;
    if (field === undefined || field.name !== key) {
      field = previous.next = node.fields!.get(key);
      if (field === undefined) {
        if (checkChild(node, key, node.inner, item, depth, run)) continue;
        return false;
      }
    }
    previous = field;
    required += field.required;
    const child = field.node;
    if (child.hasOnlyFields === true && isObject(item)) {
      if (checkFields(child, item, deeper(depth), run.quiet) === true) continue;
    } else if (isPlainly(child, item, run) || check(child, item, depth, run.quiet) === true) {
      continue;
    }
    if (!run.reporter) return false;
    run.reporter.child(key, child, item);
  }
  if (previous === node && !isRecord(value)) return checkOtherType(node, value, depth, run);
  if (required === node.requiredCount) return true;
  run.reporter?.missingFields(node, value);
  return run.reporter !== undefined;
}

// Maps have a loop of their own, because one large map would slow the loop above for good.
function checkValues(node: Node, value: Fields, depth: number, run: Run): boolean {
  let isEmpty = true;
  for (const key in value) {
    if (!Object.prototype.hasOwnProperty.call(value, key)) continue;
    const item = value[key];
    isEmpty = false;
    if (item === undefined || isPlainly(node.inner!, item, run)) continue;
    if (!checkChild(node, key, node.inner, item, depth, run)) return false;
  }
  return !isEmpty || isRecord(value) || checkOtherType(node, value, depth, run);
}

function checkItems(node: Node, items: unknown[], depth: number, run: Run): boolean {
  const { members, inner } = node;
  for (let index = 0; index < items.length; index++) {
    const child = index < members.length ? members[index]! : inner!;
    if (isPlainly(child, items[index], run)) continue;
    if (!checkChild(node, index, child, items[index], depth, run)) return false;
  }
  return true;
}

function checkRareKind(node: Node, value: unknown, depth: number, run: Run): boolean {
  const { kind, description } = node;
  if (kind === "unread") return check(read(node), value, depth - 1, run);
  if (kind === "wrapper") {
    if (value === null ? description.nullable : description.input && isPending(value)) return true;
    if (!check(node.inner!, value, depth, run)) return false;
  } else if (kind === "union") {
    const matches = countMatches(node.members, value, depth, run, description.exclusive ? 2 : 1);
    if (matches !== 1) {
      run.reporter?.union(node, value, matches);
      return false;
    }
  } else if (!isOfKind(kind, value)) {
    return checkOtherType(node, value, depth, run);
  } else if (kind === "json" && !checkJson(node, value, depth, run)) return false;
  return checkConstraints(node, value, depth, run);
}

function isOfKind(kind: Node["kind"], value: unknown): boolean {
  if (kind === "number") return Number.isFinite(value);
  return kind === "null" ? value === null : kind !== "never" && value !== undefined;
}

/** Descends through plain data only: under Pulumi, `any` may hold a resource or an `Output`. */
function checkJson(node: Node, value: unknown, depth: number, run: Run): boolean {
  const json = nodeOf("json");
  const holds = (item: unknown, key: string | number): boolean =>
    typeof item !== "object" || checkChild(node, key, json, item, depth, run);
  if (Array.isArray(value)) return value.every(holds);
  if (!isObject(value) || isInstance(value)) return true;
  return Object.keys(value).every((key) => holds(value[key], key));
}

export function countMatches(
  nodes: Node[],
  value: unknown,
  depth: number,
  run: Run,
  enough: number,
): number {
  let matches = 0;
  for (const node of nodes) if (check(node, value, depth, run.quiet) && ++matches === enough) break;
  return matches;
}

export function checkRules(
  rules: Rule[],
  node: Node,
  value: unknown,
  depth: number,
  run: Run,
): boolean {
  for (let index = 0; index < rules.length; index++) {
    const rule = rules[index]!;
    if (rule.test(value, rule.limit, node, depth, run)) continue;
    if (!run.reporter) return false;
    if (rule.keyword) run.reporter.broken(rule.keyword, rule.limit, value);
  }
  return true;
}

function checkConstraints(node: Node, value: unknown, depth: number, run: Run): boolean {
  const { rules, text } = node;
  if (rules !== undefined && !checkRules(rules, node, value, depth, run)) return false;
  return text === undefined || typeof value !== "string" || checkText(text, value, run);
}
