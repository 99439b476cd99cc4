import type { Scalar } from "../../model/json.js";
import type { Type } from "../../model/type.js";
import { jsonTypeOf, valuesOf } from "./summary.js";

/** Whether `wide` surely holds every value of `narrow`, constraints aside. Neither is a reference. */
export function covers(wide: Type, narrow: Type): boolean {
  if (narrow.kind === "never") return true;
  if (wide.kind === "unknown") {
    return !wide.fieldless || !["object", "array", undefined].includes(jsonTypeOf(narrow));
  }
  if (wide.kind === "opaque" && narrow.kind === "opaque") {
    return wide.what === "asset" && narrow.what === "archive";
  }
  if (wide.kind === "number" && narrow.kind === "integer") return true;
  const listed = new Set(valuesOf(wide));
  const holds = (value: Scalar): boolean =>
    wide.kind === "integer"
      ? Number.isSafeInteger(value)
      : wide.kind === typeof value || listed.has(value);
  return valuesOf(narrow)?.every(holds) ?? false;
}

const HARMLESS = new Set(["kind", "description", "input", "nullable"]);

/** Whether a type is its kind and nothing more. */
export function isUnconstrained(type: Type): boolean {
  return Object.keys(type).every((key) => HARMLESS.has(key));
}
