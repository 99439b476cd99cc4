import { type Issue } from "./issues.js";
import type { Guard } from "./shape.js";
export type { Issue };
export interface ValidateOptions {
	/** `allow` suits objects that were read from a cluster or provider newer than this package. */
	unknownFields?: "allow" | "refuse";
}
/** Every issue of `value`, each with its path. It is empty exactly when the guard is true. */
export declare function validate(guard: Guard<unknown>, value: unknown, options?: ValidateOptions): Issue[];
/** What `assert` throws. */
export declare class ValidationError extends Error {
	override readonly name: string;
	readonly issues: Issue[];
	constructor(issues: Issue[]);
}
/** Throws a `ValidationError` with every issue, unless the value is valid. */
export declare function assert<T>(guard: Guard<T>, value: unknown, options?: ValidateOptions): asserts value is T;
