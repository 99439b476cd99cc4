// Checks that a provider's upgrade gives the same changes from its Python SDKs as from its schemas.
// Enum member names and what Python does not keep (see docs/pulumi.md) can differ; both are listed.
import { diff } from "../dist/index.js";

const paths = process.argv.slice(2);
if (paths.length !== 4) {
  console.error("Usage: check-upgrade-agreement.mjs OLD_SDK NEW_SDK OLD_SCHEMA NEW_SCHEMA");
  process.exit(2);
}

async function changesOf(old, next) {
  const { changes } = await diff({ old, new: next });
  return new Set(
    changes.flatMap(({ level, kind, module, path, places = [path] }) =>
      places.map((place) => `${level} ${kind} ${module} ${place}`),
    ),
  );
}

const python = await changesOf(paths[0], paths[1]);
const schema = await changesOf(paths[2], paths[3]);
const all = [...new Set([...python, ...schema])].sort();
const disputed = all.filter((change) => python.has(change) !== schema.has(change));
for (const change of disputed) {
  console.log(`only from ${python.has(change) ? "Python" : "the schema"}: ${change}`);
}
console.log(`${all.length - disputed.length} of ${all.length} changes agree`);
process.exitCode = disputed.length > 0 ? 1 : 0;
