// Letters and digits of every script, less the few that TypeScript's scanner may not know yet.
const WORD = /(?:(?=\p{ID_Continue})[\p{L}\p{Nd}\p{Mn}\p{Mc}](?<=[\0-\uffff]))+/gu;
const ASCII_WORD = /^[a-zA-Z0-9]+$/;
const ASCII_IDENTIFIER = /^[a-zA-Z_$][\w$]*$/;

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Capitalises each word and drops what stands between them: `ink-tank` gives `InkTank`. */
export function pascalCase(text: string): string {
  if (ASCII_WORD.test(text)) return capitalize(text);
  return (text.match(WORD) ?? []).map(capitalize).join("");
}

export function isIdentifier(text: string): boolean {
  return ASCII_IDENTIFIER.test(text) || /^\p{ID_Start}\p{ID_Continue}*$/u.test(text);
}

/** A legal declaration name, which is `text` itself wherever that is one. */
export function typeName(text: string): string {
  const name = isIdentifier(text) ? capitalize(text) : pascalCase(text);
  return isIdentifier(name) ? name : `_${name}`;
}
