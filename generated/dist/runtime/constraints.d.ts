import type { Run } from "./node.js";
import type { Constraints } from "./shape.js";
export type Keyword = keyof Constraints;
type TextKeyword = "minLength" | "maxLength" | "pattern" | "format";
/** The commonest constraints, which are laid out alike for all nodes so that they check fast. */
export type TextLimits = { [Name in TextKeyword]: Constraints[Name] | undefined };
export declare function textLimitsOf({ minLength, maxLength, pattern, format }: Constraints): TextLimits | undefined;
export declare function checkText(limits: TextLimits, text: string, run: Run): boolean;
type Tests = { [Name in Exclude<Keyword, TextKeyword>]: (value: unknown, limit: number) => boolean };
export declare const TESTS: Tests;
export {};
