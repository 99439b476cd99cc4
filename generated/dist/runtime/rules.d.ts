import { type Rule } from "./node.js";
import type { Description, Pattern, Shape } from "./shape.js";
/** A field that identifies a list's items, with the default that stands in where it is absent. */
export type ListKey = [name: string, fallback?: unknown];
/** The index of the first item that repeats an earlier one, or -1. */
export declare function firstDuplicate(items: unknown[], keys: ListKey[]): number;
/** Items must differ in their keys or, without keys, as a whole. */
export declare function unique(...keys: ListKey[]): Rule;
/** Like `enum`, but compared deeply. */
export declare function equals(allowed: unknown[]): Rule;
export declare function instanceOf(...classes: ("Asset" | "Archive" | "Resource")[]): Rule;
/** No object within the value may have a field. */
export declare function fieldless(): Rule;
/** A branch that asks only for these fields to be present. It looks at no other, which is fast. */
export declare function has(...required: string[]): Description;
export declare function anyOf(...shapes: Shape[]): Rule;
export declare function oneOf(...shapes: Shape[]): Rule;
export declare function not(shape: Shape): Rule;
export declare function allOf(...shapes: Shape[]): Rule;
export declare function when(condition: Shape, then: Shape, otherwise?: Shape): Rule;
/** Applies rules to the object as it is once the API server has filled in these defaults. */
export declare function withDefaults(defaults: [name: string, value: unknown][], ...rules: Rule[]): Rule;
export declare function contains(shape: Shape): Rule;
export declare function propertyNames(shape: Shape): Rule;
/** A field must meet the shape of each pattern that it matches. With none, `others` applies. */
export declare function patternFields(patterns: [Pattern, Shape][], others?: Shape): Rule;
