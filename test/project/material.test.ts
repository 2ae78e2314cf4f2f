import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gather } from '../../src/project/bundle.ts';
import { openMaterial } from '../../src/project/material.ts';
import { MATERIAL, meta, PATH, PROJECT, SHADER_GUID, TEXTURE_GUID, workspaceWith } from './fixture.ts';

const open = (material, changes = {}) =>
  openMaterial(workspaceWith({ 'Assets/Materials/Water.mat': material, ...changes }), PATH, { variants: 'first' });

const EXPECTED = {
  values: { _Gain: 0.6, _Tint: [0.2, 0, 0, 1], _Map_ST: [2, 0.5, 0, 0.25] },
  textures: {
    _Map: {
      url: '/home/game/Assets/Textures/ramp.png',
      wrap: 'mirror',
      wrapV: 'clamp',
      filter: 'linear',
      mipmaps: false,
    },
  },
  keywords: ['GLOW'],
  queue: 3100,
};
const settingsOf = ({ asset: { values, textures, keywords, queue } }) => ({ values, textures, keywords, queue });

test.each([
  ['as Unity saves it', MATERIAL],
  ['with a byte-order mark and CRLF', `\ufeff${MATERIAL.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${MATERIAL}`, 'utf16le')],
])('a material %s gives its values and ignores stale ones', (_, material) => {
  const result = open(material);
  expect(result.diagnostics).toEqual([]);
  expect(settingsOf(result)).toEqual(EXPECTED);
});

test.each([
  ['Unity 5.5', (name, value) => `    - first:\n        name: ${name}\n      second: ${value}\n`],
  ['Unity 4', (name, value) => `      data:\n        first:\n          name: ${name}\n        second: ${value}\n`],
])('a material from %s', (_, entry) => {
  const map = `{m_Texture: {guid: ${TEXTURE_GUID}}, m_Scale: {x: 2, y: .5}, m_Offset: {x: 0, y: .25}}`;
  const material = `Material:
  m_Shader: {guid: ${SHADER_GUID}}
  m_ShaderKeywords: GLOW
  m_CustomRenderQueue: 3100
  m_SavedProperties:
    m_TexEnvs:\n${entry('_Map', map)}    m_Floats:\n${entry('_Old', 3)}${entry('_Gain', '.6')}    m_Colors:\n${entry('_Tint', '{r: .2, g: 0, b: 0, a: 1}')}`;
  expect(settingsOf(open(material))).toEqual(EXPECTED);
});

test('a variant takes from its parent what it does not set', () => {
  const guid = 'f'.repeat(32);
  const variant = `Material:\n  m_Shader: {guid: ${SHADER_GUID}}\n  m_Parent: {guid: ${guid}}\n  m_SavedProperties:\n    m_Floats:\n    - _Gain: 2`;
  const { asset } = open(variant, { 'Assets/Base.mat': MATERIAL, 'Assets/Base.mat.meta': meta(guid) });
  expect(asset.values).toEqual({ ...EXPECTED.values, _Gain: 2 });
});

test.each([
  ['a missing shader', MATERIAL, { 'Assets/Shaders/Tinted.shader.meta': undefined }, SHADER_GUID, 9],
  ['an unknown built-in shader', MATERIAL.replace(SHADER_GUID, '0000000000000000f000000000000000'), {}, 'built-in', 9],
  ['a word for a number', MATERIAL.replace('0.6', 'much'), {}, '`_Gain` needs a number', 25],
  ['a binary file', '\0\0\0\x11', {}, 'Force Text', 1],
  ['an empty file', '', {}, 'no Unity material', 1],
])('%s is named where it is', (_, material, changes, cause, line) => {
  const { asset, diagnostics } = open(material, changes);
  expect(asset).toBeUndefined();
  expect(diagnostics).toMatchObject([{ file: PATH, line, message: expect.stringContaining(cause) }]);
});

test('a mangled material gives a material or an error, and never throws', () => {
  const place = fc.nat(MATERIAL.length);
  const mangle = fc.property(place, fc.nat(60), fc.string(), (at, cut, text) => {
    const { asset, diagnostics } = open(MATERIAL.slice(0, at) + text + MATERIAL.slice(at + cut));
    expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(asset === undefined);
  });
  fc.assert(mangle, { seed: 4, numRuns: 150 });
});

test("a bundle's paths start at the project", () => {
  const { bundle } = gather(workspaceWith(), PATH);
  expect([bundle.path, ...Object.keys(bundle.includes)]).toEqual([
    '/Assets/Shaders/Tinted.shader',
    '/Assets/Shaders/Lib/Uniforms.cginc',
  ]);
});

test.each([
  ['Unity has downloaded', 'Library/PackageCache/com.lake.water@1.2.0', '1.2.0'],
  ['the manifest takes from disk', 'Local/Lake Water', 'file:../Local/Lake Water'],
])('a shader and its includes are found in a package that %s', (_, cached, version) => {
  const shader = PROJECT['Assets/Shaders/Tinted.shader'].replace('"lib/', '"Packages/com.lake.water/Runtime/');
  const { asset, dependencies } = open(MATERIAL, {
    'Assets/Shaders/Tinted.shader.meta': undefined,
    'Assets/Shaders/Lib/Uniforms.cginc': undefined,
    'Packages/manifest.json': JSON.stringify({ dependencies: { 'com.lake.water': version } }),
    [`${cached}/package.json`]: '{}',
    [`${cached}/Shaders/Tinted.shader`]: shader,
    [`${cached}/Shaders/Tinted.shader.meta`]: meta(SHADER_GUID),
    [`${cached}/Runtime/Uniforms.cginc`]: PROJECT['Assets/Shaders/Lib/Uniforms.cginc'],
  });
  expect(asset).toMatchObject(EXPECTED);
  expect(dependencies).toContain(`/home/game/${cached}/Runtime/Uniforms.cginc`);
});
