// The images were written by ImageMagick. Each is 8×8, orange above and blue below.
import { expect, test, vi } from 'vitest';
import { MATERIAL_VERSION } from '../../src/format/material.ts';
import { loadMaterial } from '../../src/three/index.ts';
import { compiled, pass, rig } from './rig.ts';

const [ORANGE, BLUE] = [
  [0.8, 0.4, 0.2],
  [0, 0.2, 0.6],
];

async function show(url, settings = {}, { read = 'tex2D(_Map, i.uv)', kind = '2D', colorSpace = 'gamma' } = {}) {
  const view = rig();
  const { shader } = compiled(pass(`float4((float3)(${read}), 1)`, { declare: `sampler${kind} _Map;` }), {
    properties: `_Map ("", ${kind}) = "red" {}`,
    colorSpace,
  });
  const textures = { _Map: { url, wrap: 'clamp', filter: 'point', mipmaps: false, ...settings } };
  view.quad(await loadMaterial({ version: MATERIAL_VERSION, shader, values: {}, textures }));
  view.render();
  return view;
}

/** `color` gets the column and the row, from the top left, and gives bytes. */
function painted(width, height, color) {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const bytes = Array.from({ length: width * height }, (_, at) =>
    [...color(at % width, Math.floor(at / width)), 255].slice(0, 4),
  );
  canvas.getContext('2d').putImageData(new ImageData(new Uint8ClampedArray(bytes.flat()), width), 0, 0);
  return canvas.toDataURL();
}

test.each(
  ['bands.tif', 'bands.psd', 'bands-16.psd', 'bands.exr', 'bands.hdr'].flatMap((file) => [
    [file, 'gamma'],
    [file, 'linear'],
  ]),
)('%s shows upright and in its own colours, in %s', async (file, colorSpace) => {
  const view = await show(`/test/three/images/${file}`, {}, { colorSpace });
  view.sees(ORANGE, 0, 0.5, 3);
  view.sees(BLUE, 0, -0.5, 3);
});

test('a .cubemap keeps its faces in order', async () => {
  const faces = ['00', '33', '66', '99', 'cc', 'ff'].map((red) => `ff${red}0000`).join('');
  const text = `%YAML 1.1\nCubemap:\n  m_Width: 1\n  m_Height: 1\n  m_TextureFormat: 5\n  _typelessdata: ${faces}\n`;
  const view = await show(
    URL.createObjectURL(new Blob([text])),
    {},
    { kind: 'CUBE', read: 'texCUBE(_Map, float3(0, -1, 0))' },
  );
  view.sees([0.6, 0, 0]);
});

const RAMP = painted(16, 16, (x) => Array(3).fill(8 * x));
const GREY = painted(1, 1, () => [51, 102, 153]);
const PANORAMA = painted(16, 8, (_, y) => [y < 4 ? 204 : 51, 0, 0]);

test.each([
  ['sRGB is decoded', GREY, { srgb: true }, { colorSpace: 'linear' }, [0.2, 0.4, 0.6]],
  ['data is not', GREY, { srgb: false }, { colorSpace: 'linear' }, [0.485, 0.665, 0.798]],
  ['alpha from grey', GREY, { import: { alpha: 'gray' } }, { read: 'tex2D(_Map, i.uv).a' }, [0.4]],
  ['a swizzle', GREY, { import: { swizzle: 'bR1a' } }, {}, [0.6, 0.8, 1]],
  ['a size limit', RAMP, { import: { maxSize: 1 } }, {}, [60 / 255]],
  [
    'colour under clear pixels',
    painted(2, 1, (x) => (x ? [0, 0, 0, 0] : [204, 0, 0])),
    { import: { bleed: true } },
    {},
    [0.8],
  ],
  // It rises by 8/255 a pixel, and white is two pixels high.
  [
    'normals from grey lean downhill',
    RAMP,
    { import: { normalMap: true, heights: { bumpiness: 1, smooth: false } } },
    {},
    [0.469, 0.5, 1],
  ],
  [
    'a panorama as a cube',
    PANORAMA,
    { import: { cube: 'panorama' } },
    { kind: 'CUBE', read: 'texCUBE(_Map, float3(0, 1, 0))' },
    [0.8],
  ],
])('on import: %s', async (_, url, settings, options, expected) => (await show(url, settings, options)).sees(expected));

test('a file that is no image leaves the default, with a warning', async () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  (await show('data:,8BPS and no more')).sees([1, 0, 0]);
  expect(warn.mock.calls.flat()).toEqual([expect.stringContaining("_Map keeps the shader's default")]);
});
