import type { Constraints } from "./shape.js";
export type Keyword = keyof Constraints;
type Tests = { [Name in Keyword]-?: (value: unknown, limit: NonNullable<Constraints[Name]>) => boolean };
export declare const TESTS: Tests;
export {};
