import { isObject, keysOf } from "./values.js";
export function textLimitsOf({ minLength, maxLength, pattern, format }) {
	const isLimited = (minLength ?? maxLength ?? pattern ?? format) !== undefined;
	return isLimited ? {
		minLength,
		maxLength,
		pattern,
		format
	} : undefined;
}
/** Reports a broken limit, and says whether to go on. */
function goesOnAfter(keyword, limits, text, run) {
	run.reporter?.broken(keyword, limits[keyword], text);
	return run.reporter !== undefined;
}
export function checkText(limits, text, run) {
	const { minLength = 0, maxLength = text.length, pattern, format } = limits;
	// Lengths count code points, and a code point takes one or two UTF-16 units.
	const isWellWithin = text.length >= 2 * minLength && text.length <= maxLength;
	const length = isWellWithin ? text.length : Array.from(text).length;
	return (length >= minLength || goesOnAfter("minLength", limits, text, run)) && (length <= maxLength || goesOnAfter("maxLength", limits, text, run)) && (pattern === undefined || pattern.test(text) || goesOnAfter("pattern", limits, text, run)) && (format === undefined || format(text) || goesOnAfter("format", limits, text, run));
}
export const TESTS = {
	minimum: (value, limit) => typeof value !== "number" || value >= limit,
	maximum: (value, limit) => typeof value !== "number" || value <= limit,
	exclusiveMinimum: (value, limit) => typeof value !== "number" || value > limit,
	exclusiveMaximum: (value, limit) => typeof value !== "number" || value < limit,
	// 0.07 / 0.01 is not quite 7 in binary.
	multipleOf: (value, factor) => typeof value !== "number" || Math.abs(value - Math.round(value / factor) * factor) <= Math.abs(value) * Number.EPSILON,
	minItems: (value, limit) => !Array.isArray(value) || value.length >= limit,
	maxItems: (value, limit) => !Array.isArray(value) || value.length <= limit,
	minProperties: (value, limit) => !isObject(value) || keysOf(value).length >= limit,
	maxProperties: (value, limit) => !isObject(value) || keysOf(value).length <= limit
};
