import { emptyModule, type Declaration, type Module } from "./api.js";
import { nameOfEach, type Place } from "./path-names.js";
import { byName } from "./order.js";
import type { Type } from "./type.js";
import { walkType } from "./walk.js";

/** A declaration whose objects and enums are still written in place. */
export interface Tree {
  /** What references call it until it has a name. Unique in its module. */
  id: string;
  /** The root's name, then a definition's key if it is one. */
  segments: string[];
  type: Type;
  description?: string;
  deprecated?: string;
}

interface Shape {
  id: string;
  declaration: Omit<Declaration, "name">;
}

/** Gives each object and enum a declaration named by its path, and equal shapes a single one. It consumes the trees. */
export function hoist(path: string, trees: Tree[]): Module {
  const hoisting = new Hoisting(path);
  for (const tree of trees) hoisting.addTree(tree);

  const module = emptyModule(path);
  const names = new Map<string, string>();
  for (const [{ shape, segments }, name] of nameOfEach(hoisting.places)) {
    const target = names.get(shape.id);
    if (target !== undefined) module.aliases.push({ name, target });
    else {
      names.set(shape.id, name);
      module.declarations.push({ name, root: segments[0]!, ...shape.declaration });
    }
  }
  for (const { type } of module.declarations) {
    walkType(type, (inner) => {
      if (inner.kind === "reference" && inner.module === path) inner.name = names.get(inner.name)!;
    });
  }
  module.declarations.sort(byName);
  module.aliases.sort(byName);
  return module;
}

function needsName(type: Type): boolean {
  if (type.kind === "enum") return true;
  return type.kind === "object" && type.properties.length > 0 && !type.loose;
}

function holdsName(type: Type): boolean {
  if (type.kind === "array") return holdsName(type.items) || type.prefix !== undefined;
  if (type.kind === "union" || type.kind === "intersection") return type.members.some(holdsName);
  if (type.kind === "object" && type.additional && holdsName(type.additional)) return true;
  return needsName(type);
}

/** What tells a union's member from the others: its constant, else its kind. */
function memberSegment(member: Type): string {
  for (const { type } of member.kind === "object" ? member.properties : []) {
    if (type.kind === "literal") return String(type.value);
    if (type.kind === "enum" && type.members.length === 1) return String(type.members[0]!.value);
  }
  return member.kind;
}

class Hoisting {
  readonly places: (Place & { shape: Shape })[] = [];
  private readonly module: string;
  private readonly shapes = new Map<string, Shape>();

  constructor(module: string) {
    this.module = module;
  }

  addTree({ id, segments, type, ...documentation }: Tree): void {
    // An interface cannot include null, so a nullable one needs a second name.
    const hoisted =
      needsName(type) && type.nullable
        ? this.visit(type, [...segments, type.kind])
        : this.visitChildren(type, segments, true);
    const declaration = { type: hoisted, ...documentation };
    this.places.push({ segments, shape: { id, declaration } });
  }

  private visit(type: Type, segments: string[]): Type {
    const named = needsName(type);
    const hoisted = this.visitChildren(type, segments, named);
    if (!named) return hoisted;

    // These facts are about one use of a shape, so they stay where it is used.
    const {
      description,
      default: fallback,
      nullable,
      nullTolerated,
      nullRefused,
      ...body
    } = hoisted;
    const reference: Type = { kind: "reference", module: this.module, name: "" };
    if (description !== undefined) reference.description = description;
    if (fallback !== undefined) reference.default = fallback;
    if (nullable) reference.nullable = true;
    if (nullTolerated) reference.nullTolerated = true;
    if (nullRefused) reference.nullRefused = true;

    // Children are references to shapes by now, so the key covers one level only.
    const key = JSON.stringify(body);
    let shape = this.shapes.get(key);
    if (!shape) {
      shape = { id: `#${this.shapes.size}`, declaration: { type: body } };
      this.shapes.set(key, shape);
    }
    reference.name = shape.id;
    this.places.push({ segments, shape });
    return reference;
  }

  /** `taken` says that `type` itself has the path's name, so what it holds needs another. */
  private visitChildren(type: Type, segments: string[], taken: boolean): Type {
    const within = (child: Type, segment: string, own: boolean = taken): Type =>
      this.visit(child, own ? [...segments, segment] : segments);
    switch (type.kind) {
      case "object": {
        const hoisted = { ...type };
        hoisted.properties = type.properties.map((property) => {
          const inner = within(property.type, property.name, true);
          return inner === property.type ? property : { ...property, type: inner };
        });
        if (type.additional) hoisted.additional = within(type.additional, "value");
        if (type.patternProperties) {
          hoisted.patternProperties = type.patternProperties.map((entry) => ({
            ...entry,
            type: within(entry.type, "entry", true),
          }));
        }
        return hoisted;
      }
      case "array": {
        const hoisted = { ...type, items: within(type.items, "item") };
        if (type.prefix) {
          hoisted.prefix = type.prefix.map((item, index) => within(item, `item${index}`, true));
        }
        return hoisted;
      }
      case "union":
      case "intersection": {
        const own = taken || type.members.filter(holdsName).length > 1;
        const members = type.members.map((member) => within(member, memberSegment(member), own));
        return { ...type, members };
      }
      default:
        return type;
    }
  }
}
