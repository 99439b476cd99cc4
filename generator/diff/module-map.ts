import { InputError } from "../errors.js";
import { ROOT_MODULE, type Api } from "../model/api.js";
import { listOf } from "./wording.js";

/** Reads `OLD_MODULE=NEW_MODULE` pairs. */
export function parseMappings(mappings: string[]): [from: string, to: string][] {
  return mappings.map((mapping) => {
    const ends = mapping.split("=").map((end) => end.replace(/^\.\/|\/$/g, ""));
    if (ends.length === 2 && ends[0] && ends[1]) return [ends[0], ends[1]];
    throw new InputError(`--map ${mapping}: write it as OLD_MODULE=NEW_MODULE`);
  });
}

/** The full paths of the mapped modules, and of their outputs. */
export function resolveMappings(
  mappings: [from: string, to: string][],
  before: Api,
  after: Api,
): Map<string, string> {
  const modules = new Map<string, string>();
  for (const [from, to] of mappings) {
    const old = findModule(before, from, "OLD");
    if (modules.has(old)) throw new InputError(`--map names ${old} twice`);
    const current = findModule(after, to, "NEW", old.slice(0, old.lastIndexOf("/") + 1));
    modules.set(old, current).set(`${old}/outputs`, `${current}/outputs`);
  }
  return modules;
}

/** The end of a path is enough, where it fits one module or a neighbour of the old one. */
function findModule({ modules }: Api, given: string, side: string, folder = ""): string {
  const paths = modules.map(({ path }) => path).filter((path) => path !== ROOT_MODULE);
  const exact = [given, folder + given].find((path) => paths.includes(path));
  const candidates = exact ? [exact] : paths.filter((path) => path.endsWith(`/${given}`));
  if (candidates.length === 1) return candidates[0]!;
  throw new InputError(
    candidates.length > 1
      ? `--map: ${given} fits several modules of ${side}. Name one of ${listOf(candidates)}`
      : `--map: ${side} has no module ${given}. It has ${listOf(paths) || "none"}`,
  );
}
