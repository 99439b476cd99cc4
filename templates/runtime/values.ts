export type Fields = { [name: string]: unknown };

/** Counted in checks, of which a level of a value takes at most a few. */
export const MAX_DEPTH = 1500;

/** Thrown to end a whole check at once, since a cyclic value can branch at every level. */
export const TOO_DEEP: object = {};

/** The engine's own limit can come first, when the caller is deep in its stack already. */
export function isTooDeep(error: unknown): boolean {
  return error === TOO_DEEP || error instanceof RangeError;
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** `Object`, or for example `Date` or `Promise`. Unlike `instanceof`, it works across realms. */
export function classOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice(8, -1);
}

/** Whether a class other than `Object` made it. */
export function isInstance(value: object): boolean {
  if (value.constructor === Object) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype !== null && Object.getPrototypeOf(prototype) !== null;
}

/** A date, a promise or a `Map` has no keys, but is no empty record. */
export function isRecord(value: object): boolean {
  return !isInstance(value) || classOf(value) === "Object";
}

/** A promise or a Pulumi `Output`, whose value is not known yet. */
export function isPending(value: unknown): boolean {
  return (
    isObject(value) && (value["__pulumiOutput"] === true || typeof value["then"] === "function")
  );
}

export function isPresent(value: Fields, key: string): boolean {
  return value[key] !== undefined && Object.prototype.propertyIsEnumerable.call(value, key);
}

/** The keys that the value's JSON would have. */
export function keysOf(value: Fields): string[] {
  return Object.keys(value).filter((key) => value[key] !== undefined);
}

/** A text that two values share exactly when they are deeply equal. */
export function fingerprint(value: unknown, depth: number = 0): string {
  if (depth > MAX_DEPTH / 2) throw TOO_DEEP;
  const inner = (item: unknown): string => fingerprint(item, depth + 1);
  if (Array.isArray(value)) return `[${value.map(inner)}]`;
  if (!isObject(value)) return typeof value === "string" ? `"${value.length}"${value}` : `${value}`;
  const keys = keysOf(value).sort();
  return `{${keys.map((key) => inner(key) + inner(value[key]))}}`;
}
