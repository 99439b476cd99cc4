const ASCII_WORD = /^[a-zA-Z0-9]+$/;
const ASCII_IDENTIFIER = /^[a-zA-Z_$][\w$]*$/;

export function capitalize(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** Capitalises each word and drops what stands between them: `ink-tank` gives `InkTank`. */
export function pascalCase(text: string): string {
  if (ASCII_WORD.test(text)) return capitalize(text);
  return (wordsOf(text) ?? []).map(capitalize).join("");
}

function wordsOf(text: string): string[] | null {
  // Unicode classes take milliseconds to compile, and few runs need them.
  if (/^[ -~]*$/.test(text)) return text.match(/[a-zA-Z0-9]+/g);
  // Letters and digits of every script, less the few that TypeScript's scanner may not know yet.
  return text.match(/(?:(?=\p{ID_Continue})[\p{L}\p{Nd}\p{Mn}\p{Mc}](?<=[\0-\uffff]))+/gu);
}

export function isIdentifier(text: string): boolean {
  return ASCII_IDENTIFIER.test(text) || /^\p{ID_Start}\p{ID_Continue}*$/u.test(text);
}

/** A legal declaration name, which is `text` itself wherever that is one. */
export function typeName(text: string): string {
  const name = isIdentifier(text) ? capitalize(text) : pascalCase(text);
  return isIdentifier(name) ? name : `_${name}`;
}
