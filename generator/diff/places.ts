import { byCodePoint } from "../model/order.js";
import type { Change, Finding } from "./change.js";
import type { Pair } from "./site.js";

// Shared types can have exponentially many paths, so the rest are only counted.
const LISTED_PLACES = 100;

interface Places {
  count: number;
  shortest: { depth: number; path: string }[];
}

/** The findings below `top`, with equal ones folded into one change that lists its places. */
export function changesBelow(top: Pair, module: string): Change[] {
  const order = changedPairsInOrder(top);
  const placesOf = new Map(order.map((pair): [Pair, Places] => [pair, { count: 0, shortest: [] }]));
  placesOf.set(top, { count: 1, shortest: [{ depth: 0, path: "" }] });

  const folded = new Map<string, Places & { finding: Finding }>();
  for (const pair of order) {
    const places = placesOf.get(pair)!;
    // A link back to a pair that is done closes a cycle, which gives no new place.
    placesOf.delete(pair);
    for (const { path, target } of pair.links) {
      const below = placesOf.get(target);
      if (below) extend(below, places, path);
    }
    for (const { path, finding } of pair.findings) {
      const key = JSON.stringify([path, finding]);
      if (!folded.has(key)) folded.set(key, { finding, count: 0, shortest: [] });
      extend(folded.get(key)!, places, path);
    }
  }

  return [...folded.values()].map(({ finding, count, shortest }) => {
    shortest.sort((a, b) => a.depth - b.depth || byCodePoint(a.path, b.path));
    const places = [...new Set(shortest.map(({ path }) => path))];
    const placeCount = count - (shortest.length - places.length);
    return { ...finding, module, path: places[0]!, ...(placeCount > 1 && { places, placeCount }) };
  });
}

function extend(into: Places, from: Places, step: string): void {
  into.count = Math.min(into.count + from.count, Number.MAX_SAFE_INTEGER);
  for (const { depth, path } of from.shortest) {
    into.shortest.push({ depth: depth + 1, path: path + step });
  }
  if (into.shortest.length > LISTED_PLACES) {
    into.shortest.sort((a, b) => a.depth - b.depth).length = LISTED_PLACES;
  }
}

/** The pairs that lead to a finding, each before those that it links to, cycles aside. */
function changedPairsInOrder(top: Pair): Pair[] {
  const finished = new Set<Pair>();
  const seen = new Set([top]);
  // Chains of references can be longer than the call stack.
  const stack = [{ pair: top, next: 0 }];
  for (let frame = stack.at(-1); frame; frame = stack.at(-1)) {
    const { pair } = frame;
    const target = pair.links[frame.next++]?.target;
    if (!target) {
      stack.pop();
      if (pair.findings.length > 0 || pair.links.some((link) => finished.has(link.target))) {
        finished.add(pair);
      }
    } else if (!seen.has(target)) {
      seen.add(target);
      stack.push({ pair: target, next: 0 });
    }
  }
  return [...finished].reverse();
}
