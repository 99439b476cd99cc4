import { check, countMatches, quietRun } from "./check.js";
import { nodeOf, read, type Node, type Reporter, type RuleKeyword } from "./node.js";
import { firstDuplicate, type ListKey } from "./rules.js";
import type { Shape } from "./shape.js";
import { suggest } from "./suggest.js";
import { isObject, isPresent, keysOf, type Fields } from "./values.js";
import { choices, expectationOf, expectationOfLimit, formatPath, kindOf, show } from "./wording.js";

export type IssueCode =
  | "type"
  | "required"
  | "unknownField"
  | "enum"
  | "duplicate"
  | "depth"
  | Exclude<RuleKeyword, "unique" | "equals">;

export interface Issue {
  /** Such as `spec.ports[0].name`. Empty for the value itself. */
  path: string;
  /** The same path, a key or an index at a time. */
  segments: (string | number)[];
  code: IssueCode;
  /** What would have passed there. */
  expected: string;
  message: string;
  /** The field name or enum value that was probably meant. */
  suggestion?: string;
}

/** Every reason why `node` refuses `value`. */
export function issuesOf(
  node: Node,
  value: unknown,
  tolerant: boolean,
  segments: Issue["segments"] = [],
  issues: Issue[] = [],
): Issue[] {
  const reporter = new Collector(tolerant, segments, issues);
  check(node, value, 0, { tolerant, reporter, quiet: quietRun(tolerant) });
  return issues;
}

/** Looks through wrappers to the node that says what JSON type a value has. */
function unwrap(node: Node): Node {
  return read(node).kind === "wrapper" ? unwrap(node.inner!) : node;
}

function takesTypeOf(node: Node, value: unknown): boolean {
  const { kind, values, members } = unwrap(node);
  if (kind === "union") return members.some((member) => takesTypeOf(member, value));
  if (kind === "enum") return [...values!].some((allowed) => typeof allowed === typeof value);
  if (kind === "array") return Array.isArray(value);
  if (kind === "object") return isObject(value);
  if (kind === "integer") return Number.isInteger(value);
  return kind === typeof value || kind === "defined" || kind === "json";
}

/** The field that has one constant value in each of the branches, with those values. */
function discriminatorOf(branches: Node[]): [key: string, constants: unknown[]] | undefined {
  for (const key of unwrap(branches[0]!).fields?.keys() ?? []) {
    const constants = branches.flatMap((branch) => {
      const field = unwrap(branch).fields?.get(key);
      const values = field && unwrap(field.node).values;
      return values?.size === 1 ? [...values] : [];
    });
    if (constants.length === branches.length && new Set(constants).size > 1)
      return [key, constants];
  }
  return undefined;
}

class Collector implements Reporter {
  private readonly tolerant: boolean;
  private readonly segments: Issue["segments"];
  private readonly issues: Issue[];

  constructor(tolerant: boolean, segments: Issue["segments"], issues: Issue[]) {
    this.tolerant = tolerant;
    this.segments = segments;
    this.issues = issues;
  }

  mismatch(node: Node, value: unknown): void {
    if (node.values) return this.notAmong(node.values, value);
    const expected = expectationOf(node);
    this.add("type", expected, `expected ${expected}, got ${kindOf(value)}`);
  }

  child(key: string | number, node: Node, value: unknown): void {
    issuesOf(node, value, this.tolerant, [...this.segments, key], this.issues);
  }

  unknownField(key: string, { fields }: Node): void {
    const suggestion = suggest(key, fields?.keys() ?? []);
    this.at(key).add("unknownField", "no such field", `unknown field ${show(key)}`, suggestion);
  }

  missingFields({ description, fields }: Node, value: Fields): void {
    for (const key of description.required!) {
      if (isPresent(value, key)) continue;
      this.missing(key, expectationOf(fields?.get(key)!.node ?? nodeOf("defined")));
    }
  }

  broken(keyword: RuleKeyword, limit: unknown, value: unknown): void {
    if (keyword === "propertyNames") return this.badNames(limit as Shape, value as Fields);
    const expected = expectationOfLimit(keyword, limit);
    if (keyword === "unique") {
      const index = firstDuplicate(value as unknown[], limit as ListKey[]);
      return this.at(index).add("duplicate", expected, `repeats an item; expected ${expected}`);
    }
    const got = this.measure(keyword, limit, value);
    const message = got === undefined ? `expected ${expected}` : `expected ${expected}, got ${got}`;
    this.add(keyword === "equals" ? "enum" : keyword, expected, message);
  }

  union(node: Node, value: unknown, matches: number): void {
    if (matches === 0) return this.closestBranch(node, value);
    const expected = "a match with only one alternative";
    this.add("oneOf", expected, `expected ${expected}, got several`);
  }

  /** What a broken rule found in place of what it wanted. */
  private measure(
    keyword: RuleKeyword,
    limit: unknown,
    value: unknown,
  ): string | number | undefined {
    if (keyword.endsWith("Length")) return Array.from(value as string).length;
    if (keyword.endsWith("Items")) return (value as unknown[]).length;
    if (keyword.endsWith("Properties")) return keysOf(value as Fields).length;
    if (keyword === "not" || keyword === "contains") return undefined;
    if (keyword === "instanceOf") return kindOf(value);
    if (keyword !== "anyOf" && keyword !== "oneOf") return show(value);
    const branches = (limit as Shape[]).map(nodeOf);
    return countMatches(branches, value, 0, quietRun(this.tolerant), 1) ? "several" : "none";
  }

  private badNames(shape: Shape, value: Fields): void {
    for (const key of keysOf(value)) {
      const [issue] = issuesOf(nodeOf(shape), key, this.tolerant);
      if (issue)
        this.at(key).add("propertyNames", issue.expected, `bad field name: ${issue.message}`);
    }
  }

  /** Reports the issues of the member that the value was most likely meant to be. */
  private closestBranch(union: Node, value: unknown): void {
    let branches = union.members.filter((member) => takesTypeOf(member, value));
    if (branches.length === 0) return this.mismatch(union, value);
    const [key, constants] = discriminatorOf(branches) ?? [];
    if (key !== undefined && constants) {
      const given = (value as Fields)[key];
      if (given === undefined) return this.missing(key, choices(constants));
      if (!constants.includes(given)) return this.at(key).notAmong(new Set(constants), given);
      branches = branches.filter((_, index) => constants[index] === given);
    }
    const attempts = branches.map((branch) =>
      issuesOf(branch, value, this.tolerant, this.segments),
    );
    for (const issue of attempts.sort((a, b) => a.length - b.length)[0]!) this.issues.push(issue);
  }

  private notAmong(values: Set<unknown>, value: unknown): void {
    const expected = choices(values);
    const suggestion = typeof value === "string" ? suggest(value, values) : undefined;
    this.add("enum", expected, `${show(value)} is not ${expected}`, suggestion);
  }

  private missing(key: string, expected: string): void {
    this.at(key).add("required", expected, `missing required field ${show(key)}`);
  }

  private at(key: string | number): Collector {
    return new Collector(this.tolerant, [...this.segments, key], this.issues);
  }

  private add(code: IssueCode, expected: string, message: string, suggestion?: string): void {
    const { segments } = this;
    const issue: Issue = { path: formatPath(segments), segments, code, expected, message };
    if (suggestion !== undefined) {
      issue.suggestion = suggestion;
      issue.message += `. Did you mean ${show(suggestion)}?`;
    }
    this.issues.push(issue);
  }
}
