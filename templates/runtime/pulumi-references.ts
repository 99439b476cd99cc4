import { CustomResource, runtime, type ProviderResource, type Resource } from "@pulumi/pulumi";

/** A generated class. */
export interface ResourceClass {
  readonly token: string;
  new (name: string, args: never, options: { urn: string }): Resource;
}

const classes: Map<string, ResourceClass> = /* @__PURE__ */ new Map();

/**
 * A provider returns a resource as its URN, and Pulumi needs a class to rebuild it. Official SDKs
 * register theirs on import. These are registered by the first call that can return one.
 */
export function expectResources(types: ResourceClass[] = []): void {
  for (const type of types) {
    classes.set(type.token, type);
    const [provider = "", module = "", member = ""] = type.token.split(":");
    if (provider === "pulumi" && module === "providers") {
      if (runtime.getResourcePackage(member, undefined)) continue;
      runtime.registerResourcePackage(member, {
        constructProvider: (...identity) => construct(...identity) as ProviderResource,
      });
    } else if (!runtime.getResourceModule(provider, module, undefined)) {
      runtime.registerResourceModule(provider, module, { construct });
    }
  }
}

function construct(name: string, token: string, urn: string): Resource {
  const type = classes.get(token);
  if (type) return new type(name, undefined as never, { urn });
  return new (class extends CustomResource {})(token, name, {}, { urn });
}
