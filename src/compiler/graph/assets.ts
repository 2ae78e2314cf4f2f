import { dirname, relative } from 'pathe';
import { Abort } from '../source/log.ts';
import type { SourceFile } from '../source/source-file.ts';
import { missingAsset, notASubgraph } from './messages.ts';
import { type Graph, type GraphNode, outputNodeOf } from './model.ts';
import { readGraph } from './read/read.ts';

/** Opens the project's file with this GUID. `name` is its likely file name, for when no GUID can be read. */
export type AssetOpener = (guid: string, name: string) => SourceFile | undefined;

/** The other files that a graph names. Each subgraph is read once. */
export class Assets {
  readonly open: AssetOpener;
  readonly #folder: string;
  readonly #subgraphs = new Map<string, Graph>();

  constructor(graph: SourceFile, open: AssetOpener) {
    this.open = open;
    this.#folder = dirname(graph.path);
  }

  pathFromGraph({ path }: SourceFile): string {
    return relative(this.#folder, path);
  }

  /** The C# of a node that is its author's own. */
  classOf({ type }: GraphNode): string | undefined {
    return /^\w+$/.test(type) ? this.open('', `${type}.cs`)?.text : undefined;
  }

  subgraph(node: GraphNode): Graph {
    const guid = node.fields.get('m_SerializedSubGraph').guid ?? '';
    const known = this.#subgraphs.get(guid);
    if (known) return known;
    const file = this.open(guid, `${node.title}.shadersubgraph`);
    if (!file) throw new Abort(missingAsset(node, 'its subgraph', guid));
    const graph = readGraph(file);
    if (!outputNodeOf(graph)) throw new Abort(notASubgraph(node, file.path));
    this.#subgraphs.set(guid, graph);
    return graph;
  }
}
