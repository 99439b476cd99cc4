import type { Type } from "./type.js";
import type { Resolve } from "./walk.js";

/** The primitive members of a union that make an enum beside them open. */
export function openingMembers(type: Type, resolve: Resolve): Type[] {
  if (type.kind !== "union") return [];
  const valueTypes = new Set<string>();
  for (const member of type.members) {
    const target = member.kind === "reference" ? resolve(member)?.type : undefined;
    if (target?.kind === "enum")
      target.members.forEach(({ value }) => valueTypes.add(typeof value));
  }
  return type.members.filter(({ kind }) => valueTypes.has(kind === "integer" ? "number" : kind));
}

/** The type as `--closed-enums` has it. */
export function closeEnum(type: Type, resolve: Resolve): Type {
  const opening = openingMembers(type, resolve);
  if (type.kind !== "union" || opening.length === 0) return type;
  const { members: all, exclusive: _, ...facts } = type;
  const members = all.filter((member) => !opening.includes(member));
  return members.length === 1 ? { ...facts, ...members[0]! } : { ...type, members };
}
