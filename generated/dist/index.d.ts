export { type Guard, type Opaque } from "./runtime/guard.js";
export { standardSchema, type StandardSchema } from "./runtime/standard-schema.js";
export { assert, validate, ValidationError, type Issue, type ValidateOptions } from "./runtime/validate.js";
