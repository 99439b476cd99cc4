/** A figure that should be at least `target`, such as how many times faster we are. */
export function atLeast(value, { target, aim }, unit = "x") {
  return { value, unit, target, aim, meets: value >= target, meetsAim: value >= aim };
}

export function atMost(value, { target, aim }, unit = "x") {
  return { ...atLeast(-value, { target: -target, aim: -aim }), value, unit, target, aim };
}

export const figure = (value) => String(Number(value.toPrecision(3)));

export function cost({ seconds, megabytes }) {
  return `${figure(seconds)} s, ${Math.round(megabytes)} MB`;
}

/** The line for a race of whole processes, against the fastest peer. */
export function speedUp(job, { ours, ...peers }, goals) {
  const fastest = Math.min(...Object.values(peers).map(({ seconds }) => seconds));
  return {
    job,
    ours: cost(ours),
    against: Object.entries(peers)
      .map(([name, result]) => `${name}: ${cost(result)}`)
      .join("; "),
    ...atLeast(fastest / ours.seconds, goals),
    measured: { ours, ...peers },
  };
}

export function table(results) {
  const rows = results.map(({ job, ours, against, value, unit, target, aim, meets, meetsAim }) => [
    job,
    ours,
    against,
    figure(value) + unit,
    target + unit,
    aim ? aim + unit : "",
    meetsAim ? "aim" : meets ? "target" : "SHORT",
  ]);
  const heading = ["Job", "Ours", "Against", "Result", "Target", "Aim", "Reaches"];
  return [heading, heading.map(() => "---"), ...rows]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}
