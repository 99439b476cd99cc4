/**
 * The strongly connected components that `root` reaches, each before those that it leads to.
 * Tarjan's algorithm, without recursion because a path can be as long as the graph.
 */
export function componentsFrom<Node extends { next: Node[] }>(root: Node): Node[][] {
  const components: Node[][] = [];
  const open: Node[] = [];
  /** A node's place in `open`, or infinity once its component is complete. */
  const places = new Map<Node, number>();
  const path: { node: Node; edge: number; place: number; low: number }[] = [];
  const enter = (node: Node): void => {
    places.set(node, open.length);
    path.push({ node, edge: 0, place: open.length, low: open.length });
    open.push(node);
  };

  enter(root);
  for (let step = path.at(-1); step; step = path.at(-1)) {
    const target = step.node.next[step.edge++];
    if (target) {
      const place = places.get(target);
      if (place === undefined) enter(target);
      else step.low = Math.min(step.low, place);
      continue;
    }
    path.pop();
    if (step.low < step.place) {
      const parent = path.at(-1)!;
      parent.low = Math.min(parent.low, step.low);
    } else {
      const component = open.splice(step.place);
      for (const node of component) places.set(node, Infinity);
      components.push(component);
    }
  }
  return components.reverse();
}
