import fc from "fast-check";

const PIECES = [
  ..."{}[]:,&*!|>?#@'\"\\+-0\n\t ",
  "\n---\n",
  "<<",
  "{{",
  "\n@@ ",
  "/dev/null",
  "../",
];

/** The text after a few cuts, repeats and insertions of punctuation. */
export function mutationsOf(text: string) {
  const place = fc.noBias(fc.nat(text.length));
  const insertion = fc.oneof(
    fc.constantFrom("", ...PIECES),
    fc.tuple(place, fc.nat(40)).map(([at, length]) => text.slice(at, at + length)),
  );
  const edits = fc.array(fc.tuple(place, fc.constantFrom(0, 0, 1, 1, 5, 30, 1e6), insertion), {
    minLength: 1,
    maxLength: 3,
  });
  return edits.map((list) =>
    list.reduce((now, [at, cut, add]) => now.slice(0, at) + add + now.slice(at + cut), text),
  );
}
