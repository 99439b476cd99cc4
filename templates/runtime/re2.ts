import { RE2JS } from "re2js";

/** Matches in linear time, for a pattern on which a native RegExp could hang or differ from Go. */
export function re2(source: string): { source: string; test(text: string): boolean } {
  let compiled: RE2JS | undefined;
  return { source, test: (text) => (compiled ??= RE2JS.compile(source)).test(text) };
}
