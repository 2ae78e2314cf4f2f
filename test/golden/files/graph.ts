// A graph with a property, a subgraph and a Custom Function. A saved graph is too long to read, so it is built here.
import { customFunction, graph, node, property, subgraph, subgraphNode } from '../../graph/build.ts';

export const files = {
  'Swell.shadersubgraph': subgraph({ 'Out:Vector1': node('Sine', { In: property('Phase', 0) }) }),
};

const swell = subgraphNode('Swell', 'a'.repeat(32), { 'Phase:Vector1': property('_Phase', 1) }, ['Out:Vector1']);
const crest = customFunction('Crest', { 'Height:Vector1': swell }, ['Out:Vector1'], { body: 'Out = Height * Height;' });

export const source = graph(
  { BaseColor: node('Lerp', { A: property('_Deep', [0, 0.2, 0.6]), B: [1, 1, 1], T: crest }) },
  'UniversalUnlit',
  { m_CastShadows: false },
);
