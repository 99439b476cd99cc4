import type { Constraints } from "./shape.js";
export type Keyword = keyof Constraints;
type Tests = { [Name in Keyword]-?: (value: unknown, limit: NonNullable<Constraints[Name]>) => boolean };
/** The index of the first item that repeats an earlier one, or -1. */
export declare function firstDuplicate(items: unknown[], keys: NonNullable<Constraints["unique"]>): number;
export declare const TESTS: Tests;
export {};
