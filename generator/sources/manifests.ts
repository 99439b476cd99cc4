import { InputError } from "../errors.js";
import { byPath } from "../model/order.js";
import { diskFile } from "./disk.js";
import { find } from "./find.js";
import type { SourceFile } from "./source.js";
import { distinct, looksLike, sweep } from "./sweep.js";
import { decodeText } from "./text.js";

/** The JSON and YAML files that the paths name, each once. */
export async function loadManifests(
  paths: string[],
  { cwd }: { cwd: string },
): Promise<SourceFile[]> {
  const groups: SourceFile[][] = [];
  for (const given of paths) {
    const found = await find(given, cwd);
    if (found.kind === "file") {
      const { label, path, bytes } = found;
      groups.push([{ label, path, text: () => decodeText(bytes, label) }]);
      continue;
    }
    const { documents, others } = sweep(found);
    const unnamed = others.filter((file) => looksLike(file) === "document");
    const files = [...documents, ...unnamed].sort(byPath).map(diskFile);
    if (files.length === 0) throw new InputError("holds no JSON or YAML file", { file: given });
    groups.push(files);
  }
  return distinct(groups.flat());
}
