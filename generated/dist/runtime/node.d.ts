import { type Keyword } from "./constraints.js";
import type { Description, Primitive, Shape } from "./shape.js";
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
export declare function nodeOf(shape: Shape): Node;
export declare function unreadNode(describe: () => Shape): Node;
/** Fills in a node, one level deep. */
export declare function read(node: Node): Node;
export {};
