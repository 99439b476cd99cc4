import { join } from "node:path";
import { guard } from "../../templates/runtime/guard.js";
import type { Description, Shape } from "../../templates/runtime/shape.js";
import { validate, type Issue } from "../../templates/runtime/validate.js";
import { InputError } from "../errors.js";
import { isJsonObject } from "../model/json.js";
import type { Provider } from "../model/pulumi.js";
import type { Settings } from "../settings.js";
import { readPackageFile } from "./files.js";
import { isOwnable, MANIFEST } from "./owned-paths.js";
import { semanticVersion } from "./version.js";

export const FORMAT_VERSION = 1;

/** `snapshot/manifest.json`: what the last run made, and from what. */
export interface Manifest {
  formatVersion: number;
  version: string;
  settings: Settings;
  providers: Provider[];
  /** Of the model's files, to notice damage. */
  modelDigest: string;
  /** Of the generated text, to tell a change in it from a file that was edited by hand. */
  textDigest: string;
  /** The files that the generator owns. */
  files: string[];
}

function record(fields: Record<string, Shape>): Description {
  return { fields, required: Object.keys(fields) };
}

const isManifest = guard<Manifest>(() =>
  record({
    formatVersion: { const: FORMAT_VERSION },
    version: { type: "string", format: semanticVersion },
    settings: record({
      name: "string",
      include: { items: "string" },
      pulumi: "boolean",
      closedEnums: "boolean",
      enumNames: { enum: ["value", "pascal"] },
      formatter: { enum: ["oxfmt", "prettier"] },
    }),
    providers: {
      items: { fields: { name: "string", version: "string" }, required: ["name"], others: "json" },
    },
    modelDigest: "string",
    textDigest: "string",
    files: { items: "string" },
  }),
);

export const RESTORE_ADVICE =
  "Restore the snapshot folder from version control, or generate into an empty folder with --package-version";

export function readManifest(folder: string): Manifest | undefined {
  const file = join(folder, MANIFEST);
  const bytes = readPackageFile(folder, MANIFEST);
  if (!bytes) return undefined;
  const damaged = (cause: string): InputError =>
    new InputError(`is damaged: ${cause}. ${RESTORE_ADVICE}`, { file });

  let manifest: unknown;
  try {
    manifest = JSON.parse(new TextDecoder().decode(bytes));
  } catch (error) {
    throw damaged((error as Error).message);
  }
  const format = isJsonObject(manifest) ? manifest.formatVersion : undefined;
  if (typeof format === "number" && format > FORMAT_VERSION) {
    const cause = `has snapshot format ${format}, which is newer than this provider-typegen reads (${FORMAT_VERSION}). Upgrade provider-typegen`;
    throw new InputError(cause, { file });
  }
  if (!isManifest(manifest)) {
    const [{ path, message }] = validate(isManifest, manifest) as [Issue];
    throw damaged(path ? `${path}: ${message}` : message);
  }
  const stray = manifest.files.find((path) => !isOwnable(path));
  if (stray !== undefined) throw damaged(`${JSON.stringify(stray)} is not a file of the package`);
  return manifest;
}
