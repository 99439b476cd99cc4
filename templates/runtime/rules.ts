// The rarer checks. Each is a function of its own, so that a bundle has only those that it uses.
import { check, checkChild, checkRules, countMatches, deeper } from "./check.js";
import { nodeOf, type Node, type Rule } from "./node.js";
import type { Description, Pattern, Shape } from "./shape.js";
import { fingerprint, isInstance, isObject, isPresent, keysOf } from "./values.js";

/** A field that identifies a list's items, with the default that stands in where it is absent. */
export type ListKey = [name: string, fallback?: unknown];

/** The index of the first item that repeats an earlier one, or -1. */
export function firstDuplicate(items: unknown[], keys: ListKey[]): number {
  const seen = new Set<string>();
  return items.findIndex((item) => {
    const isKeyed = keys.length > 0 && isObject(item);
    const identity = isKeyed ? keys.map(([name, fallback]) => item[name] ?? fallback) : item;
    return seen.size === seen.add(fingerprint(identity)).size;
  });
}

const SHORT_LIST = 16;

/** Most lists are short, and their items differ in the first key alone. That needs no fingerprints. */
function plainlyDiffer(items: unknown[], key: ListKey | undefined): boolean {
  if (items.length > SHORT_LIST) return false;
  const marks = items.map((item) => (key && isObject(item) ? item[key[0]] : item));
  return marks.every(
    (mark, index) =>
      (typeof mark === "string" || typeof mark === "number") && marks.indexOf(mark) === index,
  );
}

/** Items must differ in their keys or, without keys, as a whole. */
export function unique(...keys: ListKey[]): Rule {
  return {
    keyword: "unique",
    limit: keys,
    test: (value) =>
      !Array.isArray(value) ||
      value.length < 2 ||
      plainlyDiffer(value, keys[0]) ||
      firstDuplicate(value, keys) < 0,
  };
}

/** Like `enum`, but compared deeply. */
export function equals(allowed: unknown[]): Rule {
  const prints = new Set(allowed.map((item) => fingerprint(item)));
  return { keyword: "equals", limit: allowed, test: (value) => prints.has(fingerprint(value)) };
}

// Pulumi marks its objects, since a program may hold several copies of its classes.
export function instanceOf(...classes: ("Asset" | "Archive" | "Resource")[]): Rule {
  return {
    keyword: "instanceOf",
    limit: classes,
    test: (value) => isObject(value) && classes.some((name) => value[`__pulumi${name}`] === true),
  };
}

/** No object within the value may have a field. */
export function fieldless(): Rule {
  const rule: Rule = {
    test(value, _limit, node, depth, run) {
      const holds = (key: string | number, child: Node | undefined, item: unknown): boolean =>
        checkChild(node, key, child, item, deeper(depth), run);
      if (Array.isArray(value)) {
        return value.every((item, index) => item === undefined || holds(index, items, item));
      }
      if (!isObject(value) || isInstance(value)) return true;
      return keysOf(value).every((key) => holds(key, undefined, value[key]));
    },
  };
  const items = nodeOf({ also: [rule] });
  return rule;
}

/** A branch that asks only for these fields to be present. It looks at no other, which is fast. */
export function has(...required: string[]): Description {
  const test: Rule["test"] = (value, _limit, node, _depth, run) => {
    if (!isObject(value) || required.every((name) => isPresent(value, name))) return true;
    run.reporter?.missingFields(node, value);
    return false;
  };
  return { required, also: [{ test }] };
}

function matching(
  keyword: "anyOf" | "oneOf" | "not",
  shapes: Shape[],
  enough: number,
  wanted: number,
): Rule {
  const nodes = shapes.map(nodeOf);
  return {
    keyword,
    limit: shapes,
    test: (value, _limit, _node, depth, run) =>
      countMatches(nodes, value, deeper(depth), run, enough) === wanted,
  };
}

export function anyOf(...shapes: Shape[]): Rule {
  return matching("anyOf", shapes, 1, 1);
}

export function oneOf(...shapes: Shape[]): Rule {
  return matching("oneOf", shapes, 2, 1);
}

export function not(shape: Shape): Rule {
  return matching("not", [shape], 1, 0);
}

export function allOf(...shapes: Shape[]): Rule {
  const nodes = shapes.map(nodeOf);
  return {
    test: (value, _limit, _node, depth, run) =>
      nodes.every((node) => check(node, value, deeper(depth), run) || run.reporter),
  };
}

export function when(condition: Shape, then: Shape, otherwise: Shape = "defined"): Rule {
  return {
    test(value, _limit, _node, depth, run) {
      const holds = check(nodeOf(condition), value, deeper(depth), run.quiet);
      return check(nodeOf(holds ? then : otherwise), value, deeper(depth), run);
    },
  };
}

/** Applies rules to the object as it is once the API server has filled in these defaults. */
export function withDefaults(defaults: [name: string, value: unknown][], ...rules: Rule[]): Rule {
  return {
    test(value, _limit, node, depth, run) {
      if (!isObject(value)) return checkRules(rules, node, value, depth, run);
      const given = keysOf(value).map((key) => [key, value[key]]);
      return checkRules(rules, node, Object.fromEntries([...defaults, ...given]), depth, run);
    },
  };
}

export function contains(shape: Shape): Rule {
  return {
    keyword: "contains",
    test: (value, _limit, _node, depth, run) =>
      !Array.isArray(value) ||
      value.some((item) => check(nodeOf(shape), item, deeper(depth), run.quiet)),
  };
}

export function propertyNames(shape: Shape): Rule {
  return {
    keyword: "propertyNames",
    limit: shape,
    test: (value, _limit, _node, depth, run) =>
      !isObject(value) || keysOf(value).every((key) => check(nodeOf(shape), key, depth, run.quiet)),
  };
}

/** A field must meet the shape of each pattern that it matches. With none, `others` applies. */
export function patternFields(patterns: [Pattern, Shape][], others?: Shape): Rule {
  return {
    test: (value, _limit, node, depth, run) =>
      !isObject(value) ||
      keysOf(value).every((key) => {
        const meets = (shape: Shape | undefined): boolean =>
          checkChild(node, key, shape && nodeOf(shape), value[key], deeper(depth), run);
        const matched = patterns.filter(([pattern]) => pattern.test(key));
        if (matched.length > 0) return matched.every(([, shape]) => meets(shape));
        return node.fields?.has(key) || meets(others);
      }),
  };
}
