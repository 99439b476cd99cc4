export { init, type InitOptions } from "./config/init.js";
export type { Bump, Change, Level } from "./diff/change.js";
export { InputError, type Place } from "./errors.js";
export type { GenerateOptions } from "./generate-options.js";
export { generate, type GenerateResult } from "./generate.js";
export type { SourceSpec } from "./sources/source.js";
