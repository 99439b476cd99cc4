/** An order that is the same on every machine, unlike `localeCompare`. */
export function byCodePoint(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}

export function byName(a: { name: string }, b: { name: string }): number {
  return byCodePoint(a.name, b.name);
}

export function byPath(a: { path: string }, b: { path: string }): number {
  return byCodePoint(a.path, b.path);
}
