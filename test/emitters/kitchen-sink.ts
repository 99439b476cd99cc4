import { DRAFT_7 } from "../support/model.js";
import { crdWith } from "../support/package.js";

const probe = {
  type: "object",
  properties: { path: { type: "string", description: "What to get." } },
};

/** A CRD with one of each thing that the emitters print differently. */
export const KITCHEN_CRD = crdWith({
  mode: {
    type: "string",
    enum: ["fast", "best-effort", "<"],
    default: "fast",
    description: "How to run.",
  },
  port: { "x-kubernetes-int-or-string": true, pattern: "^[a-z]+$" },
  since: { type: "string", format: "date-time", nullable: true },
  labels: { type: "object", additionalProperties: { type: "string", maxLength: 63 } },
  liveness: { ...probe, description: "Restarts it." },
  readiness: { ...probe, description: "Sends it traffic." },
  marker: { type: "object" },
  template: {
    type: "object",
    "x-kubernetes-embedded-resource": true,
    "x-kubernetes-preserve-unknown-fields": true,
  },
  ports: {
    type: "array",
    maxItems: 8,
    "x-kubernetes-list-type": "map",
    "x-kubernetes-list-map-keys": ["number", "protocol"],
    items: {
      type: "object",
      description: "One port.",
      required: ["number", "protocol"],
      properties: {
        number: { type: "integer", minimum: 0, exclusiveMinimum: true },
        protocol: { type: "string", default: "TCP" },
      },
    },
  },
  source: {
    type: "object",
    properties: { git: { type: "string" }, "oci-image": { type: "string" } },
    oneOf: [{ required: ["git"] }, { required: ["oci-image"] }],
    "x-kubernetes-validations": [
      { rule: "!has(self.git) || self.git != ''", message: "git is empty" },
    ],
  },
});

const shape = (kind, size) => ({
  type: "object",
  additionalProperties: false,
  required: ["kind"],
  properties: { kind: { const: kind }, [size]: { type: "number" } },
});

/** The same for a bare schema. */
export const KITCHEN_SCHEMA = {
  $schema: DRAFT_7,
  title: "Drawing",
  type: "object",
  properties: {
    root: { $ref: "#/definitions/layer" },
    shape: { oneOf: [shape("circle", "radius"), shape("square", "side")] },
    origin: {
      type: "array",
      items: [{ type: "number" }, { type: "string" }],
      additionalItems: false,
    },
    scores: {
      type: "object",
      properties: { title: { type: "string" } },
      additionalProperties: { type: "integer" },
    },
    named: {
      allOf: [
        { $ref: "#/definitions/layer" },
        { properties: { name: { type: ["string", "null"] } } },
      ],
    },
    font: { $ref: "fonts.json" },
    toString: { type: "boolean", deprecated: true },
  },
  definitions: {
    layer: {
      description: "A group of layers.",
      type: "object",
      properties: { children: { type: "array", items: { $ref: "#/definitions/layer" } } },
    },
  },
};
