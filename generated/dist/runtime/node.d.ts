import { type Keyword } from "./constraints.js";
import type { Description, Pattern, Primitive, Shape } from "./shape.js";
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
	patternFields: [Pattern, Node][] | undefined;
	requiredCount: number;
	values: Set<unknown> | undefined;
	constraints: Constraint[] | undefined;
	hasBranches: boolean;
}
export interface Field {
	node: Node;
	/** 1 or 0, to be summed. */
	required: number;
}
export interface Constraint {
	keyword: Keyword;
	limit: unknown;
	test(value: unknown, limit: unknown): boolean;
}
export declare function nodeOf(shape: Shape): Node;
export declare function unreadNode(describe: () => Shape): Node;
/** Fills in a node, one level deep. */
export declare function read(node: Node): Node;
export {};
