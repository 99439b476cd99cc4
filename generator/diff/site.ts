import type { Type } from "../model/type.js";
import type { Finding, Level } from "./change.js";
import type { Side } from "./side.js";

/**
 * Which way values go: from the user, or to the user. Under `not`, `if` or `oneOf` it is `either`,
 * since there a branch that takes more can make the whole take less.
 */
export type Flow = "input" | "output" | "either";

/** The comparison of two types, made once however many paths lead to them. */
export interface Pair {
  findings: { path: string; finding: Finding }[];
  links: { path: string; target: Pair }[];
}

export interface Walk {
  before: Side;
  after: Side;
  /** Two API versions are compared, whose tokens and `apiVersion` differ as a matter of course. */
  isMapped: boolean;
  compare(site: Site, before: Type, after: Type): void;
}

/** A position within a pair, at which differences are reported. */
export class Site {
  readonly before: Side;
  readonly after: Side;
  readonly isMapped: boolean;
  readonly flow: Flow;
  readonly #walk: Walk;
  readonly #pair: Pair;
  readonly #path: string;

  constructor(walk: Walk, pair: Pair, flow: Flow, path = "") {
    this.before = walk.before;
    this.after = walk.after;
    this.isMapped = walk.isMapped;
    this.flow = flow;
    this.#walk = walk;
    this.#pair = pair;
    this.#path = path;
  }

  /** The level of a constraint that lets more values pass. */
  get looser(): Level {
    return this.flow === "either" ? "major" : "minor";
  }

  /** The level of a type that holds more values, which code that reads it must now handle. */
  get wider(): Level {
    return this.flow === "input" ? "minor" : "major";
  }

  at(step: string): Site {
    return new Site(this.#walk, this.#pair, this.flow, this.#path + step);
  }

  field(name: string): Site {
    return this.at(/^[\w$-]+$/.test(name) ? `.${name}` : `[${JSON.stringify(name)}]`);
  }

  eitherWay(): Site {
    return new Site(this.#walk, this.#pair, "either", this.#path);
  }

  compare(before: Type, after: Type): void {
    this.#walk.compare(this, before, after);
  }

  link(target: Pair): void {
    this.#pair.links.push({ path: this.#path, target });
  }

  /** `lost` and `gained` are the types that go and come with the change. */
  report(finding: Finding, types: { lost?: Type[]; gained?: Type[] } = {}): void {
    this.#pair.findings.push({ path: this.#path, finding });
    // A name that is gone breaks imports, so a lesser change does not account for it.
    if (finding.level === "major") types.lost?.forEach((type) => this.before.explain(type));
    types.gained?.forEach((type) => this.after.explain(type));
  }
}
