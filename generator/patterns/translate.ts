import { backtracksSafely } from "./backtracking.js";
import { difference, foldCase } from "./char-set.js";
import { nodesOf, parsePattern } from "./parse.js";
import { PatternError, type Dialect, type Pattern } from "./syntax.js";

export type Translation =
  | { engine: "native"; regExp: RegExp; beyondGo?: true }
  | { engine: "re2"; source: string }
  | { engine: "none"; reason: string };

const translations = new Map<string, Translation>();

/** Chooses how to match a pattern so that it gives Go's verdict and cannot hang. */
export function translatePattern(pattern: string): Translation {
  let translation = translations.get(pattern);
  if (!translation) translations.set(pattern, (translation = translate(pattern)));
  return translation;
}

function translate(source: string): Translation {
  const go = tryParse(source, "go");
  if (!(go instanceof PatternError)) {
    const isNative = !matchesInsideCharacter(go) && backtracksSafely(go);
    return isNative ? { engine: "native", regExp: toRegExp(go) } : { engine: "re2", source };
  }
  const javascript = tryParse(source, "javascript");
  if (javascript instanceof PatternError) return { engine: "none", reason: javascript.message };
  if (backtracksSafely(javascript))
    return { engine: "native", regExp: toRegExp(javascript), beyondGo: true };
  return {
    engine: "none",
    reason: `it could hang a native RegExp, and RE2 refuses it because ${go.message}`,
  };
}

function tryParse(source: string, dialect: Dialect): Pattern | PatternError {
  try {
    return parsePattern(source, dialect);
  } catch (error) {
    if (error instanceof PatternError) return error;
    throw error;
  }
}

/** V8 tries an empty match between the halves of a surrogate pair, where `\B` holds. */
function matchesInsideCharacter(pattern: Pattern): boolean {
  const holds = (node: Pattern): boolean => {
    switch (node.kind) {
      case "chars":
      case "backreference":
        return false;
      case "assertion":
        return node.text === "\\B";
      case "sequence":
        return node.parts.every(holds);
      case "choice":
        return node.options.some(holds);
      case "group":
        return holds(node.body);
      case "repeat":
        return node.min === 0 || holds(node.body);
    }
  };
  return (
    holds(pattern) && nodesOf(pattern).some((node) => node.kind === "assertion" && holds(node))
  );
}

function toRegExp(pattern: Pattern): RegExp {
  const nodes = nodesOf(pattern);
  const isFolded = (node: Pattern): boolean => node.kind === "chars" && "foldedText" in node;
  // The `i` flag covers the whole RegExp, and would make two more characters count for `\b`.
  const isCaseless = (node: Pattern): boolean =>
    node.kind === "chars"
      ? isFolded(node) || difference(foldCase(node.set), node.set).length === 0
      : node.kind !== "assertion" || node.what !== "word";
  const ignoreCase = nodes.some(isFolded) && nodes.every(isCaseless);

  const spell = (node: Pattern): string => {
    switch (node.kind) {
      case "chars":
        return ignoreCase ? node.text : (node.foldedText ?? node.text);
      case "assertion":
      case "backreference":
        return node.text;
      case "sequence":
        return node.parts.map(spell).join("");
      case "choice":
        return node.options.map(spell).join("|");
      case "group":
        return `${node.open}${spell(node.body)})`;
      case "repeat":
        return spell(node.body) + node.text;
    }
  };
  return new RegExp(spell(pattern), ignoreCase ? "iu" : "u");
}
