import { loadAll, type LoadOptions } from "js-yaml";
import { LIMITS } from "../../limits.js";
import type { Json } from "../../model/json.js";
import { kubectlSchema } from "./scalars.js";

/** Runs js-yaml. Unless `unfinished`, the documents hold no marks from `kubectlSchema`. */
export function loadYaml(
  text: string,
  listener?: LoadOptions["listener"],
): { documents: Json[]; unfinished: boolean } {
  let unfinished = false;
  const options = {
    schema: kubectlSchema(() => (unfinished = true)),
    // The last of two equal keys wins, as in kubectl.
    json: true,
    // js-yaml counts a scalar as a level, and a second one while it tries it as a key.
    maxDepth: LIMITS.nesting + 2,
    listener,
  };
  const documents = loadAll(text, null, options) as Json[];
  return { documents, unfinished };
}
