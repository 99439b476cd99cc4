export type Fields = {
	[name: string]: unknown;
};
/** Counted in checks, of which a level of a value takes at most a few. */
export declare const MAX_DEPTH = 1500;
/** Thrown to end a whole check at once, since a cyclic value can branch at every level. */
export declare const TOO_DEEP: object;
/** The engine's own limit can come first, when the caller is deep in its stack already. */
export declare function isTooDeep(error: unknown): boolean;
export declare function isObject(value: unknown): value is Fields;
/** `Object`, or for example `Date` or `Promise`. Unlike `instanceof`, it works across realms. */
export declare function classOf(value: unknown): string;
/** Whether a class other than `Object` made it. */
export declare function isInstance(value: object): boolean;
/** A date, a promise or a `Map` has no keys, but is no empty record. */
export declare function isRecord(value: object): boolean;
/** A promise or a Pulumi `Output`, whose value is not known yet. */
export declare function isPending(value: unknown): boolean;
export declare function isPresent(value: Fields, key: string): boolean;
/** The keys that the value's JSON would have. */
export declare function keysOf(value: Fields): string[];
/** A text that two values share exactly when they are deeply equal. */
export declare function fingerprint(value: unknown, depth?: number): string;
