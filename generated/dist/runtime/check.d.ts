import { type Node, type Rule, type Run } from "./node.js";
export declare function quietRun(tolerant: boolean): Run;
/**
* The one validator. It and the loops below are kept small, and compare with `true` and `undefined`
* outright, since both show in a guard's speed.
*/
export declare function check(node: Node, value: unknown, depth: number, run: Run): boolean;
export declare function deeper(depth: number): number;
/** Checks what a key holds, and says whether to go on. No node means that it is not declared. */
export declare function checkChild(parent: Node, key: string | number, node: Node | undefined, value: unknown, depth: number, run: Run): boolean;
export declare function countMatches(nodes: Node[], value: unknown, depth: number, run: Run, enough: number): number;
export declare function checkRules(rules: Rule[], node: Node, value: unknown, depth: number, run: Run): boolean;
