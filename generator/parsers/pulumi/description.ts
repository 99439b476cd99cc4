const MARKUP = /```|\{\{%|<span pulumi|<!--Start|## Example/;
const SPAN = /<span pulumi-lang-((?:[^>"]|"[^"]*")*)>([^<]*)<\/span>/g;
const REFERENCE = /\{\{% ref (\S+) %\}\}/g;
const OPENER = /\{\{% examples? %\}\}|<!--Start PulumiCodeChooser -->/;
const MARKER = /(\{\{% \/?examples? %\}\}|<!--(?:Start|End) PulumiCodeChooser -->)/;
const PROGRAM_FENCE =
  /^\s*```\s*(?:typescript|ts|javascript|python|py|go|csharp|dotnet|java|hcl|terraform|tf)\s*$/i;

/** A description without example programs, which use the official SDKs, and without markup. */
export function cleanDescription(text: string): string {
  if (!MARKUP.test(text)) return text.trim();
  const prose = withoutMarkedExamples(text)
    .replace(SPAN, (_, attributes: string, inner: string) => {
      return /nodejs="([^"]*)"/.exec(attributes)?.[1] ?? inner;
    })
    .replace(REFERENCE, (_, target: string) => target.split(/[:/]/).at(-1)!);
  return withoutPrograms(prose)
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

function withoutMarkedExamples(text: string): string {
  const parts = text.split(MARKER);
  const kept: string[] = [];
  const open: number[] = [];
  parts.forEach((part, index) => {
    // A marker that is never closed is a stray, and what follows it stays.
    if (index % 2 === 0) kept.push(part);
    else if (OPENER.test(part)) open.push(kept.length);
    else kept.length = open.pop() ?? kept.length;
  });
  return kept.join("");
}

function withoutPrograms(text: string): string {
  const kept: string[] = [];
  let fence: "program" | "other" | undefined;
  let isInExamples = false;
  for (const line of text.split("\n")) {
    const isFence = /^\s*```[^`]*$/.test(line);
    const wasInFence = fence !== undefined;
    if (isFence && !fence) fence = PROGRAM_FENCE.test(line) ? "program" : "other";
    if (!fence && /^##? /.test(line)) isInExamples = line.startsWith("## Example");
    if (!isInExamples && fence !== "program") kept.push(line);
    if (isFence && wasInFence) fence = undefined;
  }
  return kept.join("\n");
}
