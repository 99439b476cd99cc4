/** A source as messages show it. A URL's user, password and query can be secrets, so they go. */
export function labelOf(source: string): string {
  if (source === "-") return "standard input";
  if (!/^[a-z][a-z\d+.-]+:\/\//i.test(source) || !URL.canParse(source)) return source;
  const { protocol, host, port, pathname, username } = new URL(source);
  // An unescaped `/`, `?` or `#` in a password makes its start read as the port.
  const mayHidePassword = port && !username && source.includes("@");
  return `${protocol}//${mayHidePassword ? "…" : host + pathname}`;
}
