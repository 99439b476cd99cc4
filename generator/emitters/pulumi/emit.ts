import type { Module } from "../../model/api.js";
import type { CodeFile } from "../code-file.js";
import type { PackageContext } from "../context.js";
import { emitFunctions } from "./functions.js";
import { emitResources } from "./resources.js";

/** A module's files of classes and functions, which exist only under `--pulumi`. */
export function emitCallables(module: Module, context: PackageContext): CodeFile[] {
  if (!context.settings.pulumi) return [];
  return [
    ...(module.resources.length > 0 ? [emitResources(module, context)] : []),
    ...(module.functions.length > 0 ? [emitFunctions(module, context)] : []),
  ];
}
