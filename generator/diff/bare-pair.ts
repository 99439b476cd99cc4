import { ROOT_MODULE, type Api, type Module } from "../model/api.js";
import { walkType } from "../model/walk.js";

/**
 * Where each side is one bare schema, gives the old one the module and the root name of the new,
 * since both may come from nothing but a file's name. It changes `before` in place.
 */
export function pairBareSchemas(before: Api, after: Api): void {
  const [old, current] = [soleSchema(before), soleSchema(after)];
  if (!old || !current) return;

  // Every name within a schema starts with that of its root.
  const rename = (name: string): string => current.root + name.slice(old.root.length);
  const { module } = old;
  for (const declaration of module.declarations) {
    declaration.name = rename(declaration.name);
    declaration.root = current.root;
    walkType(declaration.type, (type) => {
      if (type.kind !== "reference" || type.module !== module.path) return;
      type.module = current.module.path;
      type.name = rename(type.name);
    });
  }
  module.aliases = module.aliases.map(({ name, target }) => ({
    name: rename(name),
    target: rename(target),
  }));
  module.path = current.module.path;
}

function soleSchema({ modules }: Api): { module: Module; root: string } | undefined {
  const [module, ...others] = modules.filter(({ path }) => path !== ROOT_MODULE);
  if (!module || others.length > 0 || module.kinds.length > 0) return undefined;
  const [root, ...otherRoots] = new Set(module.declarations.map((declaration) => declaration.root));
  return root === undefined || otherRoots.length > 0 ? undefined : { module, root };
}
