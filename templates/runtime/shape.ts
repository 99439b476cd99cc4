export type Primitive =
  | "string"
  | "number"
  | "integer"
  | "boolean"
  | "null"
  // Any value that is neither cyclic nor endlessly deep.
  | "json"
  // Any value at all.
  | "defined"
  | "never";

/** What every object inherits, and so may seem to hold in a field that is left out. */
export type Inherited = typeof Object.prototype;

/** Says whether a value is of type `T` and within every declared constraint. */
export type Guard<T> = (value: unknown) => value is T;

/** What a guard checks. Another guard stands for its own shape. */
export type Shape = Primitive | Guard<unknown> | Description;

export interface Pattern {
  readonly source: string;
  test(text: string): boolean;
}

export interface Description extends Constraints {
  type?: Primitive | Guard<unknown>;
  const?: string | number | boolean;
  /** The allowed values, as a list or as an enum's const object. */
  enum?: object;
  union?: Shape[];
  /** Exactly one member of the union may match. */
  exclusive?: true;

  fields?: { [name: string]: Shape } & { [Name in keyof Inherited]?: Shape | Inherited[Name] };
  required?: string[];
  /** The shape of undeclared fields. Without it they are refused. */
  others?: Shape;

  items?: Shape;
  /** The shapes of a tuple's first items. */
  prefix?: Shape[];

  nullable?: true;
  /** A promise or a Pulumi `Output` passes. */
  input?: true;
  /** A value that is not the object or array described passes. */
  loose?: true;

  /** Further checks, made by the functions of `rules.ts`. */
  also?: object[];
}

/** As in JSON Schema, each applies only to values of the JSON type that it is about. */
export interface Constraints {
  minLength?: number;
  maxLength?: number;
  pattern?: Pattern;
  format?: (text: string) => boolean;
  minimum?: number;
  maximum?: number;
  exclusiveMinimum?: number;
  exclusiveMaximum?: number;
  multipleOf?: number;
  minItems?: number;
  maxItems?: number;
  minProperties?: number;
  maxProperties?: number;
}
