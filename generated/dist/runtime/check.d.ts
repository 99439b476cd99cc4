import { type Constraint, type Node } from "./node.js";
import { type Fields } from "./values.js";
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
export interface Run {
	/** Undeclared fields pass. */
	tolerant: boolean;
	/** With a reporter, a check goes on after a fault, and its own verdict means nothing. */
	reporter?: Reporter;
	/** The same run without the reporter. */
	quiet: Run;
}
export declare function quietRun(tolerant: boolean): Run;
/**
* The one validator. It and the loops below are kept small, and compare with `true` and `undefined`
* outright, since both show in a guard's speed.
*/
export declare function check(node: Node, value: unknown, depth: number, run: Run): boolean;
