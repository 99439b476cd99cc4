import type { Guard, Inherited, Shape } from "./shape.js";
export type { Guard, Inherited };
/**
* A value whose type this package does not define: an asset, an archive, a resource, or a type
* from another provider. It is `any` because `unknown` is not assignable to the official Args.
*/
export type Opaque = any;
/** Makes a guard. `describe` runs once, at the guard's first use. */
export declare function guard<T>(describe: () => Shape): Guard<T>;
