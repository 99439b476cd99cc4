import { kindOf } from "../../templates/runtime/wording.js";
import type { Kind } from "../model/api.js";
import { isJsonObject, type Json } from "../model/json.js";
import { issueAt, type AdmissionIssue } from "./verdict.js";

const MAX_REPLICAS = 2 ** 31 - 1;

function isReplicaCount(value: Json): boolean {
  return (
    typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MAX_REPLICAS
  );
}

/** The scale subresource reads these paths, whatever the schema allows there. */
export function checkScale(scale: NonNullable<Kind["scale"]>, object: Json): AdmissionIssue[] {
  const check = (
    path: string | undefined,
    expected: string,
    test: (value: Json) => boolean,
  ): AdmissionIssue[] => {
    if (path === undefined) return [];
    const segments = path.replace(/^\./, "").split(".");
    let value = object;
    for (const name of segments) {
      if (!isJsonObject(value) || !Object.hasOwn(value, name)) return [];
      value = value[name]!;
    }
    if (test(value)) return [];
    return [issueAt(segments, "scale", `expected ${expected} for scaling, got ${kindOf(value)}`)];
  };
  const count = `a replica count from 0 to ${MAX_REPLICAS}`;
  return [
    ...check(scale.specReplicasPath, count, isReplicaCount),
    ...check(scale.statusReplicasPath, count, isReplicaCount),
    ...check(
      scale.labelSelectorPath,
      "a selector as a string",
      (value) => typeof value === "string",
    ),
  ];
}
