import type { Issue, IssueCode } from "../../templates/runtime/issues.js";
import { formatPath, show } from "../../templates/runtime/wording.js";

export type Segments = Issue["segments"];

export interface AdmissionIssue extends Pick<
  Issue,
  "path" | "segments" | "message" | "suggestion"
> {
  /** A guard's codes, and those of the checks that only the API server makes. */
  code: IssueCode | "unknownKind" | "duplicateKey" | "metadata" | "scale" | "rule" | "unchecked";
}

export interface Verdict {
  /** `skipped` is for a document whose kind has no schema here and needs none. */
  status: "valid" | "invalid" | "skipped";
  issues: AdmissionIssue[];
  /** Rules and patterns that could not be evaluated. The server may still refuse the document. */
  unchecked: AdmissionIssue[];
}

export function issueAt(
  segments: Segments,
  code: AdmissionIssue["code"],
  message: string,
  suggestion?: string,
): AdmissionIssue {
  const issue = { path: formatPath(segments), segments, code, message };
  if (suggestion === undefined) return issue;
  return { ...issue, message: `${message}. Did you mean ${show(suggestion)}?`, suggestion };
}
