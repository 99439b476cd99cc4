import { formatPath } from "../../templates/runtime/wording.js";
import type { Diagnostics } from "../diagnostics.js";
import { InputError } from "../errors.js";
import { ROOT_MODULE, type Module } from "../model/api.js";
import { hoist } from "../model/hoist.js";
import type { ModuleFilter } from "../model/include.js";
import { isJsonObject, type Json } from "../model/json.js";
import { objectMetaModule } from "../model/object-meta.js";
import { byName } from "../model/order.js";
import { someType } from "../model/walk.js";
import type { Source, SourceFile } from "../sources/source.js";
import { findCrds, readCrd } from "./crd/read-crd.js";
import { locateDocuments } from "./documents/locate.js";
import { readBareSchema } from "./json-schema/bare-schema.js";
import { DocumentError, type Step } from "./json-schema/context.js";
import { isJsonSchema } from "./json-schema/detect.js";
import { identify } from "./json-schema/root-name.js";
import { Unenforced } from "./json-schema/unenforced.js";
import type { Unit } from "./json-schema/unit.js";

export interface Origin {
  source: Source;
  file: SourceFile;
  wanted: ModuleFilter;
  /** Which of the file's documents it is. */
  index: number;
}

/** The CRDs and bare schemas of a run, gathered into modules. */
export class SchemaSet {
  private readonly definitions = new Map<string, { units: Unit[]; label: string }>();
  private readonly units = new Map<string, Map<string, { unit: Unit; label: string }>>();
  private readonly unenforced = new Unenforced();

  /** Reads a document, and says whether it held a CRD or a schema. */
  add(document: Json, origin: Origin): boolean {
    try {
      return this.read(document, origin);
    } catch (error) {
      if (!(error instanceof DocumentError)) throw error;
      const { file, index } = origin;
      const position = locateDocuments(file.text(), file.label)[index]?.locate(error.steps);
      const cause = `${formatPath(error.steps) || "the schema"} ${error.message}`;
      throw new InputError(cause, { file: file.label, ...position });
    }
  }

  modules(diagnostics: Diagnostics): Module[] {
    this.unenforced.report(diagnostics);
    const modules = [...this.units].map(([path, roots]) => {
      const units = [...roots.values()].map(({ unit }) => unit);
      const module = hoist(
        path,
        units.flatMap(({ trees }) => trees),
      );
      module.kinds = units.flatMap(({ kind }) => kind ?? []).sort(byName);
      return module;
    });
    return modules.some(usesObjectMeta) ? [objectMetaModule(), ...modules] : modules;
  }

  private read(document: Json, { source, file, wanted }: Origin): boolean {
    const unenforced = (what: string, steps: Step[]): void =>
      this.unenforced.add(what, () => `${file.label} at ${formatPath(steps)}`);

    const crds = findCrds(document);
    for (const cursor of crds) {
      const { name, units } = readCrd(cursor, wanted, unenforced);
      this.define(`the CRD ${name}`, units, file.label);
    }
    if (crds.length > 0) return true;

    if (!isJsonObject(document) || !isJsonSchema(document, file.path, !source.swept)) return false;
    const found = identify(file.path, document);
    const { module = found.module, typeName: name = found.name } = source.spec;
    if (wanted(module)) {
      const unit = readBareSchema(document, { module, name }, unenforced);
      this.define(`the schema ${name} in ${module}`, [unit], file.label);
    }
    return true;
  }

  private define(what: string, units: Unit[], label: string): void {
    if (units.length === 0) return;
    const earlier = this.definitions.get(what);
    if (earlier) {
      if (JSON.stringify(earlier.units) !== JSON.stringify(units))
        clash(what, earlier.label, label);
      return;
    }
    this.definitions.set(what, { units, label });
    for (const unit of units) {
      const roots = this.units.get(unit.module) ?? new Map();
      const [name] = unit.trees[0].segments;
      if (roots.has(name)) clash(`${name} in ${unit.module}`, roots.get(name).label, label);
      this.units.set(unit.module, roots.set(name, { unit, label }));
    }
  }
}

function clash(what: string, first: string, second: string): never {
  const cause = `${what} is defined differently in ${first}. Leave one of the two out`;
  throw new InputError(cause, { file: second });
}

function usesObjectMeta(module: Module): boolean {
  return someType(module, (type) => type.kind === "reference" && type.module === ROOT_MODULE);
}
