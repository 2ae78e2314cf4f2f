import { compile } from '../../src/compiler/index.ts';
import { compileGraph } from '../graph/build.ts';
import * as graph from './files/graph.ts';

const shaders = import.meta.glob('./files/*.shader', { query: '?raw', import: 'default', eager: true });

/** Each source's name, and a function that compiles it. */
export const GOLDENS = [
  ...Object.entries(shaders).map(([file, source]) => [
    /([\w-]+)\.shader$/.exec(file)[1],
    () => compile(source, { file }),
  ]),
  ['graph', () => compileGraph(graph.source, { files: graph.files })],
];

/** The programs of a compiled shader, each with a title that says where it belongs. */
export const programsOf = ({ passes }) =>
  passes.flatMap(({ role, variants = [] }, at) =>
    variants.map(({ on = [], program }) => ({ title: [`pass ${at} (${role})`, ...on].join(' '), ...program })),
  );
