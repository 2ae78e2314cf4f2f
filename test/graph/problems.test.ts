import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import {
  compileGraph,
  customFunction,
  graph,
  keyword,
  masterGraph,
  node,
  property,
  subgraph,
  subgraphNode,
} from './build.ts';

const GUID = 'a'.repeat(32);

const waves = () =>
  node('Multiply', { A: node('Sine', { In: property('_Speed', 2) }), B: keyword('_ON', { On: 1, Off: 0 }) });
const WHOLE = graph({ BaseColor: waves() });
const calling = () => subgraphNode('Foam', GUID, {}, ['Out:Vector1']);

function looped() {
  const first = node('Sine', { In: 0 });
  const second = node('Cosine', { In: first });
  first.from.wires.push({ ...second, to: 0 });
  return graph({ BaseColor: second });
}

test.each([
  ['a file cut short', WHOLE.slice(0, 900), 'damaged-graph', /this graph is damaged/],
  ['other JSON', '{}', 'damaged-graph', /holds no Shader Graph/],
  [
    'a Git LFS pointer',
    'version https://git-lfs.github.com/spec/v1\noid sha256:0\nsize 9\n',
    'lfs-pointer',
    /git lfs pull/,
  ],
  ['a merge', WHOLE.replace('\n', '\n<<<<<<< HEAD\n=======\n>>>>>>> theirs\n'), 'merge-conflict', /conflict/],
  ['a cycle of wires', looped(), 'graph-cycle', /node "\w+", port "In": .*Sine → Cosine|Cosine → Sine/],
  ['a missing subgraph', graph({ BaseColor: calling() }), 'missing-guid', new RegExp(`node "Foam": .*${GUID}`)],
  ['an unknown node', graph({ BaseColor: node('Mystery') }), 'unsupported', /node "Mystery": `MysteryNode`/],
  ['an unknown target', graph({}, 'UniversalSixWay'), 'unsupported', /UniversalSixWaySubTarget/],
  [
    'a texture where a number belongs',
    graph({ BaseColor: node('Sine', { In: property('_Map', {}, 'Texture2D') }) }),
    'type-mismatch',
    /node "Sine", port "In"/,
  ],
  [
    'a fault in a custom function',
    graph({ BaseColor: customFunction('Foam', {}, ['Out:Vector1'], { body: 'Out = depth;' }) }),
    expect.any(String),
    /node "CustomFunction": unknown identifier `depth`/,
  ],
])('%s is named', (_, text, code, message) => {
  expect(compileGraph(text).diagnostics[0]).toMatchObject({
    severity: 'error',
    file: '/Water.shadergraph',
    code,
    message: expect.stringMatching(message),
  });
});

test('a subgraph that calls itself is named', () => {
  const files = { 'Foam.shadersubgraph': subgraph({ 'Out:Vector1': calling() }) };
  expect(compileGraph(graph({ BaseColor: calling() }), { files }).diagnostics).toMatchObject([
    { code: 'graph-cycle', file: '/Foam.shadersubgraph' },
  ]);
});

test('a graph for visual effects is drawn blended, with a warning', () => {
  const { shader, diagnostics } = compileGraph(graph({ Alpha: 0.5 }, 'VFX').replace('VFXSubTarget', 'VFXTarget'));
  expect(diagnostics).toMatchObject([{ code: 'approximated-target' }]);
  expect(shader.tags.queue).toBe('Transparent');
});

test('an early Split node calls its port `Input`', () => {
  const green = node('Split', { Input: property('_Tint', [0, 1, 0]) }, ['G:Vector1']);
  expect(compileGraph(masterGraph({ Color: green })).generatedSource).toMatch(/BaseColor = .*_Tint\)?\.[gy]/);
});

test('a node that feeds nothing may be unknown', () => {
  expect(compileGraph(graph({ BaseColor: [1, 0, 0], Smoothness: node('Mystery') })).diagnostics).toEqual([]);
});

test.each(['/a.ShaderGraph', '/a.SHADERGRAPH'])('%s is a graph', (file) => {
  expect(compileGraph(WHOLE, { file }).ok).toBe(true);
});

test('the generated source names its nodes, and compiles to the same passes', () => {
  const { generatedSource, shader } = compileGraph(WHOLE);
  expect(generatedSource).toContain('float sine_1 = sin(_Speed);');
  expect(compile(generatedSource, { variants: 'first' }).shader.passes).toEqual(shader.passes);
});

test('a label stays a label', () => {
  const m_Name = 'a", Float) = 0 }\n#include "x';
  const { shader } = compileGraph(graph({ BaseColor: property('_Speed', 2, 'Vector1', { m_Name }) }));
  expect(shader.properties).toMatchObject([{ name: '_Speed', default: 2 }]);
});

test('a chain of thousands of nodes compiles', () => {
  let value = property('_Speed', 2);
  for (let link = 0; link < 3000; link++) value = node('Sine', { In: value });
  expect(compileGraph(graph({ BaseColor: value })).diagnostics).toEqual([]);
});

test.each([
  ['blocks', WHOLE],
  ['master nodes', masterGraph({ Albedo: waves() }, 'PBR')],
])('any changed value gives a shader or a message, never a crash: %s', (_, text) => {
  const values = [...text.matchAll(/(?<=": )(\\?"\w*\\?"|\d+|true|\[\])/g)];
  const odd = fc.constantFrom('null', '-1', '99', '1e999', '[]', '{}', '[null]', 'true');
  fc.assert(
    fc.property(fc.constantFrom(...values), odd, ({ index, 0: old }, value) => {
      const { ok, diagnostics } = compileGraph(text.slice(0, index) + value + text.slice(index + old.length));
      expect(ok || diagnostics.length > 0).toBe(true);
      expect(diagnostics.filter(({ code }) => /internal/.test(code))).toEqual([]);
    }),
    { seed: 14, numRuns: 150 },
  );
});

test('a Custom Function may name a sampler of the graph that no drawn node reads', () => {
  const clamped = property('Clamped', { m_filter: 0, m_wrap: 1 }, 'SamplerState');
  const sample = customFunction('Sample', { 'Map:Texture2D': property('_Map', {}, 'Texture2D') }, ['Out:Vector3'], {
    body: 'Out = SAMPLE_TEXTURE2D(Map, SamplerState_Linear_Clamp, float2(2, 2)).rgb;',
  });
  // An unlit target has no use for Metallic.
  const unused = customFunction('Unused', { 'State:SamplerState': clamped }, ['Out:Vector1'], { body: 'Out = 0;' });
  expect(compileGraph(graph({ BaseColor: sample, Metallic: unused })).diagnostics).toEqual([]);
  expect(compileGraph(graph({ BaseColor: sample })).diagnostics).toMatchObject([{ code: 'unknown-name' }]);
});
