import type { Scalar } from "./json.js";
import { isIdentifier, pascalCase } from "./names.js";
import { byName } from "./order.js";
import type { EnumMember } from "./type.js";

function pascalName(value: Scalar): string {
  const text = String(value);
  if (/^[a-zA-Z][a-zA-Z0-9]*$/.test(text)) return pascalCase(text);
  // NIGHT_ONLY reads better as NightOnly, and v1.10 must not look like v110.
  const cased = /\p{Ll}/u.test(text) || pascalCase(text) === text ? text : text.toLowerCase();
  return cased
    .split(/(?<=\d)[^\p{L}\d]+(?=\d)/u)
    .map(pascalCase)
    .join("_");
}

/** Each value under its PascalCase name or, where that is no identifier or collides, itself. */
export function membersFor(values: Scalar[]): EnumMember[] {
  const distinct = [...new Set(values)];
  const names = distinct.map(pascalName);
  const uses = new Map<string, number>();
  for (const name of names) uses.set(name, (uses.get(name) ?? 0) + 1);
  const texts = new Set(distinct.filter((value) => typeof value === "string"));

  const members = distinct.map((value, index) => {
    let name = names[index]!;
    if (isIdentifier(name) && uses.get(name) === 1) return { name, value };
    name = String(value);
    // 7 and "7" would share a key.
    if (typeof value !== "string") while (texts.has(name)) name += ` (${typeof value})`;
    return { name, value };
  });
  return members.sort(byName);
}
