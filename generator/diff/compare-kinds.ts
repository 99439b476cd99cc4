import type { Kind } from "../model/api.js";
import type { Type } from "../model/type.js";
import { match, nameOf } from "./match.js";
import type { ModuleWalk } from "./module-walk.js";
import { reportPresence } from "./presence.js";
import { referenceTo } from "./side.js";
import type { Site } from "./site.js";
import { canonical } from "./types/summary.js";
import { quote, quoteValue, transition } from "./wording.js";

export function compareKinds(walk: ModuleWalk): void {
  const { modules, top } = walk;
  const typeOf = ({ declaration }: Kind, side: "before" | "after"): Type & { kind: "reference" } =>
    referenceTo({ module: modules[side].path, name: declaration });
  const matching = match(modules.before.kinds, modules.after.kinds, nameOf);
  reportPresence(top, "Kind", matching, (kind, side) => [typeOf(kind, side)]);
  for (const [before, after] of matching.pairs) {
    compareServing(top.at(before.name), before, after);
    walk.compareRoots(before.declaration, typeOf(before, "before"), typeOf(after, "after"));
  }
}

function compareServing(site: Site, old: Kind, current: Kind): void {
  for (const [kind, subject] of [
    ["scope", "Scope"],
    ["plural", "Plural name"],
  ] as const) {
    const [before, after] = [old[kind], current[kind]];
    if (before === after) continue;
    const message = transition(subject, before, after, quote);
    site.report({ level: "major", kind, message, before, after });
  }

  if (old.storage !== current.storage && !site.isMapped) {
    site.report({
      level: "minor",
      kind: "storage",
      message: `${current.storage ? "Now" : "No longer"} the version that the cluster stores`,
      before: Boolean(old.storage),
      after: Boolean(current.storage),
    });
  }
  if (old.statusSubresource !== current.statusSubresource) {
    site.report({
      level: "major",
      kind: "subresource",
      message: current.statusSubresource
        ? "Status subresource added: a status written with the object is now ignored"
        : "Status subresource removed",
      before: Boolean(old.statusSubresource),
      after: Boolean(current.statusSubresource),
    });
  }

  const [before, after] = [old.scale, current.scale];
  if (canonical(before ?? null) === canonical(after ?? null)) return;
  const isKept = Object.entries(before ?? {}).every(
    ([key, path]) => after?.[key as keyof typeof after] === path,
  );
  const message = transition("Scale subresource", before, after, quoteValue);
  site.report({ level: isKept ? "minor" : "major", kind: "subresource", message, before, after });
}
