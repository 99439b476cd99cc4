import type { Site } from "./prepare.js";
import { issueAt, type AdmissionIssue } from "./verdict.js";

const TOLERANCE = 1e-9;

/** The server's arithmetic, which allows a quotient to be a little too large but not too small. */
function dividesInBinary(value: number, factor: number): boolean {
  const quotient = factor < 1 ? (1 / factor) * value : value / factor;
  const whole = Math.trunc(quotient);
  return quotient === whole || (whole > 0 && (quotient - whole) / (quotient + whole) < TOLERANCE);
}

/** With a fractional `multipleOf`, the server refuses some true multiples. */
export function checkMultiple({ type, value, segments }: Site): AdmissionIssue[] {
  const factor = type.multipleOf!;
  if (typeof value !== "number") return [];
  const isWhole = Number.isInteger(value);
  if (isWhole ? value % Math.trunc(factor) === 0 : dividesInBinary(value, factor)) return [];
  const reason = isWhole
    ? "it drops the factor's fraction for a whole number"
    : "it divides in binary";
  const message = `the API server does not take ${value} for a multiple of ${factor}: ${reason}`;
  return [issueAt(segments, "multipleOf", message)];
}
