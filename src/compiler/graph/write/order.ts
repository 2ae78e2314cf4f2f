import { Abort } from '../../source/log.ts';
import { cycle } from '../messages.ts';
import type { GraphNode, Port } from '../model.ts';

/** The nodes that feed these inputs, each after those that feed it. A loop, as a chain can be deeper than the stack. */
export function sourcesFirst(inputs: Port[]): GraphNode[] {
  const done = new Set<GraphNode>();
  const path = new Set<GraphNode>();
  const stack: (Port | GraphNode)[] = inputs.toReversed();
  for (let next = stack.pop(); next; next = stack.pop()) {
    if (!('node' in next)) {
      path.delete(next);
      done.add(next);
      continue;
    }
    const node = next.source?.node;
    if (!node || done.has(node)) continue;
    if (path.has(node)) {
      const titles = [node, ...[...path].slice([...path].indexOf(node)).reverse()].map(({ title }) => title);
      throw new Abort(cycle(next, titles));
    }
    path.add(node);
    stack.push(node, ...node.inputs.toReversed());
  }
  return [...done];
}
