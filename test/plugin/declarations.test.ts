// The real TypeScript compiler, on a project that imports a shader with a written declaration.
import { mkdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import * as esbuild from 'esbuild';
import ts from 'typescript';
import { afterAll, expect, test } from 'vitest';
import ripplelab from '../../src/plugin/index.ts';
import { Sandbox, shaderOf } from '../cli/support.ts';
import { writeProject } from '../project/fixture.ts';

const box = new Sandbox();
afterAll(() => box.remove());

writeProject(box);
const water = shaderOf('return mul(_Turn, _Color) * _Gain * _Steps[1] * tex2D(_MainTex, i.uv);', {
  properties: '_Color ("Ends */ here", Color) = (1, 1, 1, 1) _Gain ("Gain", Range(0, 1)) = 1 _MainTex ("", 2D) = "" {}',
  declarations: 'float4 _Color; float _Gain, _Steps[2]; float4x4 _Turn; sampler2D _MainTex;',
});
box.write('water.shader', water);
box.write('untyped.shader', water);
mkdirSync(box.path('node_modules'));
symlinkSync(resolve('.'), box.path('node_modules/ripplelab'));
for (const name of ['three', 'react', '@types'])
  symlinkSync(resolve('node_modules', name), box.path(`node_modules/${name}`));

const RIGHT = [
  "material.set('_Color', '#f00').set('_Color', new Color()).set('_Color', [1, 0, 0]).set('_Color', null)",
  "material.set('_Gain', 0.5).set('_MainTex', new Texture()).set('_MainTex_ST', [1, 1, 0, 0])",
  "material.set('_Turn', new Matrix4()).set('_Steps', [1, 2]).setTextureScale('_MainTex', 2, 2)",
  'new UnityMaterial(shader, { properties: { _Gain: 1 } })',
  "(any: unknown) => any instanceof UnityMaterial && any.set('_Any', new Vector3())",
  'new UnityPass(material); new Mesh(undefined, material)',
  '[material] satisfies UnityMaterial[]',
  "new UnityMaterial(untyped, { properties: { _Any: 1 } }).set('_Other', new Vector3())",
  "(await loadMaterial(asset)).set('_Tint', '#f00')",
  "onPage(document.body, shader, { properties: { _Color: 'red', _MainTex: 'a.png' } }).set({ properties: { _Gain: 1 } })",
  '<fiber.UnityMaterial shader={shader} properties={{ _Gain: 1 }} side={2} />',
  '<fiber.UnityPass shader={shader} properties={{ _Color: "#f00" }} />',
  '<fiber.Sea waveHeight={3} position={[0, 1, 0]} onClick={(event) => event.point} />',
  '<fiber.WavesPass amplitude={0.1} ref={(pass) => void pass?.options.speed} />',
];
const WRONG = [
  "material.set('_Colr', '#f00')",
  "material.set('_Gain', new Vector3())",
  "material.set('_Gain', [1, 2])",
  "material.set('_MainTex', 1)",
  "material.set('_Color', new Texture())",
  "material.get('_Colr')",
  'new UnityMaterial(shader, { properties: { _Colr: 1 } })',
  "(await loadMaterial(asset)).set('_Colr', 1)",
  'onPage(document.body, shader, { properties: { _Colr: 1 } })',
  'onPage(document.body, shader).set({ properties: { _Gain: [1, 2] } })',
  '<fiber.UnityMaterial shader={shader} properties={{ _Colr: 1 }} />',
  '<fiber.Sea waveHeight="tall" />',
  '<fiber.WavesPass amplitud={0.1} />',
];

async function bundle() {
  box.write('entry.js', "import './water.shader'; import './Assets/Materials/Water.mat';");
  await esbuild.build({
    entryPoints: [box.path('entry.js')],
    bundle: true,
    write: false,
    plugins: [ripplelab.esbuild({ declarations: true })],
  });
}

test('tsc accepts the right names and values, and refuses the wrong ones', async () => {
  await bundle();
  const heading = `import { Color, Matrix4, Mesh, Texture, Vector3 } from 'three';
    import { loadMaterial, UnityMaterial, UnityPass } from 'ripplelab/three';
    import { shader as onPage } from 'ripplelab';
    import * as fiber from 'ripplelab/fiber';
    import shader from './water.shader';
    import untyped from './untyped.shader';
    import asset from './Assets/Materials/Water.mat';
    const material = new UnityMaterial(shader);`;
  const lines = [...heading.split('\n'), ...RIGHT, ...WRONG];
  box.write('main.tsx', lines.join(';\n'));
  const program = ts.createProgram([box.path('main.tsx'), resolve('client.d.ts')], {
    strict: true,
    skipLibCheck: true,
    types: [],
    jsx: ts.JsxEmit.ReactJSX,
    target: ts.ScriptTarget.ESNext,
    module: ts.ModuleKind.ESNext,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const refused = ts
    .getPreEmitDiagnostics(program)
    .map(({ file, start }) => lines[file.getLineAndCharacterOfPosition(start).line]);
  expect([...new Set(refused)]).toEqual(WRONG);
});

test('the CLI writes the same declaration, and the plugin leaves one that is up to date', async () => {
  await bundle();
  const written = statSync(box.path('water.shader.d.ts')).mtimeMs;
  await bundle();
  expect(statSync(box.path('water.shader.d.ts')).mtimeMs).toBe(written);
  await box.run(['compile', 'water.shader', '-o', 'cli.d.ts']);
  expect(readFileSync(box.path('cli.d.ts'), 'utf8')).toBe(readFileSync(box.path('water.shader.d.ts'), 'utf8'));
});
