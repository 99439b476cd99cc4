import * as formats from "../../templates/runtime/formats.js";

export interface Format {
  /** Its name in the runtime's `formats` module. */
  exportName: string;
  test(text: string): boolean;
}

const FORMATS = new Map<string, Format>(
  Object.entries(formats).flatMap(([exportName, test]) =>
    typeof test === "function" ? [[exportName.toLowerCase(), { exportName, test }]] : [],
  ),
);

/** Nothing for a format that the API server does not check. It ignores dashes, but not case. */
export function formatNamed(format: string): Format | undefined {
  return FORMATS.get(format.replaceAll("-", ""));
}
