import { groupBy } from "../group-by.js";

export interface Matching<Item> {
  pairs: [before: Item, after: Item][];
  removed: Item[];
  added: Item[];
}

/** Gives `undefined` for an item that it cannot identify. */
export type Key<Item> = (item: Item, side: "before" | "after") => string | undefined;

/** Pairs the items that the first key finds equal, then those left by the next key, and so on. */
export function match<Item>(
  before: readonly Item[],
  after: readonly Item[],
  ...keys: Key<Item>[]
): Matching<Item> {
  const pairs: [Item, Item][] = [];
  let removed = [...before];
  let added = [...after];
  for (const key of keys) {
    if (removed.length === 0 || added.length === 0) break;
    const waiting = groupBy([...added.keys()].reverse(), (index) => key(added[index]!, "after"));
    waiting.delete(undefined);
    const taken = new Set<number>();
    removed = removed.filter((item) => {
      const index = waiting.get(key(item, "before"))?.pop();
      if (index === undefined) return true;
      taken.add(index);
      pairs.push([item, added[index]!]);
      return false;
    });
    added = added.filter((_, index) => !taken.has(index));
  }
  return { pairs, removed, added };
}

export function nameOf({ name }: { name: string }): string {
  return name;
}
