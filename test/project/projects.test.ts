import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { describe, expect, test } from 'vitest';
import { gather } from '../../src/project/bundle.ts';
import { listEntries } from '../../src/project/entries.ts';
import { openMaterial } from '../../src/project/material.ts';
import { MOST_UNPACKED_BYTES, unpackPackage } from '../../src/project/unity-package.ts';
import { graph, masterGraph, property, subgraph, subgraphNode } from '../graph/build.ts';
import {
  MATERIAL,
  meta,
  PATH,
  SETTINGS,
  SHADER_GUID,
  TEXTURE_GUID,
  TINTED,
  UNIFORMS,
  workspaceWith,
} from './fixture.ts';

const open = (changes, settings = {}) => openMaterial(workspaceWith(changes), PATH, { variants: 'first', ...settings });
const [TEXTURE, SHADER, SAVED] = ['Textures/ramp.png', 'Shaders/Tinted.shader', 'Materials/Water.mat'].map(
  (path) => `Assets/${path}`,
);
const imported = (lines) => ({
  [`${TEXTURE}.meta`]: meta(TEXTURE_GUID, `TextureImporter:\n  ${lines.join('\n  ')}\n`),
});

test('the colour space is the project’s, unless it is given', () => {
  const linear = { [SETTINGS]: 'PlayerSettings:\n  m_ActiveColorSpace: 1\n' };
  expect(open(linear).asset.shader.colorSpace).toBe('linear');
  expect(gather(workspaceWith(linear), PATH).bundle.colorSpace).toBe('linear');
  expect(open(linear, { colorSpace: 'gamma' }).asset.shader.colorSpace).toBe('gamma');
  expect(open({ [SETTINGS]: '\0\0\0' }).diagnostics).toMatchObject([{ code: 'unknown-color-space' }]);
  expect(open({ [SETTINGS]: 'version https://git-lfs.github.com/spec/v1\n' }).diagnostics).toMatchObject([
    { code: 'unknown-color-space', message: expect.stringContaining('git lfs pull') },
  ]);
});

describe('with no project settings', () => {
  const universal = TINTED.replace(/SubShader\s*\{/, '$& Tags { "RenderPipeline" = "UniversalPipeline" }');
  const onUnlit = MATERIAL.replace(SHADER_GUID, '650dd9526735d5b46b79224bc6e94025');
  const codes = (path, files, settings = {}) =>
    openMaterial(workspaceWith({ [SETTINGS]: undefined, ...files }), `/home/game/${path}`, {
      variants: 'first',
      ...settings,
    }).diagnostics.map(({ code }) => code);

  test.each([
    ['a graph', 'Assets/Sea.shadergraph', { 'Assets/Sea.shadergraph': graph({}) }],
    ['a graph on its own', 'Sea.shadergraph', { 'Sea.shadergraph': graph({}) }],
    ['a URP shader', SHADER, { [SHADER]: universal }],
    ['a material on a URP shader', SAVED, { [SHADER]: universal }],
    ['a material on one of URP’s own', SAVED, { [SAVED]: onUnlit }],
    ['a material in a package', `a.unitypackage/${SAVED}`, { [`a.unitypackage/${SAVED}`]: onUnlit }],
  ])('%s gets a warning, unless it is given a colour space', (_, path, files) => {
    expect(codes(path, files)).toEqual(['unknown-color-space']);
    expect(codes(path, files, { colorSpace: 'gamma' })).toEqual([]);
  });

  test('a material of the built-in pipeline, and a shader on its own, are gamma with no warning', () => {
    expect(codes(SAVED, {})).toEqual([]);
    expect(codes('a.shader', { 'a.shader': universal, 'Lib/Uniforms.cginc': UNIFORMS })).toEqual([]);
  });
});

describe('textures', () => {
  test.each([
    ['missing', { [TEXTURE]: undefined }, /missing/],
    ['a Git LFS pointer', { [TEXTURE]: 'version https://git-lfs.github.com/spec/v1\n' }, /git lfs pull/],
    [
      'a video',
      { [`${TEXTURE}.meta`]: undefined, 'Assets/a.mov': '', 'Assets/a.mov.meta': meta(TEXTURE_GUID) },
      /a\.mov/,
    ],
  ])('one that is %s leaves its slot empty, with a warning', (_, changes, message) => {
    const { asset, diagnostics } = open(changes);
    expect(diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringMatching(message) }]);
    expect(asset.textures).toEqual({});
  });

  test.each([
    ['tabs', ['mipmaps:', '\tenableMipMap: 0'], /tab/i],
    [
      'conflict markers',
      ['textureSettings:\n<<<<<<< HEAD', '  wrapU: 1\n=======', '  wrapU: 2\n>>>>>>> theirs'],
      /conflict/,
    ],
    ['Mirror Once', ['textureSettings:', '  wrapU: 3'], /Mirror Once/],
  ])('a .meta file with %s gets a warning', (_, lines, message) => {
    const { asset, diagnostics } = open(imported(lines));
    expect(diagnostics).toMatchObject([{ severity: 'warning', message: expect.stringMatching(message) }]);
    expect(asset.textures).toHaveProperty('_Map');
  });

  test.each([
    [['textureType: 0', 'mipmaps: {sRGBTexture: 0}'], { srgb: false }],
    [['textureType: 0', 'mipmaps: {sRGBTexture: 1}'], { srgb: true }],
    [['textureType: 0', 'textureShape: 2', 'generateCubemap: 2'], { import: { cube: 'panorama' } }],
    [
      ['maxTextureSize: 64', 'nPOTScale: 2', 'alphaUsage: 2'],
      { import: { maxSize: 64, powerOfTwo: 'larger', alpha: 'gray' } },
    ],
    [
      ['textureType: 1', 'bumpmap: {convertToNormalMap: 1, heightScale: 0.1, normalMapFilter: 1}'],
      { srgb: false, import: { normalMap: true, heights: { bumpiness: 0.1, smooth: true } } },
    ],
  ])('%s', (lines, settings) => {
    expect(open(imported(lines)).asset.textures._Map).toMatchObject(settings);
  });
});

test.each([
  ['a hidden, empty texture', '[HideInInspector]', 'material.SetTexture("_Map", mirror);', 1],
  ['the same by its id', '[HideInInspector]', 'static int id = Shader.PropertyToID("_Map");', 1],
  ['the same in a comment', '[HideInInspector]', '  // material.SetTexture("_Map", mirror);', 0],
  ['a texture that a material can hold', '', 'material.SetTexture("_Map", mirror);', 0],
  ['a value that the material holds', '', 'material.SetFloat("_Gain", 2);', 0],
  ['a global that the shader does not read', '', 'Shader.SetGlobalFloat("_Wind", 2);', 0],
])('a script that sets %s', (_, attribute, script, warnings) => {
  const { diagnostics } = open({
    [SHADER]: TINTED.replace('_Map ("Map"', `${attribute} $&`),
    [SAVED]: MATERIAL.replace(`fileID: 2800000, guid: ${TEXTURE_GUID}, type: 3`, 'fileID: 0'),
    'Assets/Mirror.cs': script,
  });
  expect(diagnostics.map(({ code }) => code)).toEqual(Array(warnings).fill('set-by-script'));
});

test('a script that sets what the hosts have gets no warning', () => {
  const reading = (name) =>
    open({
      [SHADER]: TINTED.replace(/\w+ frag\s*\(/, `sampler2D ${name}; $&`).replace(
        /(frag\s*\(.*?return) /s,
        `$1 tex2D(${name}, 0.5) + `,
      ),
      'Assets/Pass.cs': `Shader.SetGlobalTexture("${name}", copy);`,
    }).diagnostics;
  expect(reading('_CameraDepthTexture')).toEqual([]);
  expect(reading('_WaterDepthTexture')).toMatchObject([{ code: 'set-by-script' }]);
});

test('with no water, the author’s own work comes before a template’s', () => {
  const files = {
    [SAVED]: undefined,
    'Assets/ExampleAssets/Paint.mat': MATERIAL,
    'Assets/Materials/Rock.mat': MATERIAL,
  };
  expect(listEntries(workspaceWith(files), '/home/game')[0]).toBe('/home/game/Assets/Materials/Rock.mat');
});

test('the page is told where a file is missing from, but not where the project lies', () => {
  const problemsWithout = (file) => gather(workspaceWith({ [file]: undefined }), PATH).problems;
  expect(problemsWithout(`${SHADER}.meta`)).toEqual([expect.stringContaining('under Assets has')]);
  expect(problemsWithout(TEXTURE)).toEqual([expect.stringContaining('belongs to Assets/Textures/ramp.png')]);
});

test('a disabled pass is left out', () => {
  const pass = /Pass\s*\{[\s\S]*ENDCG\s*\}/.exec(TINTED)[0];
  const twice = TINTED.replace(pass, `${pass} ${pass.replace('{', '{ Tags { "LightMode" = "Always" }')}`);
  const disabling = MATERIAL.replace('  m_SavedProperties', '  disabledShaderPasses:\n  - ALWAYS\n$&');
  expect(open({ [SHADER]: twice }).asset.shader.passes).toHaveLength(2);
  expect(open({ [SHADER]: twice, [SAVED]: disabling }).asset.shader.passes).toHaveLength(1);
});

describe('a material on a graph', () => {
  const inner = subgraph({ 'Out:Vector1': property('In', 0) });
  const files = {
    'Assets/Sea.shadergraph': graph({
      BaseColor: subgraphNode('Sea Foam', 'b'.repeat(32), { 'In:Vector1': property('_Gain', 1) }, ['Out:Vector1']),
    }),
    'Assets/Parts/Other.shadersubgraph': inner,
    'Assets/Parts/Other.shadersubgraph.meta': meta('b'.repeat(32)),
  };
  const direct = { ...files, [`${SHADER}.meta`]: undefined, 'Assets/Sea.shadergraph.meta': meta(SHADER_GUID) };

  test('has its values, and depends on the subgraph', () => {
    const { asset, diagnostics, dependencies } = open(direct);
    expect(diagnostics).toEqual([]);
    expect(asset.values).toEqual({ _Gain: 0.6 });
    expect(dependencies).toContain('/home/game/Assets/Parts/Other.shadersubgraph');
    expect(gather(workspaceWith(direct), PATH).bundle).toMatchObject({ path: '/Assets/Sea.shader', includes: {} });
  });

  test('finds a subgraph that has lost its .meta file by name', () => {
    const lost = { 'Assets/Parts/Other.shadersubgraph.meta': undefined, 'Assets/Parts/SeaFoam.shadersubgraph': inner };
    expect(open({ ...direct, ...lost }).diagnostics).toEqual([]);
  });

  test('takes the graph in place of the code that Unity exported from it', () => {
    const result = open({ ...files, [SHADER]: 'Shader "Sea" { SubShader { Tags { "ShaderGraphShader"="true" } } }' });
    expect(result).toMatchObject({
      shaderPath: '/home/game/Assets/Sea.shadergraph',
      diagnostics: [{ code: 'guessed-shader' }],
    });
  });
});

describe('a material on a graph of 2018, which does not save its properties’ names', () => {
  function valuesWith(guid, saved) {
    const gain = property('Gain', 0, 'Vector1', { m_OverrideReferenceName: '' });
    const text = masterGraph({ Alpha: gain });
    const [, id] = /m_GuidSerialized\\": \\"([^\\]+)/.exec(text);
    const { asset } = open({
      [`${SHADER}.meta`]: undefined,
      'Assets/Old.shadergraph': text.replaceAll(`\\"${id}\\"`, `\\"${guid}\\"`),
      'Assets/Old.shadergraph.meta': meta(SHADER_GUID),
      [SAVED]: MATERIAL.replace('_Gain: 0.6', saved.join('\n    - ')),
    });
    return asset.values;
  }

  // Each GUID stands beside a name that Unity made from it.
  test('has the values that the .NET 4 runtime saved', () => {
    const values = valuesWith('a3b1072f-9dbc-4488-9a38-6a362d202dbc', ['Vector1_5D0348C5: 2']);
    expect(values).toEqual({ Vector1_5D0348C5: 2 });
  });

  test.each([[['Vector1_679EB819: 2']], [['Float_679EB819: 2']], [['Float_679EB819: 1', 'Vector1_679EB819: 2']]])(
    'has the latest of %j, from the runtime before it',
    (saved) => expect(Object.values(valuesWith('d72a990d-d1b8-4458-b333-d78ad3d2e97c', saved))).toEqual([2]),
  );
});

const MESH_GUID = 'd'.repeat(32);
const BOUNDS = ['m_LocalAABB:', '  m_Center: {x: 0, y: 0, z: 0}', '  m_Extent: {x: 25, y: 0, z: 25}'];

test.each([
  ['Unity’s plane', '10209', 30],
  ['a mesh in a file', `4300000, guid: ${MESH_GUID}, type: 2`, 150],
  ['a mesh in the scene', '5', 150],
])('a project’s water comes first, as wide as its scene has it on %s', (_, mesh, width) => {
  const guid = 'c'.repeat(32);
  const object = (id, type, fields) => `--- !u!1 &${id}\n${type}:\n  ${fields.join('\n  ')}\n`;
  const scene = [
    object(1, 'Transform', ['m_GameObject: {fileID: 8}', 'm_LocalScale: {x: 2, y: 1, z: 2}', 'm_Father: {fileID: 0}']),
    object(2, 'Transform', [
      'm_GameObject: {fileID: 9}',
      'm_LocalScale: {x: 1.5, y: 1, z: 1}',
      'm_Father: {fileID: 1}',
    ]),
    object(3, 'MeshFilter', ['m_GameObject: {fileID: 9}', `m_Mesh: {fileID: ${mesh}}`]),
    object(5, 'Mesh', BOUNDS),
    object(4, 'MeshRenderer', ['m_GameObject: {fileID: 9}', 'm_Materials:', `- {fileID: 2100000, guid: ${guid}}`]),
  ].join('');
  const others = Object.fromEntries(
    ['Grass', 'Underwater', 'Unused water'].map((name) => [`Assets/${name}.mat`, MATERIAL]),
  );
  const workspace = workspaceWith({
    ...others,
    [`${SAVED}.meta`]: meta(guid),
    'Assets/Lake.unity': scene,
    'Assets/Grid.asset': object(4300000, 'Mesh', BOUNDS),
    'Assets/Grid.asset.meta': meta(MESH_GUID),
  });
  expect(listEntries(workspace, '/home/game')[0]).toBe(PATH);
  expect(gather(workspace, PATH).bundle.waterWidth).toBe(width);
});

describe('a package', () => {
  const packed = (...paths) =>
    gzipSync(
      createTar(
        paths.flatMap((path, at) => [
          { name: `./${at}/pathname`, data: `${path}\n00` },
          { name: `./${at}/asset`, data: 'text' },
        ]),
      ),
    );

  test('keeps its paths inside itself', async () => {
    const outside = ['../a', 'Assets/../../a', '/a', 'C:\\a', '..\\a'];
    const { files, problems } = await unpackPackage(packed('Assets/x/../Sea.mat', ...outside));
    expect([...files.keys()]).toEqual(['/Assets/Sea.mat', '/Assets/Sea.mat.meta']);
    expect(problems).toHaveLength(outside.length);
  });

  const claiming = (size) => {
    const bytes = packed('Assets/a');
    bytes.writeUInt32LE(size, bytes.length - 4);
    return bytes;
  };
  test.each([
    ['too large', claiming(MOST_UNPACKED_BYTES + 1), /limit of 1 GiB/],
    ['larger than it says', claiming(10), /limit of 1 GiB|damaged/],
    ['cut short', packed('Assets/a').subarray(0, 60), /cut short/],
    ['empty', packed(), /no assets/],
    ['a Git LFS pointer', Buffer.from('version https://git-lfs.github.com/spec/v1\n'), /LFS/],
  ])('that is %s is refused', (_, bytes, message) => expect(unpackPackage(bytes)).rejects.toThrow(message));
});
