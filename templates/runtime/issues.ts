import { check, quietRun, type BranchKeyword, type Reporter } from "./check.js";
import { firstDuplicate, type Keyword } from "./constraints.js";
import { nodeOf, read, type Constraint, type Node } from "./node.js";
import type { Constraints } from "./shape.js";
import { suggest } from "./suggest.js";
import { isObject, keysOf, type Fields } from "./values.js";
import {
  choices,
  expectationOf,
  expectationOfLimit,
  formatPath,
  kindOf,
  requiredBy,
  show,
} from "./wording.js";

export type IssueCode =
  | "type"
  | "required"
  | "unknownField"
  | "enum"
  | "duplicate"
  | "depth"
  | Exclude<Keyword, "unique" | "equals">
  | Exclude<BranchKeyword, "union">;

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
    const present = new Set(keysOf(value));
    for (const key of description.required!) {
      if (!present.has(key)) this.missing(key, expectationOf(fields!.get(key)!.node));
    }
  }

  broken({ keyword, limit }: Constraint, value: unknown): void {
    const expected = expectationOfLimit(keyword, limit);
    if (keyword === "unique") {
      const index = firstDuplicate(value as unknown[], limit as NonNullable<Constraints["unique"]>);
      return this.at(index).add("duplicate", expected, `repeats an item; expected ${expected}`);
    }
    let got: string | number = show(value);
    if (keyword.endsWith("Length")) got = Array.from(value as string).length;
    if (keyword.endsWith("Items")) got = (value as unknown[]).length;
    if (keyword.endsWith("Properties")) got = keysOf(value as Fields).length;
    this.add(keyword === "equals" ? "enum" : keyword, expected, `expected ${expected}, got ${got}`);
  }

  branches(keyword: BranchKeyword, node: Node, value: unknown, matches?: number): void {
    const { description } = node;
    const refuse = (code: IssueCode, expected: string, got: string = ""): void =>
      this.add(code, expected, `expected ${expected}${got}`);
    switch (keyword) {
      case "union":
        if (matches) return refuse("oneOf", "a match with only one alternative", ", got several");
        return this.closestBranch(node, value);
      case "anyOf":
      case "oneOf": {
        const branches = description[keyword]!;
        const fields = branches.map(requiredBy).filter((names) => names !== undefined);
        const amount = keyword === "oneOf" ? "exactly one" : "at least one";
        const expected = `a match with ${amount} of ${branches.length} alternatives`;
        const hint = fields.length > 0 ? ` (${[...new Set(fields)].join("; ")})` : "";
        return refuse(keyword, expected + hint, matches ? ", got several" : ", got none");
      }
      case "not": {
        const fields = requiredBy(description.not!);
        return refuse(
          keyword,
          fields ? `no ${fields}` : "a value that the schema does not exclude",
        );
      }
      case "contains":
        return refuse(keyword, "at least one item of the form that the list must contain");
      case "propertyNames": {
        const [reason] = issuesOf(nodeOf(description.propertyNames!), value, this.tolerant);
        const { expected, message } = reason!;
        return this.at(value as string).add(keyword, expected, `bad field name: ${message}`);
      }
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
