export { standardSchema } from "./runtime/standard-schema.js";
export { assert, validate, ValidationError } from "./runtime/validate.js";
