import fc from "fast-check";
import { RE2JS } from "re2js";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { translatePattern } from "../../generator/patterns/translate.js";
import { re2 } from "../../templates/runtime/re2.js";
import { scratch } from "../support/scratch.js";

const r = String.raw;

function literalOf(pattern) {
  const translation = translatePattern(pattern);
  return translation.engine === "native" ? String(translation.regExp) : translation.engine;
}

const spellings = [
  { given: "^[a-z0-9]([-a-z0-9]*[a-z0-9])?$", want: "/^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/u" },
  { given: r`^https?://.+$`, want: r`/^https?:\/\/[^\n]+$/u` },
  { given: "(?i)^(gold|silver)$", want: "/^(gold|silver)$/iu" },
  { given: "^((?i)vip)-x$", want: "/^([vV][iI][pP])-x$/u" },
  { given: r`(?i)k\b`, want: "/[kK\u212a]\\b/u" },
  { given: r`\A[[:alpha:]]+\z`, want: "/^[A-Za-z]+$/u" },
  { given: r`(?P<row>\pL)\p{Greek}\p{^Ll}`, want: r`/(?<row>\p{L})\p{Script=Greek}\P{Ll}/u` },
  { given: r`(?P<1>a)(?P<n>b)(?P<n>c)`, want: "/(a)(?<n>b)(c)/u" },
  { given: r`\_\:\-[\w-.]a{,3}]`, want: r`/_:-[\w\-.]a\{,3\}\]/u` },
  { given: r`\s\S[^\s]`, want: r`/[\t\n\f\r ][^\t\n\f\r ][^\t\n\f\r ]/u` },
  { given: r`\x{1F600}\101\a\Qa.b`, want: r`/\u{1F600}A\x07a\.b/u` },
  { given: "(?sm)^.$", want: r`/(?<=^|\n)[^](?=\n|$)/u` },
  { given: "^*[]a]", want: r`/(?:^)*[\]a]/u` },
  { given: "", want: "/(?:)/u" },
  // Go refuses these, so they mean what they do in JavaScript.
  { given: r`^(?!-)[\w-.]+\s.$`, want: r`/^(?!-)[\w\-.]+\s.$/u` },
  { given: r`^(['"]).*\1$`, want: r`/^(['"]).*\1$/u` },
  { given: r`^[\u0041-\u005a]{1,2048}(?<!X)$`, want: "/^[A-Z]{1,2048}(?<!X)$/u" },
];

test.each(spellings)("spells $given", ({ given, want }) => expect(literalOf(given)).toBe(want));

test.each([
  { given: "(a", want: "a ( is never closed" },
  { given: "[z-a]", want: "a range in a class runs backwards" },
  { given: "a++", want: "+ has nothing to repeat" },
  { given: r`\p{Nope}`, want: r`\p{Nope} is not a Unicode class` },
  { given: r`a\Z`, want: r`\Z is not an escape` },
  { given: "(".repeat(100_000), want: "nest too deeply" },
  { given: "^(?=x)(a+)+$", want: "it could hang" },
  { given: "(?<=(a+)+b)c", want: "it could hang" },
])("gives the reason $want", ({ given, want }) => {
  expect(translatePattern(given)).toEqual({
    engine: "none",
    reason: expect.stringContaining(want),
  });
});

describe("backtracking", () => {
  test.each([
    "^(a+)+$",
    "^(a*)*$",
    "^(a|a)*$",
    "^((a?|b?)c)*$",
    "(?i)^(a|A)+$",
    "(?i)^(é|É)+$",
    r`^(\pL|\p{Greek})+$`,
    r`^([-a-z0-9]+\.?)+$`,
    r`^(.|\s)*$`,
    "^(a|aa){1,60}$",
    "^(a{1,20}){1,20}$",
    "^(a?){40}a{40}$",
    `^${"(a|a)".repeat(40)}$`,
    `^${"a?".repeat(40)}${"a".repeat(40)}$`,
    "^(x(a+)+y)?",
    "^.*a.*b.*c$",
    r`\d+\d+x`,
    r`^\d+.\d+.\d+.\d+$`,
    "((a{10}){10}){10}b{1000}(c|c){200}$",
    r`\B`,
  ])("leaves %s to RE2", (given) => expect(literalOf(given)).toBe("re2"));

  test.each([
    r`^[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*$`,
    r`^Hostname|[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\/[a-z]+$`,
    r`^([a-z]([-a-z]{0,61}[a-z])?\.)+[a-z]{2,63}$`,
    r`^([0-9]+(\.[0-9]+)?(ms|s|m|h))+$`,
    r`^((25[0-5]|2[0-4]\d|[01]?\d\d?)\.){3}(25[0-5]|2[0-4]\d|[01]?\d\d?)$`,
    "^([0-9a-f]{2})+$",
    "^([a-z]+(,|$))+$",
    r`^(\p{L}|\p{N})*$`,
    "^(a+)+",
    "^.+@.+$",
    "[a-z]+x",
    "^[a-z]{1,1000}$",
  ])("keeps %s native", (given) => expect(translatePattern(given).engine).toBe("native"));

  test("RE2 answers where a native RegExp would hang", () => {
    expect(re2("^(a+)+$").test(`${"a".repeat(10_000)}!`)).toBe(false);
    expect(re2("(b+)+c").test("abbcd")).toBe(true);
  });
});

describe("generated patterns", () => {
  const characters = [..."abkKsS\u212a\u017féÉσςΣß1_- .\n\r\v\u00a0\u2028😀"];
  const escapes = r`\d \D \w \W \s \S \pL \p{Lu} \P{Ll} \p{^Greek} \- \. \x41 \x{17F} \141 \n`;
  const members = fc.constantFrom(
    ...characters,
    ...`${escapes} a-k A-Z à-ÿ [:upper:] [:^lower:] [:punct:] ^ [ /`.split(" "),
  );
  const tokens = fc.constantFrom(
    ...r`. ^ $ \A \z \b \B { ] / \Qa+\E (?i) (?-i) (?s) (?m)`.split(" "),
  );
  const { pattern } = fc.letrec((tie) => ({
    atom: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(...characters, ...escapes.split(" ")),
      tokens,
      fc
        .tuple(fc.constantFrom("[", "[^"), fc.array(members, { minLength: 1, maxLength: 3 }))
        .map(([open, items]) => `${open}${items.join("")}]`),
      fc
        .tuple(fc.constantFrom("(", "(?:", "(?i:", "(?-i:", "(?sU:"), tie("pattern"))
        .map(([open, body]) => `${open}${body})`),
    ),
    repeat: fc
      .tuple(tie("atom"), fc.constantFrom("", "", "", "*", "+", "?", "*?", "{2}", "{0,2}", "{1,}"))
      .map((parts) => parts.join("")),
    pattern: fc
      .array(fc.array(tie("repeat"), { minLength: 1, maxLength: 3 }), {
        minLength: 1,
        maxLength: 2,
      })
      .map((options) => options.map((parts) => parts.join("")).join("|")),
  }));
  const anchored = fc
    .tuple(fc.constantFrom("", "(?i)"), fc.boolean(), pattern)
    .map(([flags, whole, body]) => flags + (whole ? `^(?:${body})$` : body));
  const texts = [
    ...characters,
    ...fc.sample(fc.string({ unit: fc.constantFrom(...characters), maxLength: 4 }), {
      seed: 1,
      numRuns: 60,
    }),
  ];
  const options = { seed: 1, numRuns: Number(process.env.PATTERN_RUNS ?? 1500) };

  test("give the verdicts of re2js", () => {
    let compared = 0;
    const agree = (source) => {
      const translation = translatePattern(source);
      let reference;
      try {
        reference = RE2JS.compile(source);
      } catch {
        expect(translation.engine).not.toBe("re2");
        return;
      }
      expect(translation.engine).not.toBe("none");
      if (translation.engine !== "native") return;
      compared++;
      const differing = texts.filter(
        (text) => translation.regExp.test(text) !== reference.test(text),
      );
      expect(differing, String(translation.regExp)).toEqual([]);
    };
    fc.assert(fc.property(anchored, agree), options);
    expect(compared).toBeGreaterThan(options.numRuns / 2);
  });

  test("are literals that TypeScript accepts", () => {
    const sources = [...spellings.map(({ given }) => given), ...fc.sample(anchored, options)];
    const literals = sources.map(literalOf).filter((literal) => literal.startsWith("/"));
    const folder = scratch({ "all.ts": `export const all = [\n${literals.join(",\n")}\n];` });
    const program = ts.createProgram([`${folder}/all.ts`], {
      target: ts.ScriptTarget.ES2022,
      lib: ["lib.es5.d.ts"],
      types: [],
    });
    const file = program.getSourceFile(`${folder}/all.ts`);
    const errors = ts.getPreEmitDiagnostics(program, file).map(({ start, messageText }) => {
      return `${literals[file.getLineAndCharacterOfPosition(start).line - 1]}: ${messageText}`;
    });
    expect(errors).toEqual([]);
  });
});
