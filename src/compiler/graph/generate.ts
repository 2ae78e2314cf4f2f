import type { Log, Problem } from '../source/log.ts';
import { SourceFile } from '../source/source-file.ts';
import { type AssetOpener, Assets } from './assets.ts';
import { GRAPH_FILE } from './file-name.ts';
import { atNode } from './messages.ts';
import { readGraph } from './read/read.ts';
import { textOfLine } from './write/line.ts';
import { writeShader } from './write/shader.ts';

/** By its name or, as pasted text has none, by being JSON. */
export function isGraph({ path, text }: SourceFile): boolean {
  return GRAPH_FILE.test(path) || /^\s*\{\s*"m_/.test(text);
}

export interface GeneratedShader {
  /** ShaderLab, under the graph's own path, so that includes are found from there. */
  file: SourceFile;
  /** Moves a problem in that text to the graph, and to its node if it has one. */
  blame(problem: Problem): Problem;
}

export function generateShader(graph: SourceFile, open: AssetOpener, log: Log): GeneratedShader {
  const lines = writeShader(readGraph(graph), new Assets(graph, open), log);
  const file = new SourceFile(graph.path, `${lines.map(textOfLine).join('\n')}\n`);
  return {
    file,
    blame(problem) {
      if (problem.span.file !== file) return problem;
      const line = lines[file.locate(problem.span.start).line - 1] ?? '';
      if (typeof line !== 'string') return atNode(problem, line.node, line.text);
      return { ...problem, span: graph.span(0, 1), message: `${problem.message}, in \`${line.trim()}\`` };
    },
  };
}
