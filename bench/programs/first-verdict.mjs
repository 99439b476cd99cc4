// Usage: first-verdict.mjs ours|ajv KIND_JSON. Prints the milliseconds until the first verdict.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [who, file] = process.argv.slice(2);
const { module, kind, schema, object } = JSON.parse(readFileSync(file, "utf8"));

// Our time includes loading the module. ajv's leaves out loading it and reading its schema.
let prepare = async () => (await import(pathToFileURL(module)))[`is${kind}`];
if (who === "ajv") {
  const { closed, createAjv } = await import("./ajv.mjs");
  const [ajv, closedSchema] = [createAjv(), closed(schema)];
  prepare = () => ajv.compile(closedSchema);
}

const start = performance.now();
const isAccepted = (await prepare())(object);
const milliseconds = performance.now() - start;
if (!isAccepted) throw new Error(`${who} refused the object`);
console.log(JSON.stringify({ milliseconds }));
