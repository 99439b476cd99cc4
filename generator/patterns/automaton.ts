// Glushkov's automaton, with one edge for each way in which a backtracking engine can take a step.
import { EVERYTHING, type CharSet } from "./char-set.js";
import { nodesOf } from "./parse.js";
import type { Pattern } from "./syntax.js";

export interface State {
  id: number;
  /** What is read on entering it. */
  set: CharSet;
  next: State[];
  /** The most times in a row that it is entered, where its loop stands for a counted repeat. */
  bound?: number;
}

// The assertions that a way passes through.
const START = 1;
const END = 2;
const OTHER = 4;

interface Way {
  state: State;
  through: number;
}

interface Fragment {
  first: Way[];
  last: Way[];
  /** The assertions of each way to match no text. */
  empty: number[];
}

const EMPTY: Fragment = { first: [], last: [], empty: [0] };

// A count beyond these becomes a loop, which has all the paths of the copies and more.
const MAX_REQUIRED_COPIES = 64;
const MAX_OPTIONAL_COPIES = 8;
const MAX_SIZE = 50_000;
const MAX_EMPTY_WAYS = 256;

export class TooComplex extends Error {}

/**
 * The first state is the start, and `retry` leads to the attempts at a later place in the text.
 * Throws `TooComplex` rather than grow without bound.
 */
export function buildAutomaton(pattern: Pattern): { states: State[]; retry: State } {
  const states: State[] = [];
  let size = 0;

  function grow(amount: number): void {
    if ((size += amount) > MAX_SIZE) throw new TooComplex();
  }

  function addState(set: CharSet): State {
    const state = { id: states.length, set, next: [] };
    states.push(state);
    return state;
  }

  function link(from: Way[], to: Way[]): void {
    grow(from.length * to.length);
    for (const a of from) {
      for (const b of to)
        if (!((a.through | b.through) & (START | END))) a.state.next.push(b.state);
    }
  }

  function extend(ways: Way[], empty: number[]): Way[] {
    grow(ways.length * empty.length);
    return empty.flatMap((more) =>
      more === 0 ? ways : ways.map(({ state, through }) => ({ state, through: through | more })),
    );
  }

  function concat(a: Fragment, b: Fragment): Fragment {
    if (a === EMPTY) return b;
    if (a.empty.length * b.empty.length > MAX_EMPTY_WAYS) throw new TooComplex();
    link(a.last, b.first);
    return {
      first: a.empty.length > 0 ? a.first.concat(extend(b.first, a.empty)) : a.first,
      last: b.empty.length > 0 ? b.last.concat(extend(a.last, b.empty)) : b.last,
      empty: a.empty.flatMap((x) => b.empty.map((y) => x | y)),
    };
  }

  // Once the minimum is met, JavaScript refuses an iteration that matches no text.
  function repeat({ body, min, max }: Extract<Pattern, { kind: "repeat" }>): Fragment {
    const copies = Math.min(min, MAX_REQUIRED_COPIES);
    const loops = min > copies || max - min > MAX_OPTIONAL_COPIES;
    let tail = EMPTY;
    let remaining = copies;
    if (loops) {
      const once = build(body);
      link(once.last, once.first);
      if (body.kind === "chars") once.first[0]!.state.bound = max;
      if (min > copies && once.empty.length > 0) throw new TooComplex();
      const isFirstCopy = min > 0 && once.empty.length === 0;
      if (isFirstCopy) remaining--;
      tail = isFirstCopy ? once : { ...once, empty: [0] };
      if (min > copies) tail = concat(tail, { ...EMPTY, empty: [OTHER] });
    } else {
      for (let count = min; count < max; count++) {
        tail = { ...concat({ ...build(body), empty: [] }, tail), empty: [0] };
      }
    }
    for (; remaining > 0; remaining--) tail = concat(build(body), tail);
    return tail;
  }

  function build(node: Pattern): Fragment {
    grow(1);
    switch (node.kind) {
      case "chars": {
        const ways = [{ state: addState(node.set), through: 0 }];
        return { first: ways, last: ways, empty: [] };
      }
      case "assertion":
        return {
          ...EMPTY,
          empty: [{ start: START, end: END, line: OTHER, word: OTHER }[node.what]],
        };
      case "sequence":
        return node.parts.reduce((before, part) => concat(before, build(part)), EMPTY);
      case "choice": {
        const options = node.options.map(build);
        return {
          first: options.flatMap((option) => option.first),
          last: options.flatMap((option) => option.last),
          empty: options.flatMap((option) => option.empty),
        };
      }
      case "group":
        if (!node.look) return build(node.body);
        if (node.look === "behind" && !isShort(node.body)) throw new TooComplex();
        // A look-around is a side branch that leads nowhere.
        return { first: build(node.body).first, last: [], empty: [OTHER] };
      case "repeat":
        return repeat(node);
      case "backreference": {
        // It matches some text that its group could, or none if the group took no part.
        if (nodesOf(node.group).some(({ kind }) => kind === "assertion")) throw new TooComplex();
        return concat({ ...build(node.group), empty: [0] }, { ...EMPTY, empty: [OTHER] });
      }
    }
  }

  const start = addState([]);
  const retry = addState(EVERYTHING);
  const { first, last } = build(pattern);
  start.next = [retry, ...first.filter((way) => !(way.through & END)).map((way) => way.state)];
  link([{ state: retry, through: 0 }], first);

  // The engine never backs out of a state where the match is certain. What it tries from there is
  // like a new attempt at a later place in the text.
  const certain = new Set(last.filter((way) => way.through === 0).map((way) => way.state));
  const isOpen = (state: State): boolean => !certain.has(state);
  const attempts = new Set(retry.next);
  for (const state of certain) {
    retry.next.push(...state.next.filter((target) => !attempts.has(target)));
    for (const target of state.next) attempts.add(target);
  }
  if (certain.size > 0) for (const state of states) state.next = state.next.filter(isOpen);
  return { states, retry };
}

/** A look-behind runs backwards, which the automaton does not show, so only a small one is safe. */
function isShort(body: Pattern): boolean {
  const nodes = nodesOf(body);
  const forks = nodes.reduce((product, node) => {
    if (node.kind === "choice") return product * node.options.length;
    if (node.kind !== "repeat") return product;
    return node.body.kind === "chars" || node.max <= 1
      ? product * (node.max - node.min + 1)
      : Infinity;
  }, 1);
  return forks <= MAX_EMPTY_WAYS;
}
