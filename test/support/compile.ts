import { relative } from "node:path";
import fg from "fast-glob";
import ts from "typescript";

/** What the contract promises that generated code passes. */
export const CONTRACT_OPTIONS = {
  strict: true,
  exactOptionalPropertyTypes: true,
  verbatimModuleSyntax: true,
  erasableSyntaxOnly: true,
  module: "nodenext",
  target: "es2022",
  types: [],
  noEmit: true,
};

/** The compiler's errors for the files that `globs` match in `folder`, as `file:line: message`. */
export function typeErrors(folder: string, globs: string | string[], overrides: object = {}) {
  const files = fg.sync(globs, { cwd: folder, absolute: true });
  if (files.length === 0) throw new Error(`Nothing in ${folder} matches ${globs}.`);
  const json = { ...CONTRACT_OPTIONS, skipDefaultLibCheck: true, ...overrides };
  const { options } = ts.convertCompilerOptionsFromJson(json, folder);
  return ts.getPreEmitDiagnostics(ts.createProgram(files, options)).map((diagnostic) => {
    const { file, start = 0, messageText } = diagnostic;
    const line = file ? file.getLineAndCharacterOfPosition(start).line + 1 : 0;
    const message = ts.flattenDiagnosticMessageText(messageText, " ");
    return `${relative(folder, file?.fileName ?? folder)}:${line}: ${message}`;
  });
}
