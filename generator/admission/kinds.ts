import { suggest } from "../../templates/runtime/suggest.js";
import { choices, show } from "../../templates/runtime/wording.js";
import { ROOT_MODULE, type Api, type Declaration, type Kind, type Module } from "../model/api.js";
import { objectMetaModule } from "../model/object-meta.js";
import type { DeclarationId, Property } from "../model/type.js";
import { builtInKinds, groupOf } from "./built-in-kinds.js";
import { issueAt, type AdmissionIssue } from "./verdict.js";

/** A kind that has a schema. */
export interface KnownKind {
  apiVersion: string;
  name: string;
  root: DeclarationId;
  /** Absent for a bare schema, which says nothing of scope and subresources. */
  crd?: Kind;
}

const API_VERSION = /^[^/]+\.[^/]+\/[^/]+$/;

const IDENTITY: Property[] = [
  { name: "apiVersion", type: { kind: "string" } },
  { name: "kind", type: { kind: "string" } },
  { name: "metadata", type: { kind: "reference", module: ROOT_MODULE, name: "ObjectMeta" } },
];

function isBareRoot({ path, kinds, provider }: Module, { name, root }: Declaration): boolean {
  return (
    name === root &&
    !provider &&
    API_VERSION.test(path) &&
    !kinds.some(({ declaration }) => declaration === name)
  );
}

/** The server checks these fields in its own way, whatever the schema says of them. */
function asResource(declaration: Declaration): Declaration {
  const { type } = declaration;
  if (type.kind !== "object") return declaration;
  const own = type.properties.filter(({ name }) => !IDENTITY.some((field) => field.name === name));
  return { ...declaration, type: { ...type, properties: [...IDENTITY, ...own] } };
}

/** The kinds of a model: those of its CRDs, and each bare schema whose module is an `apiVersion`. */
export class Kinds {
  /** The model, with the root of each bare schema made into a Kubernetes object. */
  readonly api: Api;
  private readonly all: KnownKind[] = [];
  private readonly byName = new Map<string, KnownKind>();

  constructor(api: Api) {
    const modules = api.modules.map((module) => {
      const { path: apiVersion, kinds } = module;
      for (const crd of kinds) {
        this.add({
          apiVersion,
          name: crd.name,
          root: { module: apiVersion, name: crd.declaration },
          crd,
        });
      }
      const declarations = module.declarations.map((declaration) => {
        if (!isBareRoot(module, declaration)) return declaration;
        const { name } = declaration;
        this.add({ apiVersion, name, root: { module: apiVersion, name } });
        return asResource(declaration);
      });
      return { ...module, declarations };
    });
    const others = modules.filter(({ path }) => path !== ROOT_MODULE);
    this.api = { ...api, modules: [objectMetaModule(), ...others] };
  }

  get isEmpty(): boolean {
    return this.all.length === 0;
  }

  // The catalog's file names are in lower case, so a bare schema's kind may have any.
  private add(kind: KnownKind): void {
    this.all.push(kind);
    this.byName.set(`${kind.apiVersion} ${kind.crd ? kind.name : kind.name.toLowerCase()}`, kind);
  }

  find(apiVersion: string, name: string): KnownKind | undefined {
    const exact = this.byName.get(`${apiVersion} ${name}`);
    if (exact) return exact;
    const folded = this.byName.get(`${apiVersion} ${name.toLowerCase()}`);
    return folded?.crd ? undefined : folded;
  }

  /** The issue of a kind whose CRD is here but does not serve this version. */
  unservedVersion(apiVersion: string, name: string): AdmissionIssue | undefined {
    const served = this.all
      .filter(
        (kind) =>
          kind.crd && kind.name === name && groupOf(kind.apiVersion) === groupOf(apiVersion),
      )
      .sort((a, b) => Number(!a.crd!.storage) - Number(!b.crd!.storage))
      .map((kind) => kind.apiVersion);
    if (served.length === 0) return undefined;
    const others = served.length > 1 ? `, only as ${choices(served)}` : "";
    return issueAt(
      ["apiVersion"],
      "unknownKind",
      `${name} is not served as ${show(apiVersion)}${others}`,
      served[0],
    );
  }

  unknownKind(apiVersion: string, name: string): AdmissionIssue {
    const message = `no schema was given for ${show(name)} in ${show(apiVersion)}`;
    const group = groupOf(apiVersion);
    const homes = this.all
      .filter((kind) => kind.name.toLowerCase() === name.toLowerCase())
      .map((kind) => kind.apiVersion);
    if (homes.length > 0 && !homes.includes(apiVersion)) {
      const home =
        homes.findLast((other) => groupOf(other) === group) ?? suggest(apiVersion, homes);
      // Many groups have a kind of one name, so a far one is no likely slip.
      if (home ?? !group.includes("."))
        return issueAt(["apiVersion"], "unknownKind", message, home ?? homes[0]);
    }
    const neighbours = this.all
      .filter((kind) => groupOf(kind.apiVersion) === group)
      .map((kind) => kind.name);
    const meant = suggest(
      name,
      [...neighbours, ...builtInKinds(group)].filter((other) => other !== name),
    );
    return issueAt(["kind"], "unknownKind", message, meant);
  }
}
