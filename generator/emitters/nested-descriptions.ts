import type { Module } from "../model/api.js";
import type { Type } from "../model/type.js";

/**
 * The description of each nested declaration, taken from where it is used. A shape whose uses are
 * described differently gets none, since any one of them would mislead.
 */
export function nestedDescriptions({
  path,
  declarations,
}: Module): Map<string, string | undefined> {
  const descriptions = new Map<string, string | undefined>();
  const note = (type: Type, description: string | undefined): void => {
    if (type.kind === "array") note(type.items, type.items.description);
    else if (type.kind === "union") type.members.forEach((it) => note(it, it.description));
    else if (type.kind === "object") {
      for (const property of type.properties) note(property.type, property.description);
      if (type.additional) note(type.additional, type.additional.description);
    } else if (type.kind === "reference" && type.module === path) {
      const agrees = !descriptions.has(type.name) || descriptions.get(type.name) === description;
      descriptions.set(type.name, agrees ? description : undefined);
    }
  };
  for (const { type, root } of declarations) if (root !== undefined) note(type, undefined);
  return descriptions;
}
