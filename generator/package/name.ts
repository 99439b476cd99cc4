import { InputError } from "../errors.js";

const PACKAGE_NAME = /^(@[a-z0-9~-][a-z0-9._~-]*\/)?[a-z0-9~-][a-z0-9._~-]*$/;
const LONGEST_NAME = 214;

export function checkPackageName(name: string): void {
  if (PACKAGE_NAME.test(name) && name.length <= LONGEST_NAME) return;
  throw new InputError(
    `${JSON.stringify(name)} is not a valid package name. Use lower case and no spaces, as in "@acme/types"`,
  );
}

/** A valid name that is as close to a folder's as it can be. */
export function packageNameFrom(folderName: string): string {
  const words = folderName.toLowerCase().match(/[a-z0-9]+/g);
  return words?.join("-").slice(0, LONGEST_NAME) ?? "generated";
}
