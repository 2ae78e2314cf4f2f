import { rmSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import { createTarGzip } from 'nanotar';
import { expect, test } from 'vitest';
import { shaderOf } from '../cli/support.ts';
import { graph, node, property, unwired } from '../graph/build.ts';
import { MATERIAL, meta, PROJECT, SHADER_GUID, TEXTURE_GUID, TINTED, UNIFORMS } from '../project/fixture.ts';
import { PATIENT, play, setUpPlayground } from './support.ts';

const { box, open, image } = await setUpPlayground();

const MATERIAL_COLOR = [51, 102, 153];
const [RED, GREEN] = ['1, 0, 0', '0, 1, 0'].map((color) => shaderOf(`return float4(${color}, 1);`));
const RAMP = image('ramp.png', 2, 2, () => [0, 0.4, 0])['ramp.png'];

/** The fixture's project, with `root` in the place of its Assets folder. */
function writeProject(root, more = {}) {
  const files = { ...PROJECT, 'Assets/Textures/ramp.png': RAMP, ...more };
  for (const [path, content] of Object.entries(files)) box.write(path.replace('Assets', root), content);
  return box.path(root.split('/')[0]);
}

async function sharedIncludes(visit) {
  const packed = Buffer.from((await visit.link()).split('#v2.')[1], 'base64url');
  return Object.keys(JSON.parse(inflateSync(packed)).work.includes);
}

test('a folder from inside Assets opens, whatever else is in it, and its other includes can be typed in', async () => {
  const visit = await open();
  const more = { 'Assets/huge.h': Buffer.alloc(17e6, 32), 'Assets/Shaders/More/Blue.cginc': '#define BLUE 1' };
  await visit.openFolder(writeProject('Water', more));
  await visit.becomes(MATERIAL_COLOR);
  await visit.page.reload();
  await visit.type(TINTED.replace('#pragma shader', '#include "More/Blue.cginc"\n$&').replace('_Gain, 1', 'BLUE, 1'));
  await visit.becomes([51, 102, 255]);
});

test('a material keeps its values when a texture is unreadable, or an include comes later', async () => {
  const folder = writeProject('Torn/Assets', { 'Assets/Textures/ramp.png': 'junk', 'Assets/Other.shader': RED });
  rmSync(box.path('Torn/Assets/Shaders/Lib'), { recursive: true });
  const visit = await open();
  await visit.openFolder(folder);
  await visit.page.getByRole('button', { name: 'Water.mat' }).click();
  await visit.page.locator('.problems', { hasText: 'drop it on this page' }).waitFor();
  // The shader asks for it in a folder, and in another letter case.
  await visit.drop({ 'uniforms.cginc': UNIFORMS });
  await visit.becomes([51, 0, 153]);
  await visit.drop({ 'Uniforms.cginc': `${UNIFORMS}\n#define _Tint float4(1, 1, 1, 1)` });
  await visit.becomes([255, 0, 153]);

  // A pasted shader gets the includes only if it names one, so that a link of it carries no other's files.
  await visit.paste(TINTED.replace('"Test"', '"Cousin"'));
  await visit.shows('Cousin');
  expect(await sharedIncludes(visit)).toHaveLength(1);
  await visit.paste(RED);
  await visit.shows('Test');
  expect(await sharedIncludes(visit)).toEqual([]);
});

test("a picked material's warnings outlast the picker, and a graph's own textures get no guess and outlast Reset", async () => {
  const sampled = (guid) => {
    const m_Texture = { m_SerializedTexture: JSON.stringify({ texture: { guid } }) };
    const inputs = {
      'Texture:Texture2DInput': unwired({ m_Texture }),
      UV: [0.5, 0.5],
      'Sampler:SamplerState': unwired(),
    };
    return node('SampleTexture2D', inputs, ['RGBA:Vector4']);
  };
  // The second is missing, and so white.
  const tinted = node('Multiply', { A: sampled(TEXTURE_GUID), B: sampled('9'.repeat(32)) });
  const BaseColor = node('Add', { A: tinted, B: property('_Lift', [0.2, 0, 0, 0]) });
  const more = {
    'Assets/Held.shadergraph': graph({ BaseColor }),
    'Assets/Materials/Water.mat': MATERIAL.replace(TEXTURE_GUID, '8'.repeat(32)),
  };
  const visit = await open();
  // The editor comes late, as on a slow line, when the picker is open again.
  const held = [];
  await visit.page.route(/workbench[^/]*\.js/, (route) => held.push(route));
  await visit.openFolder(writeProject('Graphs/Assets', more));
  await visit.page.getByRole('button', { name: 'Water.mat' }).click();
  await visit.page.locator('#notices .notice', { hasText: '8'.repeat(32) }).waitFor();
  await visit.button('Project').click();
  await expect.poll(() => held.length, PATIENT).toBe(1);
  await held[0].continue();
  await visit.page.locator('.inspector').waitFor();
  expect(await visit.page.locator('dialog[open]').count()).toBe(1);
  await visit.page.getByRole('button', { name: 'Held.shadergraph' }).click();
  await visit.page.getByText('generated for Held.shadergraph').waitFor();
  await visit.field('_Lift X').fill('1');
  await visit.becomes([255, 102, 0]);
  await visit.button('Reset').click();
  await visit.becomes([51, 102, 0]);
});

test("a project offers its own files by thumbnail and filter, and includes from Unity's package cache", async () => {
  const packaged = shaderOf('return GREEN;', { declarations: '#include "Packages/com.pond/Green.hlsl"' });
  box.write('Game/Assets/Red.shader', RED);
  box.write('Game/Assets/Broken.shader', shaderOf('return nothing;'));
  box.write('Game/Assets/Library/Green.shader', packaged);
  box.write('Game/Library/PackageCache/com.pond@1.0/Green.shader', RED);
  box.write('Game/Library/PackageCache/com.pond@1.0/Green.hlsl', '#define GREEN float4(0, 1, 0, 1)');
  const visit = await open();
  await visit.openFolder(box.path('Game'));
  await visit.page.locator('.choice', { hasText: /nothing.*Broken/ }).waitFor();
  const [red, green, blue] = await visit.color('.choice:has-text("Red.shader") img');
  expect([red > 240, green < 15, blue < 15]).toEqual([true, true, true]);
  await visit.field('Filter').fill('green');
  await visit.page.locator('.choices').getByRole('button').click();
  await visit.becomes([0, 255, 0]);
  await visit.button('Project').click();
  await visit.page.getByRole('button', { name: 'Red.shader' }).click();
  await visit.becomes([255, 0, 0]);
});

test('a package opens when it is dropped, and when it is played', async ({ onTestFinished }) => {
  const guids = { 'Assets/Shaders/Tinted.shader': SHADER_GUID, 'Assets/Textures/ramp.png': TEXTURE_GUID };
  const assets = Object.entries({ ...PROJECT, 'Assets/Textures/ramp.png': RAMP }).filter(
    ([path]) => !path.endsWith('.meta'),
  );
  const entries = assets.flatMap(([path, data], at) => {
    const guid = guids[path] ?? String(at).repeat(32);
    const parts = { asset: data, pathname: path, 'asset.meta': PROJECT[`${path}.meta`] ?? meta(guid) };
    return Object.entries(parts).map(([name, data]) => ({ name: `${guid}/${name}`, data }));
  });
  const bytes = await createTarGzip(entries);
  const dropper = await open();
  await dropper.drop({ 'Water.unitypackage': bytes });
  await dropper.becomes(MATERIAL_COLOR);

  const server = await play(box.path(box.write('Water.unitypackage', bytes)));
  onTestFinished(server.stop);
  await (await open(server.url)).becomes(MATERIAL_COLOR);
});

test('`play FOLDER` follows what is picked, in the colour space of the project, which can be switched', async ({
  onTestFinished,
}) => {
  const folder = writeProject('Linear/Assets', { 'Assets/Grey.shader': shaderOf('return float4(0.2, 0.2, 0.2, 1);') });
  box.write(
    'Linear/ProjectSettings/ProjectSettings.asset',
    '%YAML 1.1\n--- !u!129 &1\nPlayerSettings:\n  m_ActiveColorSpace: 1\n',
  );
  const server = await play(folder);
  onTestFinished(server.stop);
  const visit = await open(server.url);
  await visit.holds('Gain', '0.6');
  await visit.button('Project').click();
  await visit.page.getByRole('button', { name: 'Grey.shader' }).click();
  // sRGB's curve takes 0.2 to 0.4845.
  await visit.becomes([124, 124, 124]);
  await visit.button('Gamma').click();
  await visit.becomes([51, 51, 51]);
  box.write('Linear/Assets/Grey.shader', GREEN);
  await visit.becomes([0, 255, 0]);
});

test('a lone material changes nothing if it shares nothing, and else brings all it has; a note changes nothing', async () => {
  const visit = await open();
  await visit.drop({ 'red.shader': RED });
  await visit.becomes([255, 0, 0]);
  await visit.drop({ 'Lone.mat': MATERIAL });
  await visit.notice('shares no property');
  await visit.drop({ 'todo.txt': 'Fix the\nshader "Pond" before Friday, and its properties.' });
  await visit.notice('todo.txt holds no Unity shader');
  expect(await visit.page.locator('.file-name').textContent()).toBe('red.shader');

  // Its second pass would paint over the first.
  const [pass] = /Pass \{.*ENDCG\s*\}/s.exec(GREEN);
  const extra = pass.replace('{', '{ Tags { "LightMode" = "Always" }');
  const gain = { properties: '_Gain ("Gain", Float) = 1', declarations: 'float _Gain;' };
  await visit.drop({
    'two.shader': shaderOf('return float4(0, 0, _Gain, 1);', gain).replace(/ENDCG\s*\}/, `$& ${extra}`),
  });
  await visit.becomes([0, 255, 0]);
  await visit.drop({ 'Lone.mat': MATERIAL.replace('  m_SavedProperties', '  disabledShaderPasses:\n  - ALWAYS\n$&') });
  await visit.becomes([0, 0, 153]);

  // The second of two materials of one of Unity's own shaders is no copy of the first.
  const builtIn = MATERIAL.replace(/m_Shader: .*/, 'm_Shader: {fileID: 10755, guid: 0000000000000000f000000000000000}');
  await visit.drop({ 'Tinted.mat': builtIn.replaceAll('_Tint', '_Color') });
  await visit.becomes([51, 0, 0]);
  await visit.drop({ 'Plain.mat': builtIn });
  await visit.becomes([255, 255, 255]);
});

test('a photo shows on a textured material, as SVG and JFIF too, or is said not to', async () => {
  const visit = await open();
  const renamed = (text) => text.replaceAll('_Map', '_MainTex');
  const files = ['Assets/Shaders/Tinted.shader', 'Assets/Shaders/Lib/Uniforms.cginc', 'Assets/Materials/Water.mat'];
  await visit.openFolder(
    writeProject('Main/Assets', Object.fromEntries(files.map((path) => [path, renamed(PROJECT[path])]))),
  );
  await visit.becomes(MATERIAL_COLOR);
  await visit.drop({
    'flat.svg': '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><path d="M0 0h4v3H0z" fill="#0c0"/></svg>',
  });
  await visit.becomes([51, 204, 153]);
  const jpeg = await visit.page.evaluate(() => document.createElement('canvas').toDataURL('image/jpeg'));
  await visit.drop({ 'black.jfif': Buffer.from(jpeg.split(',')[1], 'base64') });
  await visit.becomes([51, 0, 153]);

  await visit.drop({ 'red.shader': RED });
  await expect.poll(() => visit.source(), PATIENT).toContain('1, 0, 0');
  await visit.button('Screen').click();
  await visit.drop({ 'ramp.png': RAMP });
  await visit.notice('would hide ramp.png');
});
