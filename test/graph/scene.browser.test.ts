// Graphs on a mesh. In Unity's terms the camera is at z = −5, and looks along +z at a quad that faces it.
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { blit, UnityMaterial } from '../../src/three/index.ts';
import { dataTexture, flat, gamma, HALF_PIXEL, rig } from '../three/rig.ts';
import {
  customFunction,
  graph,
  keyword,
  masterGraph,
  masterSubgraph,
  node,
  property,
  shaderOf,
  subgraph,
  subgraphNode,
  unwired,
} from './build.ts';

const GUID = 'a'.repeat(32);
const [OBJECT, VIEW, WORLD, TANGENT] = [0, 1, 2, 3];
const VECTOR = ['Out:Vector3'];

const materialOf = (text, options = {}) => new UnityMaterial(shaderOf(text, { variants: 'nearby', ...options }));
const output = (type, key, inputs = {}, settings = {}) => node(type, inputs, [key], settings);
const inSpace = (type, m_Space) => node(type, {}, VECTOR, { m_Space });
const times = (A, B) => node('Multiply', { A, B: property('_Scale', B) });
const inScreen = { 'UV:ScreenPosition': unwired() };

describe('nodes', () => {
  const moved = (from, to, m_ConversionType) =>
    node('Transform', { 'In:Vector3': [0.5, 0.25, 1] }, VECTOR, {
      m_SGVersion: 2,
      m_Conversion: { from, to },
      m_ConversionType,
    });
  const skinned = (type) => output(type, 'SkinnedPosition:Vector3', { 'VertexPosition:Position': unwired() });
  const heights = {
    'Heightmap:Texture2D': unwired(),
    'HeightmapSampler:SamplerState': unwired(),
    'Amplitude:Vector1': 10,
    'UVs:Vector2': [0.3, 0.6],
  };
  const interpolated = node('CustomInterpolator', {}, VECTOR, { customBlockNodeName: 'Foam' });
  const x = 0.5 + HALF_PIXEL;

  // The quad is twice its size and at z = 1. A red wall is 2 behind it. The pixel is at x = 0.5.
  const CASES = {
    'Position in the world': [inSpace('Position', WORLD), [x, HALF_PIXEL, 1]],
    'Position in the object': [inSpace('Position', OBJECT), [x / 2, HALF_PIXEL / 2, 0]],
    'Position in view': [inSpace('Position', VIEW), [x, HALF_PIXEL, -6], 8],
    NormalVector: [inSpace('NormalVector', WORLD), [0, 0, -1]],
    'NormalVector in view': [inSpace('NormalVector', VIEW), [0, 0, 1]],
    TangentVector: [inSpace('TangentVector', WORLD), [1, 0, 0]],
    BitangentVector: [inSpace('BitangentVector', WORLD), [0, 1, 0]],
    ViewDirection: [inSpace('ViewDirection', TANGENT), [0, 0, 1]],
    ViewVector: [inSpace('ViewVector', WORLD), [0, 0, -6], 8],
    VertexColor: [output('VertexColor', 'Out:Vector4'), [1, 1, 1]],
    InstanceID: [output('InstanceID', 'Out:Vector1'), [0]],
    IsFrontFace: [output('IsFrontFace', 'Out:Boolean'), [1]],
    'VertexID through a custom interpolator': [
      interpolated,
      [2.5 - (x + HALF_PIXEL) / 4 + x / 2 - 1 - HALF_PIXEL / 4],
      4,
    ],
    'Transform of a position': [moved(OBJECT, WORLD, 0), [1, 0.5, 3], 4],
    'Transform of a direction': [moved(WORLD, VIEW, 1), [0.5, 0.25, -1]],
    'Transform from tangent space': [moved(TANGENT, WORLD, 1), [0.5, 0.25, -1]],
    LinearBlendSkinning: [skinned('LinearBlendSkinning'), [x / 2]],
    UniversalSpriteSkinning: [skinned('UniversalSpriteSkinning'), [x / 2]],
    ComputeDeform: [output('ComputeDeform', 'DeformedNormal:Vector3'), [0, 0, -1]],
    TransformationMatrix: [
      node('MatrixSplit', { 'In:DynamicMatrix': output('TransformationMatrix', 'Out:Matrix4') }, ['M3'], { m_Axis: 1 }),
      [0, 0, 1],
    ],
    'Camera position': [output('Camera', 'Position:Vector3'), [0, 0, -5], 8],
    'Camera direction': [output('Camera', 'Direction:Vector3'), [0, 0, 1]],
    'Camera far plane': [output('Camera', 'FarPlane:Vector1'), [11], 16],
    'Object position': [output('Object', 'Position:Vector3'), [0, 0, 1]],
    'Object scale': [output('Object', 'Scale:Vector3'), [2, 2, 2], 4],
    Fog: [output('Fog', 'Density:Vector1', { 'Position:Position': unwired() }), [0]],
    Ambient: [output('Ambient', 'Equator:Vector3'), [0.2, 0.4, 0.6]],
    BakedGI: [output('BakedGI', 'Out:Vector3', { 'NormalWS:Normal': unwired({ m_Space: WORLD }) }), [0.2, 0.4, 0.6]],
    MainLightDirection: [output('MainLightDirection', 'Direction:Vector3'), [0, -1, 0]],
    SceneColor: [node('SceneColor', inScreen, VECTOR), [0.8, 0, 0]],
    HDSceneColor: [node('HDSceneColor', inScreen, VECTOR), [0.8, 0, 0]],
    'SceneDepth, raw': [output('SceneDepth', 'Out:Vector1', inScreen, { m_DepthSamplingMode: 1 }), [0.7]],
    'SceneDepth, eye': [output('SceneDepth', 'Out:Vector1', inScreen, { m_DepthSamplingMode: 2 }), [8], 16],
    SceneDepthDifference: [
      output(
        'SceneDepthDifference',
        'Out:Vector1',
        { 'SceneUV:ScreenPosition': unwired(), 'PositionWS:Position': unwired({ m_Space: WORLD }) },
        { m_DepthSamplingMode: 2 },
      ),
      [2],
      4,
    ],
    NormalFromHeight: [
      node('NormalFromHeight', { 'In:Vector1': inSpace('Position', WORLD), 'Strength:Vector1': 0.75 }, VECTOR),
      [-0.6, 0, 0.8],
    ],
    'ParallaxMapping, seen head on': [output('ParallaxMapping', 'ParallaxUVs:Vector2', heights), [0.3, 0.6]],
    'ParallaxOcclusionMapping, seen head on': [
      node(
        'ParallaxOcclusionMapping',
        { ...heights, 'Steps:Vector1': 5, 'LOD:Vector1': 0, 'LODThreshold:Vector1': 0 },
        ['ParallaxUVs:Vector2'],
        { firstId: 2 },
      ),
      [0.3, 0.6],
    ],
  };

  test.each(Object.entries(CASES))('%s', (_, [value, expected, range = 1]) => {
    const view = rig();
    const BaseColor = node('Remap', { In: value, 'InMinMax:Vector2': [-range, range], 'OutMinMax:Vector2': [0, 1] });
    const blocks = { BaseColor, 'Foam#3': output('VertexID', 'Out:Vector1') };
    const quad = view.quad(materialOf(graph(blocks, 'UniversalUnlit', { m_SurfaceType: 1 })), 0, 0, -1);
    quad.scale.setScalar(2);
    quad.geometry.computeTangents();
    view.quad(flat(0.8, 0, 0), 0, 0, -3);
    view.add(new THREE.AmbientLight(gamma(0.2, 0.4, 0.6)));
    view.add(new THREE.DirectionalLight(), 0, 1, 0);
    view.render();
    view.sees(
      expected.map((lane) => 0.5 + lane / range / 2),
      0.5,
      0,
      2,
    );
  });

  test('ReflectionProbe', () => {
    const view = rig();
    view.scene.environment = dataTexture(Array(128 * 64).fill([51, 102, 153, 255]), 128, 64, {
      mapping: THREE.EquirectangularReflectionMapping,
      colorSpace: THREE.SRGBColorSpace,
    });
    const inputs = { 'ViewDir:ViewDirection': unwired(), 'Normal:Normal': unwired(), 'LOD:Vector1': 0 };
    view.quad(materialOf(graph({ BaseColor: node('ReflectionProbe', inputs, VECTOR) })));
    view.shows([0.2, 0.4, 0.6], 3);
  });

  test('UniversalSampleBuffer gives a Fullscreen graph the picture', () => {
    const view = rig();
    const source = node('UniversalSampleBuffer', inScreen, ['Output:Vector4'], { m_BufferType: 2 });
    const inverting = materialOf(graph({ BaseColor: node('OneMinus', { In: source }) }, 'UniversalFullscreen'));
    blit(view.renderer, dataTexture([51, 102, 255, 255], 1), null, inverting);
    view.sees([0.8, 0.6, 0]);
  });
});

describe('targets', () => {
  const COLOR = [0.8, 0.4, 0];
  const glass = { BaseColor: COLOR, Alpha: 0.5 };
  const blended = (m_AlphaMode) =>
    graph(glass, 'UniversalUnlit', { m_SurfaceType: 1, m_AlphaMode, m_ZWriteControl: 0 });
  const lifted = node('Add', { A: inSpace('Position', OBJECT), B: property('_Lift', [0, 3, 0]) });
  const WALL = [0.2, 0.2, 0.6];

  test.each([
    ['opaque', graph(glass), COLOR],
    ['alpha', blended(0), [0.5, 0.3, 0.3]],
    ['premultiplied', blended(1), [0.5, 0.3, 0.3]],
    ['additive', blended(2), [0.6, 0.4, 0.6]],
    ['multiplied', blended(3), [0.16, 0.08, 0]],
    ['clipped', graph({ ...glass, AlphaClipThreshold: 0.6 }, 'UniversalUnlit', { m_AlphaClip: true }), WALL],
    ['a threshold with clipping off', graph({ ...glass, AlphaClipThreshold: 0.6 }), COLOR],
    ['back faces only', graph(glass, 'UniversalUnlit', { m_RenderFace: 1 }), WALL],
    ['moved away by its vertex stage', graph({ ...glass, VertexPosition: lifted }), WALL],
    ['built-in', graph(glass, 'BuiltInUnlit', { m_SurfaceType: 1 }), [0.5, 0.3, 0.3]],
    ['a sprite', graph(glass, 'UniversalSpriteUnlit'), [0.5, 0.3, 0.3]],
    ['a master node', masterGraph({ Color: COLOR, Alpha: 0.5 }, 'Unlit', { m_SurfaceType: 1 }), [0.5, 0.3, 0.3]],
    ['a master node that clips', masterGraph({ Color: COLOR, Alpha: 0.5, AlphaClipThreshold: 0.6 }), WALL],
    ['a master node that moves', masterGraph({ Color: COLOR, Position: lifted }), WALL],
  ])('%s', (_, text, expected) => {
    const view = rig();
    view.quad(flat(...WALL), 0, 0, -1);
    view.quad(materialOf(text));
    view.shows(expected);
  });

  // With a black specular colour and a rough surface, what is left is Lambert's law.
  const matte = { Specular: [0, 0, 0], Smoothness: 0, Emission: [0, 0, 0.2] };
  test.each([
    ['universal', graph({ BaseColor: COLOR, ...matte }, 'UniversalLit', { m_WorkflowMode: 0 }), [0.64, 0.32, 0.2]],
    // It has only the metallic workflow: in gamma, 22% is reflected, and that highlight is 0.093 here.
    ['built-in', graph({ BaseColor: COLOR, ...matte }, 'BuiltInLit'), [0.592, 0.342, 0.293]],
    ['a master node', masterGraph({ Albedo: COLOR, ...matte }, 'PBR', { m_Model: 0 }), [0.64, 0.32, 0.2]],
  ])('lit, with a shadow cast by a graph: %s', (_, text, lit) => {
    const view = rig();
    view.renderer.shadowMap.enabled = true;
    view.add(new THREE.DirectionalLight(), 3, 0, 4).castShadow = true;
    view.quad(materialOf(text)).receiveShadow = true;
    view.quad(materialOf(text), 0.25, 0, 1, 0.4).castShadow = true;
    view.render();
    view.sees(lit, 0.75, 0.75, 3);
    view.sees([0, 0, 0.2], -0.5, 0, 3);
  });
});

describe('code and structure', () => {
  function shows(text, expected, options = {}) {
    const view = rig();
    const { material } = view.quad(materialOf(text, options));
    view.shows(expected);
    return { view, material };
  }
  const halved = () => ({ 'Half:Vector3': times(property('Color', [0, 0, 0]), 0.5) });
  const withSubgraph = (text) => ({ guids: { [GUID]: 'Half.ShaderSubGraph' }, files: { 'Half.ShaderSubGraph': text } });

  test.each([
    ['blocks', (BaseColor) => graph({ BaseColor }), subgraph],
    ['master nodes', (Color) => masterGraph({ Color }), masterSubgraph],
  ])('a subgraph is called twice, and keeps its own defaults: %s', (_, outer, inner) => {
    const call = (color) => subgraphNode('Half', GUID, { 'Color:Vector3': color }, ['Half:Vector3']);
    shows(outer(call(call([0.8, 0.4, 1]))), [0.2, 0.1, 0.25], withSubgraph(inner(halved())));
  });

  test('Dropdown and BranchOnInputConnection follow the caller', () => {
    const asked = property('Given', 0, 'Vector1', { m_UseCustomSlotLabel: true });
    const branch = node('BranchOnInputConnection', {
      'Input:PropertyConnectionState': asked,
      Connected: 0.8,
      NotConnected: 0.2,
    });
    const choice = node('Dropdown', { Low: 0.1, High: 0.6 }, ['Out'], { m_Dropdown: { m_Id: 'menu' } });
    const menu = {
      m_ObjectId: 'menu',
      m_OverrideReferenceName: 'Level',
      m_Entries: ['Low', 'High'].map((displayName, id) => ({ id, displayName })),
    };
    const inner = subgraph({
      'Both:Vector2': node('Vector2', { 'X:Vector1': branch, 'Y:Vector1': choice }, ['Out:Vector2']),
    });
    const text = `${inner.replace('"m_CategoryData"', '"m_Dropdowns": [{ "m_Id": "menu" }], $&')}\n\n${JSON.stringify(menu, null, 4)}`;
    const call = subgraphNode('Half', GUID, { 'Given:Vector1': property('_Any', 0) }, ['Both:Vector2']);
    Object.assign(call.from.fields, { m_Dropdowns: ['Level'], m_DropdownSelectedEntries: ['High'] });
    shows(graph({ BaseColor: call }), [0.8, 0.6], withSubgraph(text));
  });

  test('a custom function is a string, a file, or a C# class', () => {
    const inputs = { 'In:Vector3': [0.2, 0.4, 0.6] };
    const files = {
      'Turn.hlsl': 'void Turn_half(half3 c, out half3 o) { o = c.zxy; }',
      'TurnNode.cs': `class TurnNode : CodeFunctionNode {
        void Provide() { registry.ProvideFunction("turn", s => s.Append(@"float3 turn(float3 c) { return c.zxy; }")); }
        static string Code() { return @"{ {precision}3 turned = turn(In); Out = turned; }"; } }`,
    };
    for (const BaseColor of [
      customFunction('Turn', inputs, VECTOR, { body: 'Out = In.zxy;' }),
      customFunction('Turn', inputs, VECTOR, { guid: GUID }),
      node('Turn', inputs, VECTOR),
    ])
      shows(graph({ BaseColor }), [0.6, 0.2, 0.4], { files });
  });

  test('keywords start as the graph has them, and can change', () => {
    const level = keyword('_LEVEL', { LOW: 0.2, MID: 0.4, HIGH: 0.6 }, 1);
    const { view, material } = shows(graph({ BaseColor: keyword('_FOAM', { On: 1, Off: level }) }), [0.4]);
    material.set('_LEVEL', 2);
    view.shows([0.6]);
    material.set('_LEVEL', 1).set('_FOAM', 1);
    view.shows([1]);
  });

  test('a graph that lets its material choose can be made to clip', () => {
    const text = graph({ BaseColor: [1, 1, 1], Alpha: 0.2 }, 'UniversalUnlit', { m_AllowMaterialOverride: true });
    const { view, material } = shows(text, [1]);
    material.set('_AlphaClip', 1);
    view.shows([0]);
    expect(material.has('_SrcBlend')).toBe(true);
  });
});
