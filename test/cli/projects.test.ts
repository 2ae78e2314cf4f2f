import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { afterAll, expect, test } from 'vitest';
import { graph, node, property, unwired } from '../graph/build.ts';
import { materialColor, PROJECT, writeProject } from '../project/fixture.ts';
import { Sandbox, shaderOf, worstError } from './support.ts';

const box = new Sandbox();
afterAll(() => box.remove());
writeProject(box);
box.write('graphs/Flat.ShaderGraph', graph({ BaseColor: property('_Level', [0.2, 0.2, 0.2]) }));
box.write('graphs/Cut.shadergraph', '{ "m_Nodes": [');

test('check finds the graphs in a folder', async () => {
  const { status, stdout } = await box.run('check graphs --json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).map(({ ok }) => ok)).toEqual([false, true]);
});

test('compile gives a graph’s source, which draws as the graph does', async () => {
  expect(await box.run('compile graphs/Flat.ShaderGraph -o flat.shader')).toMatchObject({ status: 0 });
  for (const file of ['graphs/Flat.ShaderGraph', 'flat.shader']) {
    const picture = await box.render(file, '--mesh quad --camera 0,0,-0.5 --size 4x4 --set _Level=0.2,0.4,0.6');
    expect(worstError(picture, () => [0.2, 0.4, 0.6])).toBeLessThanOrEqual(1);
  }
});

test('a Linear project’s light is encoded, unless a flag says otherwise', async () => {
  box.write('linear/ProjectSettings/ProjectSettings.asset', 'PlayerSettings:\n  m_ActiveColorSpace: 1\n');
  const file = box.write('linear/Assets/Flat.shadergraph', graph({ BaseColor: property('_Level', 0.2) }));
  const flags = '--mesh quad --camera 0,0,-0.5 --size 4x4';
  expect(worstError(await box.render(file, flags), () => [0.485])).toBeLessThanOrEqual(1);
  expect(worstError(await box.render(file, `${flags} --color-space gamma`), () => [0.2])).toBeLessThanOrEqual(1);
});

test('the scene has a sky, and a bed that water can see', async () => {
  const behind = node('SceneColor', { 'UV:ScreenPosition': unwired() }, ['Out:Vector3']);
  box.write(
    'tinted.shadergraph',
    graph({ BaseColor: node('Multiply', { A: behind, B: property('_Tint', [0, 0, 1]) }) }, 'UniversalUnlit', {
      m_SurfaceType: 1,
    }),
  );
  const { data } = await box.render('tinted.shadergraph', '--mesh scene --size 48x32');
  const [red, green, blue] = data.subarray(4 * (18 * 48 + 24));
  expect([red, green, blue > 100]).toEqual([0, 0, true]);
  expect(Math.min(...data.subarray(0, 3))).toBeGreaterThan(100);
});

test('an image effect is laid over the whole scene, with or without an image', async () => {
  const effect = (color) =>
    shaderOf(`return ${color};`, { state: 'Cull Off ZTest Always', declarations: 'sampler2D _MainTex;' });
  box.write('same.shader', effect('tex2D(_MainTex, i.uv)'));
  box.write('inverted.shader', effect('1 - tex2D(_MainTex, i.uv)'));
  box.paint('black.png', 4, 4, () => [0, 0, 0, 255]);
  const same = await box.render('same.shader', '--mesh scene --size 48x32');
  const inverted = await box.render('inverted.shader', '--mesh scene --size 48x32 --image black.png');
  const sums = [...same.data].flatMap((byte, at) => (at % 4 === 3 ? [] : byte + inverted.data[at]));
  expect(new Set(sums)).toEqual(new Set([255]));
  expect(new Set(same.data).size).toBeGreaterThan(100);
});

test('a package is checked and drawn as its folder is', async () => {
  const paths = [...Object.keys(PROJECT).filter((path) => !path.endsWith('.meta')), 'Assets/Textures/ramp.png'];
  const entries = paths.flatMap((path, at) => [
    { name: `${at}/pathname`, data: path },
    { name: `${at}/asset`, data: readFileSync(box.path(path)) },
    ...(PROJECT[`${path}.meta`] ? [{ name: `${at}/asset.meta`, data: PROJECT[`${path}.meta`] }] : []),
  ]);
  box.write('packed/water.unitypackage', gzipSync(createTar(entries)));
  expect(await box.run('check packed/water.unitypackage --materials')).toMatchObject({ status: 0 });
  const picture = await box.render('packed/water.unitypackage', '--mesh screen --size 8x16');
  expect(worstError(picture, materialColor)).toBeLessThanOrEqual(1);
});

test('a surface shader that tessellates is drawn without, and says so', async () => {
  const surface = `Shader "T" { SubShader { CGPROGRAM
    #pragma surface surf Lambert tessellate:factor
    float4 factor() { return 4; } struct Input { float2 uv_MainTex; };
    void surf(Input IN, inout SurfaceOutput o) { o.Albedo = 1; }
    ENDCG } }`;
  const { stdout } = await box.run(['check', '--json', box.write('divided.shader', surface)]);
  expect(JSON.parse(stdout)).toMatchObject([{ ok: true, diagnostics: [{ code: 'untessellated' }] }]);
});
