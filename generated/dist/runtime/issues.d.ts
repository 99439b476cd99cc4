import { type Node, type RuleKeyword } from "./node.js";
export type IssueCode = "type" | "required" | "unknownField" | "enum" | "duplicate" | "depth" | Exclude<RuleKeyword, "unique" | "equals">;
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
export declare function issuesOf(node: Node, value: unknown, tolerant: boolean, segments?: Issue["segments"], issues?: Issue[]): Issue[];
