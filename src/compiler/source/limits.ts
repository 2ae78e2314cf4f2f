import { GRAPH_FILE } from '../graph/file-name.ts';

/** Past these the compiler refuses. Each is far above any real shader. */
export const LIMITS = {
  /** Characters in one file. */
  sourceLength: 4_000_000,
  /** Characters in one Shader Graph, whose JSON spends about 3,000 on a node. */
  graphLength: 64_000_000,
  /** Nodes in one pass of a graph, with each way of using a subgraph counted once. */
  graphNodes: 20_000,
  /** Brackets, blocks, operators or macro calls inside one another. */
  nesting: 256,
  /** SubShaders, passes and blocks of code in one file. */
  blocks: 1000,
  includeDepth: 64,
  /** Tokens that the preprocessor handles for one program. */
  programTokens: 1_500_000,
  /** Tokens that the preprocessor handles for all the passes and variants of one shader. */
  shaderTokens: 8_000_000,
  /** Scalars in one array or struct. Browsers refuse a variable of 64 KiB. */
  components: 16_000,
  /** Functions of one name. */
  overloads: 256,
  /** Errors reported for one shader. */
  errors: 100,
} as const;

/** No character takes more than four bytes, so this much of a huge file is enough to refuse it by. */
export const longestRead = (path: string): number =>
  4 * (GRAPH_FILE.test(path) ? LIMITS.graphLength : LIMITS.sourceLength) + 8;
