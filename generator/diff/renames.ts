import { groupBy } from "../group-by.js";
import { type Matching } from "./match.js";
import type { Outline } from "./types/summary.js";

export interface Likeness extends Outline {
  name: string;
  description?: string | undefined;
}

const ALIKE = 0.5;
const NEARLY_SAME = 0.8;
// Scoring is quadratic, and among this many candidates a guess is worth little.
const MOST_CANDIDATES = 50;

/** Pairs each removal with the addition that it most likely became, if any. */
export function findRenames<Item>(
  { removed, added }: Omit<Matching<Item>, "pairs">,
  likenessOf: (item: Item, side: "before" | "after") => Likeness,
): Matching<Item> {
  if (removed.length === 0 || added.length === 0) return { pairs: [], removed, added };
  const byShape = (items: Item[], side: "before" | "after"): Map<string, Candidate<Item>[]> =>
    groupBy(
      items.map((item) => ({ item, ...likenessOf(item, side) })),
      ({ shape }) => shape,
    );
  const arrivals = byShape(added, "after");
  const guesses = [...byShape(removed, "before")].flatMap(([shape, gone]) => {
    const come = arrivals.get(shape) ?? [];
    if (Math.max(gone.length, come.length) > MOST_CANDIDATES) return [];
    // Plain types are often the same by chance, so there nothing else may have come or gone.
    const [rivals, suitors] = gone[0]!.parts.length > 0 ? [gone, come] : [removed, added];
    const isAlone = rivals.length === 1 && suitors.length === 1;
    return gone.flatMap((from) =>
      come.map((to) => ({ from, to, score: score(from, to, isAlone) })),
    );
  });

  const [left, unclaimed] = [new Set(removed), new Set(added)];
  const pairs: [Item, Item][] = [];
  for (const guess of guesses.sort((a, b) => b.score - a.score)) {
    const [from, to] = [guess.from.item, guess.to.item];
    if (guess.score < ALIKE || !left.has(from) || !unclaimed.has(to)) continue;
    left.delete(from);
    unclaimed.delete(to);
    pairs.push([from, to]);
  }
  return { pairs, removed: [...left], added: [...unclaimed] };
}

type Candidate<Item> = Likeness & { item: Item };

function score(from: Likeness, to: Likeness, isAlone: boolean): number {
  const kinship = from.parts.length > 0 && overlap(new Set(from.parts), new Set(to.parts));
  if (kinship !== false && kinship < ALIKE) return 0;
  const isDescribed = Boolean(from.description && to.description);
  const retold = isDescribed
    ? overlap(wordPairs(from.description!), wordPairs(to.description!))
    : 0;
  return Math.max(
    overlap(letterPairs(from.name), letterPairs(to.name)),
    retold >= NEARLY_SAME ? retold : 0,
    isAlone && (kinship === false ? !isDescribed : kinship >= NEARLY_SAME) ? ALIKE : 0,
  );
}

function letterPairs(name: string): Set<string> {
  return neighbours(name.toLowerCase().match(/[\p{L}\p{N}]/gu) ?? []);
}

function wordPairs(text: string): Set<string> {
  return neighbours(text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []);
}

function neighbours(parts: string[]): Set<string> {
  return new Set(parts.map((part, index) => `${part} ${parts[index + 1] ?? ""}`));
}

/** Dice's coefficient: 0 for nothing in common, 1 for everything. */
function overlap(a: Set<string>, b: Set<string>): number {
  return (2 * [...a].filter((part) => b.has(part)).length) / (a.size + b.size || 1);
}
