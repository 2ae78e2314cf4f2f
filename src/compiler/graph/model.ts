// A graph as both of Unity's file layouts describe it.
import type { SourceFile } from '../source/source-file.ts';
import type { Fields } from './read/fields.ts';

/** Something that was saved with an id: a node, property, keyword or target. */
export interface Saved {
  file: SourceFile;
  id: string;
  /** Its C# class, without the namespace. */
  type: string;
  fields: Fields;
}

export interface GraphNode extends Saved {
  /** As the editor shows it. */
  title: string;
  inputs: Port[];
  outputs: Port[];
}

export interface Port {
  node: GraphNode;
  id: number;
  /** Its name in code: letters and digits only. */
  name: string;
  label: string;
  /** Its C# class, cut down to a word such as `Vector2`, `UV` or `DynamicVector`. */
  kind: string;
  fields: Fields;
  /** For an input, the output that is wired to it. */
  source?: Port;
}

export interface Graph {
  file: SourceFile;
  /** The graph's own settings. */
  fields: Fields;
  properties: Saved[];
  keywords: Saved[];
  dropdowns: Saved[];
  nodes: GraphNode[];
  /** Each target with the objects that hold its options: its sub-target first. In the older layout, the master node. */
  targets: Saved[][];
}

export function outputNodeOf({ nodes }: Graph): GraphNode | undefined {
  return nodes.find(({ type }) => type === 'SubGraphOutputNode');
}
