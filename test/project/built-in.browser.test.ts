import * as THREE from 'three';
import { expect, test } from 'vitest';
import { BUILT_IN_NAMES } from '../../src/project/built-in/catalog.ts';
import { memoryFiles } from '../../src/project/files.ts';
import { openMaterial } from '../../src/project/material.ts';
import { Workspace } from '../../src/project/workspace.ts';
import { loadMaterial } from '../../src/three/index.ts';
import { link } from '../hlsl/gpu.ts';
import { flat, gamma, rig } from '../three/rig.ts';

const IDS = new Map([...BUILT_IN_NAMES].map(([id, name]) => [name, id]));
const URP = 'Universal Render Pipeline';

function open(name, { keywords = '', ...values } = {}, variants = 'scene') {
  const id = IDS.get(name);
  const shader = id.length === 32 ? `4800000, guid: ${id}` : `${id}, guid: 0000000000000000f000000000000000`;
  const list = (isColor) =>
    Object.entries(values)
      .filter(([, value]) => Array.isArray(value) === isColor)
      .map(([key, value]) => `{${key}: ${isColor ? `{${value.map((lane, at) => `${'rgba'[at]}: ${lane}`)}}` : value}}`);
  const text = `Material:\n  m_Shader: {fileID: ${shader}}\n  m_ShaderKeywords: ${keywords}
  m_SavedProperties: {m_Floats: [${list(false)}], m_Colors: [${list(true)}]}\n`;
  const workspace = new Workspace(memoryFiles(new Map([['/a.mat', new TextEncoder().encode(text)]])));
  const { asset, diagnostics } = openMaterial(workspace, '/a.mat', { variants, colorSpace: 'gamma' });
  expect(diagnostics).toEqual([]);
  return asset;
}

test.each([...IDS.keys()])('%s compiles and links', (name) => {
  const { shader } = open(name, {}, 'first');
  expect(shader.name).toBe(name);
  for (const { variants = [] } of shader.passes) if (variants[0]?.program) link(variants[0].program);
});

const TINT = [0.8, 0.4, 0, 0.5];
const FADE = { _SrcBlend: 5, _DstBlend: 10, _ZWrite: 0 };
const GLOW = { keywords: '_EMISSION', _EmissionColor: [0, 0.4, 0.8, 1] };
const BLACK = [0, 0, 0, 1];
const WALL = [0.2, 0.2, 0.6];

// Under a white ambient light, in front of a wall.
test.each([
  ['Unlit/Color', { _Color: TINT }, [0.8, 0.4, 0]],
  ['Sprites/Default', { _Color: TINT }, [0.5, 0.3, 0.3]],
  ['Legacy Shaders/Diffuse', { _Color: TINT }, [0.8, 0.4, 0]],
  ['Legacy Shaders/Transparent/Diffuse', { _Color: TINT }, [0.5, 0.3, 0.3]],
  ['Legacy Shaders/Transparent/Cutout/Diffuse', { _Color: TINT, _Cutoff: 0.6 }, WALL],
  ['Legacy Shaders/Particles/Additive', { _TintColor: [0.2, 0.1, 0, 0.25] }, [0.4, 0.3, 0.6]],
  ['Mobile/Particles/Multiply', {}, WALL],
  ['Particles/Standard Unlit', { _Color: TINT, keywords: '_ALPHABLEND_ON', ...FADE }, [0.5, 0.3, 0.3]],
  ['Standard (Specular setup)', { _Color: BLACK, _SpecColor: BLACK, _Glossiness: 0, ...GLOW }, [0, 0.4, 0.8]],
  ['Standard', { _Color: TINT, keywords: '_ALPHATEST_ON', _Cutoff: 0.6 }, WALL],
  ['Standard', { _Color: [1, 1, 1, 0], keywords: '_ALPHABLEND_ON', ...FADE }, WALL],
  [`${URP}/Unlit`, { _BaseColor: TINT, _Surface: 1, keywords: '_SURFACE_TYPE_TRANSPARENT', ...FADE }, [0.5, 0.3, 0.3]],
  [`${URP}/Simple Lit`, { _BaseColor: [0.8, 0, 0, 1], ...GLOW }, [0.8, 0.4, 0.8]],
  [`${URP}/Lit`, { _BaseColor: TINT, keywords: '_ALPHATEST_ON', _Cutoff: 0.6 }, WALL],
  [`${URP}/Particles/Unlit`, { _BaseColor: TINT }, [0.8, 0.4, 0]],
])('%s with %j', async (name, values, expected) => {
  const view = rig();
  view.add(new THREE.AmbientLight(gamma(1)));
  view.quad(flat(...WALL), 0, 0, -1);
  view.quad(await loadMaterial(open(name, values)));
  view.shows(expected, 3);
});
