export {
  validateManifests,
  type ManifestIssue,
  type ManifestResult,
  type ValidateOptions,
  type ValidateResult,
} from "./admission/validate-manifests.js";
export type { GenerateOptions } from "./config/config.js";
export { init, type InitOptions } from "./config/init.js";
export type { Bump, Change, ChangeKind, Level } from "./diff/change.js";
export { diff, type DiffOptions } from "./diff/diff.js";
export { diffReport, type ReportFormat } from "./diff/report.js";
export type { DiffResult } from "./diff/result.js";
export { InputError, type Place } from "./errors.js";
export { generate, type GenerateResult } from "./generate.js";
export type { SourceSpec } from "./sources/source.js";
