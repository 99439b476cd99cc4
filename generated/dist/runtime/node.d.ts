import { type Keyword, type TextLimits } from "./constraints.js";
import type { Description, Primitive, Shape } from "./shape.js";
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
export type RuleKeyword = Keyword | "unique" | "equals" | "instanceOf" | "anyOf" | "oneOf" | "not" | "contains" | "propertyNames";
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
export declare function nodeOf(shape: Shape): Node;
export declare function unreadNode(describe: () => Shape): Node;
/** Fills in a node, one level deep. */
export declare function read(node: Node): Node;
export {};
