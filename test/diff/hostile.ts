import { changesBetween, crd, object, string } from "./models.js";

export const MARKUP =
  "MARK</script><img src=x onerror=\"document.title='ran'\">\n# [a](b) **c** ` | @all \u001b[2J\u009b\u202e";

/** A comparison with `text` wherever a source or a user can put text. */
export async function hostileResult(text: string) {
  const field = {
    ...string,
    description: text,
    default: text,
    enum: [text],
    "x-kubernetes-validations": [{ rule: text, message: text }],
  };
  const version = { deprecated: true, deprecationWarning: text };
  const changes = await changesBetween(
    crd(object({ a: { ...string, enum: ["a"] }, b: string, [text]: string })),
    crd(object({ a: field, b: { ...string, pattern: text }, [`${text}s`]: string }), { version }),
  );
  const places = [text, `${text}.b`];
  changes.push({ ...changes[0], module: text, path: text, places, placeCount: 2 });
  const issues = [{ path: text, message: text, line: 1, column: 1 }];
  const broken = [{ file: text, line: 1, issues }];
  const manifests = { checked: 1, alreadyInvalid: 0, skipped: 0, broken };
  return { sources: { before: text, after: text }, bump: "major" as const, changes, manifests };
}
