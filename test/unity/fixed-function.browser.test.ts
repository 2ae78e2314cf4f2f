import * as THREE from 'three';
import { test } from 'vitest';
import { dataTexture, gamma, material, rig } from '../three/rig.ts';
import { lightFromAbove, NH, NL } from './lighting.ts';

const TEXEL = [0.8, 0.4, 0.2, 0.6];
const PRIMARY = [0.5, 0.25, 1, 0.5];
const CONSTANT = [0.2, 0.6, 0.4, 0.25];

function draw(commands, size = 2) {
  const drawn = material(`Pass { ${commands} }`, {
    properties: `_Tint ("", Color) = (${PRIMARY}) _Level ("", Float) = 0.4 _T ("", 2D) = "" {}`,
  });
  drawn.set('_T', dataTexture([TEXEL.map((value) => value * 255)], 1));
  const view = rig();
  return { view, drawn, mesh: view.quad(drawn, 1 / 32, 1 / 32, 0, size) };
}

test.each([
  ['', (t) => t],
  ['combine texture', (t) => t],
  ['combine texture * primary double', (t, p) => 2 * t * p],
  ['combine constant * previous Quad', (_, p, c) => 4 * c * p],
  ['combine texture + constant', (t, _, c) => t + c],
  ['combine texture - constant', (t, _, c) => t - c],
  ['combine texture +- primary', (t, p) => t + p - 0.5],
  ['combine texture lerp (constant) primary', (t, p) => 0.25 * t + 0.75 * p],
  ['combine texture * constant + primary', (t, p) => t * CONSTANT[3] + p],
  ['combine one - texture * primary alpha', (t) => (1 - t) * 0.5],
])('SetTexture { %s }', (combine, formula) => {
  const expected = [0, 1, 2].map((i) => Math.min(1, Math.max(0, formula(TEXEL[i], PRIMARY[i], CONSTANT[i]))));
  draw(`Color [_Tint] SetTexture [_T] { ConstantColor (${CONSTANT}) ${combine} }`).view.shows(expected);
});

test.each([
  'Color (0.2, [_Level], 0, 1)',
  'Lighting On Material { Emission (0.2, [_Level], 0) }',
  'SetTexture [_T] { ConstantColor (0.2, [_Level], 0, 1) combine constant }',
  'Color (0.5, 1, 0, 1) SetTexture [_T] { ConstantColor (0, 0, 0, [_Level]) combine primary * constant alpha }',
])('a lane of a colour may be a property: %s', (commands) => {
  draw(commands).view.shows([0.2, 0.4, 0]);
});

test('stages chain, and alpha has a combiner of its own', () => {
  const stages =
    'SetTexture [_T] { combine texture, texture * primary } SetTexture [_T] { combine previous * previous alpha }';
  draw(`Color [_Tint] ${stages}`).view.shows(TEXEL.slice(0, 3).map((value) => value * 0.3));
});

test('with no Color, the primary colour is the mesh colour, or white', () => {
  draw('').view.shows([1, 1, 1]);
  const coloured = draw('BindChannels { Bind "Color", color }');
  coloured.mesh.geometry.setAttribute(
    'color',
    new THREE.BufferAttribute(
      new Float32Array(12).map((_, i) => i % 3 === 1),
      3,
    ),
  );
  coloured.view.shows([0, 1, 0]);
});

test('a texture has its tiling and offset', () => {
  const { view, drawn } = draw('SetTexture [_T] { combine texture }');
  drawn
    .set(
      '_T',
      dataTexture(
        [
          [255, 0, 0, 255],
          [0, 255, 0, 255],
        ],
        2,
      ),
    )
    .set('_T_ST', [0.25, 1, 0, 0]);
  view.shows([1, 0, 0]);
});

test('Lighting On gives half the light, for `double` to restore', () => {
  const { view } = draw('Lighting On Material { Diffuse [_Tint] Ambient (1, 0, 0, 1) Emission (0, 0.5, 0, 0) }');
  lightFromAbove(view);
  view.add(new THREE.AmbientLight(gamma(0.4)));
  view.shows([0.25 * NL + 0.2, 0.125 * NL + 0.5, 0.5 * NL]);
});

test('the highlight is added after the textures', () => {
  const commands =
    'Lighting On SeparateSpecular On Material { Specular (1, 0, 0, 1) Shininess 0.0625 } SetTexture [_T] { combine texture * primary }';
  const { view } = draw(commands, 0.1);
  lightFromAbove(view);
  view.shows([0.5 * NH ** 8, 0, 0]);
});

test.each([
  ['Greater 0.4', 1],
  ['Greater [_Cutoff]', 1],
  ['GEqual 0.5', 1],
  ['Less 0.5', 0],
  ['Never', 0],
  ['Off', 1],
])('AlphaTest %s', (test, shown) => draw(`Color (1, 1, 1, 0.5) AlphaTest ${test}`).view.shows([shown]));

test.each([
  ['', [0.5, 0, 0.5]],
  ['Fog { Mode Off }', [1, 0, 0]],
  ['Fog { Color (0, 1, 0, 0) }', [0.5, 0.5, 0]],
])('fog with "%s"', (commands, expected) => {
  const { view } = draw(`Color (1, 0, 0, 1) ${commands}`);
  view.scene.fog = new THREE.Fog(gamma(0, 0, 1), 0, 10);
  view.shows(expected);
});
