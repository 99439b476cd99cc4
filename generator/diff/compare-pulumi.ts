import type { PulumiFunction, Resource } from "../model/pulumi.js";
import type { DeclarationId, Type } from "../model/type.js";
import { match, nameOf, type Key } from "./match.js";
import type { ModuleWalk } from "./module-walk.js";
import { reportPresence } from "./presence.js";
import { referenceTo } from "./side.js";
import type { Site } from "./site.js";
import { compareNotes, type Notes } from "./types/notes.js";
import { listOf, quote, transition } from "./wording.js";

/** Finds the walk of an old module: outputs are declared apart from their resource. */
type WalkOf = (module: string) => ModuleWalk;

export function comparePulumi({ modules, top }: ModuleWalk, walkOf: WalkOf): void {
  const oldTokens = new Set(modules.before.resources.map(tokenOf));
  const formerToken: Key<Resource> = ({ token, aliases }, side) =>
    side === "before" ? token : aliases.find((alias) => oldTokens.has(alias));
  const resources = match(
    modules.before.resources,
    modules.after.resources,
    tokenOf,
    nameOf,
    formerToken,
  );
  reportPresence(top, "Resource", resources, typesOfResource);
  for (const [before, after] of resources.pairs) {
    compareResources(walkOf, top.at(before.name), before, after);
  }
  compareFunctions(walkOf, top, "Function", modules.before.functions, modules.after.functions);
}

function tokenOf({ token }: { token: string }): string {
  return token;
}

function referencesTo(...ids: (DeclarationId | undefined)[]): Type[] {
  return ids.filter((id) => id !== undefined).map(referenceTo);
}

function typesOfFunction({ args, result }: PulumiFunction): Type[] {
  return referencesTo(args, result);
}

function typesOfResource({ args, outputs, state, methods }: Resource): Type[] {
  return [...referencesTo(args, outputs, state), ...methods.flatMap(typesOfFunction)];
}

function compareResources(walkOf: WalkOf, site: Site, before: Resource, after: Resource): void {
  compareIdentity(walkOf, site, before, after, after.aliases);
  if (before.role !== after.role) {
    const message = transition("Kind of resource", before.role, after.role, quote);
    site.report({ level: "major", kind: "type", message, before: before.role, after: after.role });
  }
  compareReplacements(site, before.replaceOnChanges, after.replaceOnChanges);
  if (!site.isMapped) compareAliases(site, before, after);
  compareParts(walkOf, site, "Arguments", before.args, after.args);
  compareParts(walkOf, site, "Outputs", before.outputs, after.outputs);
  compareParts(walkOf, site, "Lookup state", before.state, after.state);
  compareFunctions(walkOf, site.at("."), "Method", before.methods, after.methods);
}

function compareFunctions(
  walkOf: WalkOf,
  owner: Site,
  noun: string,
  old: PulumiFunction[],
  current: PulumiFunction[],
): void {
  const matching = match(old, current, nameOf, tokenOf);
  reportPresence(owner, noun, matching, typesOfFunction);
  for (const [before, after] of matching.pairs) {
    const site = owner.at(before.name);
    compareIdentity(walkOf, site, before, after, []);
    compareForms(site, before, after);
    compareParts(walkOf, site, "Arguments", before.args, after.args);
    compareParts(walkOf, site, "Result", before.result, after.result);
  }
}

function compareIdentity(
  walkOf: WalkOf,
  site: Site,
  old: Resource | PulumiFunction,
  current: Resource | PulumiFunction,
  aliases: string[],
): void {
  compareNotes(site, old, current);
  const echoes = (owner: Notes, part: Notes): boolean =>
    (part.description ?? owner.description) === owner.description &&
    (part.deprecated ?? owner.deprecated) === owner.deprecated;
  if (old.args && current.args && echoes(current, site.after.resolve(current.args))) {
    const args = site.before.resolve(old.args);
    if (echoes(old, args)) walkOf(old.args.module).echoes.add(args);
  }
  if (old.name !== current.name) {
    const message = `Renamed to ${quote(current.name)}`;
    site.report({
      level: "major",
      kind: "renamed",
      message,
      before: old.name,
      after: current.name,
    });
  }
  const [before, after] = [old.token, current.token];
  if (site.isMapped || before === after) return;
  const isAliased = aliases.includes(before);
  site.report({
    level: isAliased ? "minor" : "major",
    kind: "token",
    message: transition("Token", before, after, quote) + (isAliased ? ", with an alias" : ""),
    before,
    after,
  });
}

function compareReplacements(site: Site, old: string[] = [], current: string[] = []): void {
  const { removed, added } = match(old, current, String);
  for (const [paths, after] of [
    [added, true],
    [removed, false],
  ] as const) {
    for (const path of paths) {
      site.at(`.${path.replaceAll("[*]", "[]")}`).report({
        level: after ? "major" : "minor",
        kind: "replacement",
        message: `Changing it ${after ? "now" : "no longer"} replaces the resource`,
        before: !after,
        after,
      });
    }
  }
}

function compareForms(site: Site, old: PulumiFunction, current: PulumiFunction): void {
  const formOf = ({ only, single }: PulumiFunction): string =>
    `${only ?? "promise or output"} of ${single ? "a single value" : "an object"}`;
  const [before, after] = [formOf(old), formOf(current)];
  if (before === after) return;
  const level = !current.only && old.single === current.single ? "minor" : "major";
  site.report({
    level,
    kind: "type",
    message: transition("Result", before, after, quote),
    before,
    after,
  });
}

function compareAliases(site: Site, old: Resource, current: Resource): void {
  const { removed, added } = match(
    old.aliases.filter((alias) => alias !== current.token),
    current.aliases.filter((alias) => alias !== old.token),
    String,
  );
  if (removed.length > 0) {
    const message = `Aliases removed, so a stack that still has such a token replaces the resource: ${listOf(removed.map(quote))}`;
    site.report({ level: "major", kind: "token", message, before: removed });
  }
  if (added.length > 0) {
    const message = `Aliases added: ${listOf(added.map(quote))}`;
    site.report({ level: "minor", kind: "token", message, after: added });
  }
}

function compareParts(
  walkOf: WalkOf,
  site: Site,
  part: string,
  before: DeclarationId | undefined,
  after: DeclarationId | undefined,
): void {
  if (before && after) return walkOf(before.module).compareRoots(before.name, before, after);
  if (!before && !after) return;
  const type = after && site.after.resolve(after).type;
  const isDemanded =
    part === "Arguments" &&
    type?.kind === "object" &&
    type.properties.some(({ required }) => required);
  site.report(
    {
      level: before || isDemanded ? "major" : "minor",
      kind: before ? "removed" : "added",
      message: transition(
        isDemanded ? "Required arguments" : part,
        before?.name,
        after?.name,
        quote,
      ),
      before: before?.name,
      after: after?.name,
    },
    { lost: referencesTo(before), gained: referencesTo(after) },
  );
}
