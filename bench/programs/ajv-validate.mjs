// Usage: ajv-validate.mjs CRDS MANIFESTS. Loads the CRDs, and compiles those that a manifest needs.
import { documentsIn, kindsIn } from "../documents.mjs";
import { closed, createAjv } from "./ajv.mjs";

const [crds, manifests] = process.argv.slice(2);
const keyOf = ({ apiVersion, kind }) => `${apiVersion} ${kind}`;
const kinds = new Map(kindsIn(crds).map((kind) => [keyOf(kind), kind]));
const ajv = createAjv({ allErrors: true });

const report = [];
let checked = 0;
for (const object of documentsIn(manifests)) {
  const kind = kinds.get(keyOf(object));
  if (!kind) continue;
  checked++;
  kind.validate ??= ajv.compile(closed(kind.schema));
  if (!kind.validate(object)) report.push(ajv.errorsText(kind.validate.errors));
}
if (checked === 0) throw new Error("no manifest is of these kinds");
console.log(report.join("\n"));
