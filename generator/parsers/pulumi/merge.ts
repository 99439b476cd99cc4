import { InputError } from "../../errors.js";
import { byCodePoint } from "../../model/order.js";
import { unlinked, type Build, type Drafts, type Unit } from "./draft.js";

interface Draft {
  name: string;
  token?: string | undefined;
}

/** Reads the files of one module. What two of them define must be the same in both. */
export function mergeUnits(units: Unit[]): Drafts {
  const files = units
    .toSorted((a, b) => byCodePoint(a.label, b.label))
    .map((unit) => ({ label: unit.label, drafts: unit.read() }));
  const merge = <T extends Draft>(
    pick: (drafts: Drafts) => T[],
    keyOf: (draft: T) => string,
  ): T[] =>
    distinct(
      files.map(({ label, drafts }) => ({ label, drafts: pick(drafts) })),
      keyOf,
    );
  return {
    types: merge(
      ({ types }) => types,
      ({ form, name }) => `${form} ${name}`,
    ),
    resources: merge(({ resources }) => resources, tokenOf),
    functions: merge(({ functions }) => functions, tokenOf),
    skipped: files.flatMap(({ drafts }) => drafts.skipped),
  };
}

function tokenOf<T extends { token: string }>({ token }: T): string {
  return token;
}

function distinct<T extends Draft>(
  files: { label: string; drafts: T[] }[],
  keyOf: (draft: T) => string,
): T[] {
  // One schema can have two tokens that come to one name. The linker tells those apart.
  const seen = new Map<string, { file: { label: string }; drafts: T[] }>();
  for (const file of files) {
    for (const draft of file.drafts) {
      const first = seen.get(keyOf(draft));
      if (!first) seen.set(keyOf(draft), { file, drafts: [draft] });
      else if (first.file === file) first.drafts.push(draft);
      else if (!first.drafts.some((other) => fingerprint(other) === fingerprint(draft))) {
        const cause = `${draft.name} is defined differently in ${first.file.label}. Give only one of the two, or separate them with "include"`;
        throw new InputError(cause, { file: file.label });
      }
    }
  }
  return [...seen.values()]
    .flatMap(({ drafts }) => drafts)
    .sort((a, b) => byCodePoint(a.name, b.name) || byCodePoint(a.token ?? "", b.token ?? ""));
}

function fingerprint(draft: Draft): string {
  return JSON.stringify(draft, (_, value: unknown) =>
    typeof value === "function" ? (value as Build)(unlinked) : value,
  );
}
