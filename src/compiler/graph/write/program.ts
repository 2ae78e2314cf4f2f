import { LIMITS } from '../../source/limits.ts';
import { Abort } from '../../source/log.ts';
import type { Assets } from '../assets.ts';
import { badName, subgraphCycle, subgraphsTooDeep, tooMuchCode } from '../messages.ts';
import type { Graph, GraphNode, Saved } from '../model.ts';
import type { Blackboard } from './blackboard.ts';
import type { Line } from './line.ts';

export interface SubgraphFunction {
  name: string;
  /** The subgraph's properties that it takes, in order. */
  parameters: Saved[];
}

/** The includes and functions that come before the entry points of one pass. */
export class Program {
  readonly blackboard: Blackboard;
  readonly assets: Assets;
  readonly #includes = new Map<string, Line>();
  readonly #functions: Line[][] = [];
  /** The functions of each name, by what tells them apart. */
  readonly #namesakes = new Map<string, Map<string, string>>();
  readonly #subgraphs = new Map<string, SubgraphFunction>();
  readonly #callers: Graph[] = [];
  #nodes = 0;

  constructor(blackboard: Blackboard, assets: Assets) {
    this.blackboard = blackboard;
    this.assets = assets;
  }

  get lines(): Line[] {
    return [...this.#includes.values(), ...this.#functions.flatMap((lines) => ['', ...lines])];
  }

  /** Subgraphs that are used in several ways are written several times, so a small file can ask for much. */
  count(node: GraphNode): void {
    if (++this.#nodes > LIMITS.graphNodes) throw new Abort(tooMuchCode(node));
  }

  /** Includes a file by its GUID or, as graphs did before 2019.2, by its path. Gives its text, if that is at hand. */
  include(source: string, node: GraphNode): string | undefined {
    const isGuid = /^[\da-f]{32}$/i.test(source);
    const file = isGuid ? this.assets.open(source, `${node.fields.text('m_FunctionName')}.hlsl`) : undefined;
    if (!source || (isGuid && !file)) return undefined;
    const path = file ? this.assets.pathFromGraph(file) : source;
    if (/["\p{Cc}]/u.test(path)) throw new Abort(badName(node, path));
    this.#includes.set(path, { text: `#include "${path}"`, node });
    return file?.text ?? '';
  }

  /** Adds a function, unless the same one is there. Another of the same name gets a number. */
  define(wanted: string, identity: string, write: (name: string) => Line[]): string {
    const namesakes = this.#namesakes.get(wanted) ?? new Map<string, string>();
    this.#namesakes.set(wanted, namesakes);
    let name = namesakes.get(identity);
    if (!name) {
      name = namesakes.size > 0 ? `${wanted}_v${namesakes.size + 1}` : wanted;
      namesakes.set(identity, name);
      this.#functions.push(write(name));
    }
    return name;
  }

  subgraphFunction(key: string, caller: GraphNode, subgraph: Graph, write: () => SubgraphFunction): SubgraphFunction {
    const known = this.#subgraphs.get(key);
    if (known) return known;
    const callers = this.#callers;
    if (callers.includes(subgraph)) {
      const paths = [...callers.slice(callers.indexOf(subgraph)), subgraph].map(({ file }) =>
        file.path.replace(/.*\//, ''),
      );
      throw new Abort(subgraphCycle(caller, paths));
    }
    if (callers.push(subgraph) > LIMITS.includeDepth) throw new Abort(subgraphsTooDeep(caller));
    this.blackboard.addKeywords(subgraph);
    const written = write();
    callers.pop();
    this.#subgraphs.set(key, written);
    return written;
  }
}
