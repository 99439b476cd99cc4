/** Code points, as inclusive ranges that are sorted and do not touch. */
export type CharSet = readonly (readonly [low: number, high: number])[];

export const MAX_CODE_POINT = 0x10ffff;
export const EVERYTHING: CharSet = [[0, MAX_CODE_POINT]];

/** From each range's two ends in turn: `"09az"`. */
export function rangesOf(ends: string): CharSet {
  return Array.from({ length: ends.length / 2 }, (_, index) => [
    ends.charCodeAt(2 * index),
    ends.charCodeAt(2 * index + 1),
  ]);
}

export function union(sets: readonly CharSet[]): CharSet {
  if (sets.length === 1) return sets[0]!;
  const merged: [number, number][] = [];
  for (const [low, high] of sets.flat().sort((a, b) => a[0] - b[0])) {
    const last = merged.at(-1);
    if (last && low <= last[1] + 1) last[1] = Math.max(last[1], high);
    else merged.push([low, high]);
  }
  return merged;
}

export function complement(set: CharSet): CharSet {
  const gaps: [number, number][] = [];
  let next = 0;
  for (const [low, high] of set) {
    if (low > next) gaps.push([next, low - 1]);
    next = high + 1;
  }
  if (next <= MAX_CODE_POINT) gaps.push([next, MAX_CODE_POINT]);
  return gaps;
}

export function difference(set: CharSet, removed: CharSet): CharSet {
  return complement(union([complement(set), removed]));
}

export function overlap(a: CharSet, b: CharSet): boolean {
  for (let i = 0, j = 0; i < a.length && j < b.length;) {
    if (a[i]![1] < b[j]![0]) i++;
    else if (b[j]![1] < a[i]![0]) j++;
    else return true;
  }
  return false;
}

/** One code point, as it is written under the `u` flag. */
export function spellChar(code: number, inClass: boolean): string {
  const char = String.fromCodePoint(code);
  if ((inClass ? "\\[]^-" : "\\/^$.*+?()[]{}|").includes(char)) return `\\${char}`;
  if (code >= 9 && code <= 13) return `\\${"tnvfr"[code - 9]}`;
  if ((code >= 0x20 && code < 0x7f) || (code > 0xff && /[\p{L}\p{N}]/u.test(char))) return char;
  if (code >= 0xc0 && code <= 0xff) return char;
  const hex = code.toString(16).toUpperCase();
  return code <= 0xff ? `\\x${hex.padStart(2, "0")}` : `\\u{${hex}}`;
}

/** What stands between a class's brackets. */
export function spellSet(set: CharSet): string {
  return set
    .map(([low, high]) =>
      low === high
        ? spellChar(low, true)
        : `${spellChar(low, true)}${high > low + 1 ? "-" : ""}${spellChar(high, true)}`,
    )
    .join("");
}

// JavaScript shows its Unicode tables only through RegExp, so they are read by matching. Between
// these spans lie surrogates and whole planes that are unassigned or private, each all alike.
const VARIED: CharSet = [
  [0, 0xd7ff],
  [0xe000, 0x33fff],
  [0xe0000, 0xe01ff],
];
const UNIFORM: CharSet = [
  [0xd800, 0xdfff],
  [0x34000, 0xdffff],
  [0xe0200, 0xeffff],
  [0xf0000, MAX_CODE_POINT],
];
let variedText: string[] | undefined;
const scanned = new Map<string, CharSet>();

function textOf([low, high]: CharSet[number]): string {
  let text = "";
  for (let start = low; start <= high; start += 4096) {
    const codes: number[] = [];
    for (let code = start; code <= high && codes.length < 4096; code++) codes.push(code);
    text += String.fromCodePoint(...codes);
  }
  return text;
}

/** The code points that a class matches, given what stands between its brackets. */
export function scanClass(items: string, flags: "" | "i" = ""): CharSet {
  const runs = new RegExp(`[${items}]+`, `gu${flags}`);
  let set = scanned.get(String(runs));
  if (set) return set;
  const found = (variedText ??= VARIED.map(textOf)).flatMap((text) =>
    Array.from(text.match(runs) ?? [], (run) => {
      const last = Array.from(run.slice(-2)).at(-1)!;
      return [run.codePointAt(0)!, last.codePointAt(0)!] as const;
    }),
  );
  set = union([found, UNIFORM.filter(([low]) => String.fromCodePoint(low).search(runs) === 0)]);
  scanned.set(String(runs), set);
  return set;
}

const ASCII = rangesOf("\0\x7f");
const BEYOND_ASCII = complement(ASCII);

// The Kelvin sign and the long s are the only other characters that fold to ASCII letters.
const ASCII_ORBITS: CharSet[] = Array.from("ABCDEFGHIJKLMNOPQRSTUVWXYZ", (letter) => {
  const orbit = letter + letter.toLowerCase() + ({ K: "\u212a", S: "\u017f" }[letter] ?? "");
  return rangesOf(orbit.replace(/./g, "$&$&"));
});

/** The set with every other case of its members, by Unicode's simple folding. */
export function foldCase(set: CharSet): CharSet {
  if (overlap(set, BEYOND_ASCII) && overlap(complement(set), BEYOND_ASCII)) {
    return union([set, difference(scanClass(spellSet(set), "i"), UNIFORM)]);
  }
  return union([set, ...ASCII_ORBITS.filter((orbit) => overlap(orbit, set))]);
}
