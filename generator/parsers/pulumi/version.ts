const SEMVER = /^v?(\d+\.\d+\.\d+(?:-[\da-z.-]+)?(?:\+[\da-z.-]+)?)$/i;
const PEP_440 =
  /^v?(\d+)(?:\.(\d+))?(?:\.(\d+))?(?:[._-]?(a|alpha|b|beta|rc)[._-]?(\d*))?(?:\.post\d+)?(?:[._-]?dev(\d*))?(?:\+([\da-z.]+))?$/i;
// What repositories hold until their release pipeline fills the version in.
const PLACEHOLDER = /^0\.0\.0(?:$|[-+])|\+dev$|-dev$|-alpha\.0$/;

export function asSemver(text: string): string | undefined {
  return SEMVER.exec(text)?.[1];
}

/** A version that a file states, unless it is a placeholder. */
export function releasedVersion(text: string | undefined): string | undefined {
  const version = asSemver(text ?? "");
  return version && !PLACEHOLDER.test(version) ? version : undefined;
}

/** The plugin version for a distribution's: `1.2.0a17` is `1.2.0-alpha.17`. */
export function fromPep440(text: string): string | undefined {
  const [, major, minor = 0, patch = 0, phase, number, dev, local] = PEP_440.exec(text) ?? [];
  if (major === undefined) return undefined;
  const label = phase && { a: "alpha", b: "beta", r: "rc" }[phase[0]!.toLowerCase()];
  const prerelease = label
    ? `-${label}.${Number(number)}`
    : dev === undefined
      ? ""
      : `-dev.${Number(dev)}`;
  const release = [major, minor, patch].map(Number).join(".");
  return releasedVersion(`${release}${prerelease}${local ? `+${local}` : ""}`);
}
