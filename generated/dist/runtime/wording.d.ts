import { type Node, type RuleKeyword } from "./node.js";
/** A value on one short line. */
export declare function show(value: unknown): string;
/** What sort of value it is. It quotes no text, which may be a secret. */
export declare function kindOf(value: unknown): string;
/** A path as one would write it in code: `spec.ports[0].name`. */
export declare function formatPath(segments: readonly (string | number)[]): string;
export declare function choices(values: Iterable<unknown>): string;
/** The values that a node takes, leaving its constraints aside. */
export declare function expectationOf(node: Node): string;
export declare function expectationOfLimit(keyword: Exclude<RuleKeyword, "propertyNames">, limit: unknown): string;
