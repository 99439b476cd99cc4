import type { ManifestResult } from "../admission/validate-manifests.js";
import type { Bump, Change } from "./change.js";

export interface DiffResult {
  /** What was compared, as it was named. */
  sources: { before: string; after: string };
  bump: Bump;
  /** The breaking ones first. */
  changes: Change[];
  /** Present where manifests were given. */
  manifests?: Impact;
}

/** What an upgrade does to the user's own manifests. */
export interface Impact {
  /** The documents that the old API accepts. */
  checked: number;
  /** Those that it rejects, which say nothing about the upgrade. */
  alreadyInvalid: number;
  /** Those of kinds that it does not have. */
  skipped: number;
  /** Those that the old API accepts and the new one rejects. */
  broken: ManifestResult[];
}
