import { StructureKind, type ExportDeclarationStructure } from "ts-morph";
import { groupBy } from "../group-by.js";
import { ROOT_MODULE, type Declaration, type Module } from "../model/api.js";
import { byCodePoint } from "../model/order.js";
import { CodeFile, runtimeFile } from "./code-file.js";
import type { FileContext, PackageContext } from "./context.js";
import { enumOf } from "./enum.js";
import { guardName, guardOf } from "./guard.js";
import { interfaceOf } from "./interface.js";
import { docsOf } from "./jsdoc.js";
import { nestedDescriptions } from "./nested-descriptions.js";
import { emitCallables } from "./pulumi/emit.js";
import { exportedType } from "./statements.js";
import { typeText } from "./type-text.js";

const RUNTIME_EXPORTS = {
  guard: ["type Guard", "type Opaque"],
  "standard-schema": ["standardSchema", "type StandardSchema"],
  validate: ["assert", "validate", "ValidationError", "type Issue", "type ValidateOptions"],
};

/** A module's files, one at a time so that each can be formatted while the next is printed. */
export function* emitModule(module: Module, context: PackageContext): Generator<CodeFile> {
  const { layout } = context;
  const groups = groupBy(module.declarations, ({ name }) =>
    layout.fileOf({ module: module.path, name }),
  );

  const descriptions = nestedDescriptions(module);
  for (const [path, declarations] of groups) {
    const file = new CodeFile(
      path,
      declarations.flatMap(({ name }) => [name, guardName(name)]),
    );
    const fileContext = { ...context, file };
    for (const declaration of declarations) {
      const description = declaration.description ?? descriptions.get(declaration.name);
      emitDeclaration(declaration, description, fileContext);
    }
    yield file;
  }
  const callables = emitCallables(module, context);
  yield* callables;
  const files = [...groups.keys(), ...callables.map(({ path }) => path)];
  if (!groups.has(layout.indexOf(module.path))) yield emitIndex(module, files, context);
}

function emitDeclaration(
  declaration: Declaration,
  description: string | undefined,
  context: FileContext,
): void {
  const { name, type, deprecated } = declaration;
  const { file } = context;
  const docs = docsOf({ description, type, deprecated });
  if (type.kind === "enum") file.add(...enumOf(name, type, docs));
  else if (type.kind === "object" && !type.loose && !type.nullable) {
    file.add(interfaceOf(name, type, docs, context));
  } else file.add(exportedType(name, typeText(type, context), docs));
  file.add(guardOf(declaration, context));
}

function emitIndex(module: Module, files: string[], context: PackageContext): CodeFile {
  const { layout, resolve } = context;
  const index = new CodeFile(layout.indexOf(module.path));
  const exportFrom = (file: string, namedExports?: string[]): ExportDeclarationStructure => ({
    kind: StructureKind.ExportDeclaration,
    moduleSpecifier: index.specifierOf(file),
    // ts-morph inserts the commas of a list one by one, which is quadratic on thousands of aliases.
    namedExports: namedExports && [namedExports.join(", ")],
  });
  if (module.path === ROOT_MODULE) {
    const entries = Object.entries(RUNTIME_EXPORTS);
    index.add(...entries.map(([stem, names]) => exportFrom(runtimeFile(stem), names)));
    for (const [stem] of entries) index.needs.add(runtimeFile(stem));
  } else if (files.length === 0) index.add({ kind: StructureKind.ExportDeclaration });
  if (files.length > 0) index.add(...files.sort(byCodePoint).map((file) => exportFrom(file)));

  // As one list, aliases cost a sixth of what they do as declarations.
  const aliases = new Map<string, string[]>(files.map((file) => [file, []]));
  for (const { name, target } of module.aliases) {
    const id = { module: module.path, name: target };
    const modifier = resolve(id)!.type.kind === "enum" ? "" : "type ";
    aliases
      .get(layout.fileOf(id))!
      .push(`${modifier}${target} as ${name}`, `${guardName(target)} as ${guardName(name)}`);
  }
  for (const [file, names] of aliases) if (names.length > 0) index.add(exportFrom(file, names));
  return index;
}
