import type { Constraints } from "./shape.js";
import { isObject, keysOf } from "./values.js";

export type Keyword = keyof Constraints;

type Tests = {
  [Name in Keyword]-?: (value: unknown, limit: NonNullable<Constraints[Name]>) => boolean;
};

// Lengths count code points, and a code point takes one or two UTF-16 units.
export const TESTS: Tests = {
  minLength: (value, limit) =>
    typeof value !== "string" || value.length >= 2 * limit || Array.from(value).length >= limit,
  maxLength: (value, limit) =>
    typeof value !== "string" || value.length <= limit || Array.from(value).length <= limit,
  pattern: (value, pattern) => typeof value !== "string" || pattern.test(value),
  format: (value, format) => typeof value !== "string" || format(value),
  minimum: (value, limit) => typeof value !== "number" || value >= limit,
  maximum: (value, limit) => typeof value !== "number" || value <= limit,
  exclusiveMinimum: (value, limit) => typeof value !== "number" || value > limit,
  exclusiveMaximum: (value, limit) => typeof value !== "number" || value < limit,
  // 0.07 / 0.01 is not quite 7 in binary.
  multipleOf: (value, factor) =>
    typeof value !== "number" ||
    Math.abs(value - Math.round(value / factor) * factor) <= Math.abs(value) * Number.EPSILON,
  minItems: (value, limit) => !Array.isArray(value) || value.length >= limit,
  maxItems: (value, limit) => !Array.isArray(value) || value.length <= limit,
  minProperties: (value, limit) => !isObject(value) || keysOf(value).length >= limit,
  maxProperties: (value, limit) => !isObject(value) || keysOf(value).length <= limit,
};
