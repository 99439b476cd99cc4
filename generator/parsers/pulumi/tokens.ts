import { InputError } from "../../errors.js";
import { capitalize, isIdentifier, typeName } from "../../model/names.js";

/** A token is `provider:module:member`. */
export function isToken(text: string): boolean {
  return /^[^:]+:[^:]*:[^:]+$/.test(text);
}

export function memberOf(token: string): string {
  return token.slice(token.lastIndexOf(":") + 1);
}

export function providerToken(provider: string): string {
  return `pulumi:providers:${provider}`;
}

export function isProviderToken(token: string): boolean {
  return token.startsWith(providerToken(""));
}

export function classNameOf(token: string): string {
  return isProviderToken(token) ? "Provider" : typeName(memberOf(token));
}

/** As in the Node SDK, which lowers the leading capitals. A method's token ends in `/method`. */
export function functionNameOf(member: string): string {
  const name = isIdentifier(member) ? member : typeName(member);
  return name.replace(/^\P{Ll}+/u, (start) => start.toLowerCase());
}

/** The stem of the names of a function's types: `GetWidget`. */
export function stemOf(token: string): string {
  return typeName(capitalize(memberOf(token)));
}

/** What two spellings of one name have in common. */
export function letters(name: string): string {
  return name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

export function checkProviderName(name: string, file: string): string {
  if (/^[a-zA-Z][\w-]*$/.test(name)) return name;
  const rule = "it must start with a letter and hold only letters, digits, - and _";
  throw new InputError(`${JSON.stringify(name)} cannot be a provider's name: ${rule}`, { file });
}

// The words to which Pulumi's Python generator adds an underscore.
const ESCAPED_KEYWORD =
  /^(?:and|as|assert|async|await|break|class|continue|def|del|elif|else|except|exec|finally|for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|print|raise|return|try|while|with|yield)_$/;

/** A module's path below its provider, the same for a Python folder and for a token's module. */
export function modulePath(segments: readonly string[]): string {
  return segments
    .filter((segment) => segment !== "")
    .map((segment) => {
      const folder = segment
        .toLowerCase()
        .replace(/[^\p{L}\p{N}_]/gu, "_")
        .replace(/^\d/, "_$&");
      if (ESCAPED_KEYWORD.test(folder)) return folder.slice(0, -1);
      // `outputs` itself is where each module's output types go.
      return /^outputs_*$/.test(folder) ? `${folder}_` : folder;
    })
    .join("/");
}

/** Without the schema, a token's module is a guess. These are the conventions, likeliest first. */
export function guessModules(token: string): string[] {
  const segments = (token.split(":")[1] ?? "").split("/");
  const [group = "", ...rest] = segments;
  const isBridged = rest.length > 0 && letters(rest.at(-1)!) === letters(memberOf(token));
  return [
    ...(isBridged ? [segments.slice(0, -1)] : []),
    ...(group.includes(".") ? [[group.split(".")[0]!, ...rest]] : []),
    segments,
  ].map((guess) => (guess.join() === "index" ? "" : modulePath(guess)));
}
