import { fingerprint, isObject, keysOf } from "./values.js";
/** The index of the first item that repeats an earlier one, or -1. */
export function firstDuplicate(items, keys) {
	const seen = new Set();
	return items.findIndex((item) => {
		const identity = keys !== true && isObject(item) ? keys.map(([key, fallback]) => item[key] ?? fallback) : item;
		return seen.size === seen.add(fingerprint(identity)).size;
	});
}
// Lengths count code points, and a code point takes one or two UTF-16 units.
export const TESTS = {
	minLength: (value, limit) => typeof value !== "string" || value.length >= 2 * limit || Array.from(value).length >= limit,
	maxLength: (value, limit) => typeof value !== "string" || value.length <= limit || Array.from(value).length <= limit,
	pattern: (value, pattern) => typeof value !== "string" || pattern.test(value),
	format: (value, format) => typeof value !== "string" || format(value),
	minimum: (value, limit) => typeof value !== "number" || value >= limit,
	maximum: (value, limit) => typeof value !== "number" || value <= limit,
	exclusiveMinimum: (value, limit) => typeof value !== "number" || value > limit,
	exclusiveMaximum: (value, limit) => typeof value !== "number" || value < limit,
	// 0.07 / 0.01 is not quite 7 in binary.
	multipleOf: (value, factor) => typeof value !== "number" || Math.abs(value - Math.round(value / factor) * factor) <= Math.abs(value) * Number.EPSILON,
	minItems: (value, limit) => !Array.isArray(value) || value.length >= limit,
	maxItems: (value, limit) => !Array.isArray(value) || value.length <= limit,
	unique: (value, keys) => !Array.isArray(value) || value.length < 2 || firstDuplicate(value, keys) < 0,
	minProperties: (value, limit) => !isObject(value) || keysOf(value).length >= limit,
	maxProperties: (value, limit) => !isObject(value) || keysOf(value).length <= limit,
	equals: (value, allowed) => allowed.some((item) => fingerprint(item) === fingerprint(value)),
	// Pulumi marks its objects, since a program may hold several copies of its classes.
	instanceOf: (value, names) => isObject(value) && names.some((it) => value[`__pulumi${it}`] === true)
};
