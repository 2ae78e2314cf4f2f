// Each kind of snippet runs in a page of its own, against the built package, and must give the stage's pixels.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { crc32 } from 'node:zlib';
import { build } from 'esbuild';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { squareModel } from '../cli/model.ts';
import { shaderOf } from '../cli/support.ts';
import { meta, PROJECT, TEXTURE_GUID } from '../project/fixture.ts';
import { meanDifference, PATIENT, setUpPlayground } from './support.ts';

const { box, open, image } = await setUpPlayground();

const PAGES = ['Web page', 'React', 'Script tag', 'HTML'];
const ALL = [...PAGES, 'three.js'];
/** The headless shell moves a mouse of its own to the corner of each new page, where a lamp would follow it. */
const NO_POINTER = '<style>* { pointer-events: none }</style>';
const wavy = (u, v) => [0.5 + 0.4 * Math.sin(30 * u), 0.5 + 0.4 * Math.sin(20 * v), u];
const PHOTO = image('photo.png', 320, 200, wavy);

/** What a user's project would add around a snippet. Reduced motion holds a page at time 0, and this holds three.js. */
const ENTRIES = {
  'Web page': "import './snippet.jsx';",
  React: `import { createRoot } from 'react-dom/client';
    import Water from './snippet.jsx';
    createRoot(document.body.appendChild(document.createElement('div'))).render(<Water />);`,
  'three.js': `import { globals } from 'ripplelab/three';
    globals.time = 0;
    // A software GPU has better things to do than sixty frames a second.
    let frames = 0;
    const later = requestAnimationFrame;
    window.requestAnimationFrame = (draw) => (frames++ < 2 ? later(draw) : 0);
    await import('./snippet.jsx');`,
};

/** With the stage on whole pixels, as a page's picture is. */
async function openSmall(hash) {
  const visit = await open(hash, { viewport: { width: 720, height: 600 } });
  const content =
    '.viewport { flex: none; width: 320px; height: 320px } .viewport > * { margin: 0 } .fitted { width: 320px } .studio.with-editor { grid-template-rows: 460px 1fr }';
  await visit.page.addStyleTag({ content });
  return visit;
}

async function pageOf(visit, kind) {
  if (kind === 'HTML') return (await visit.download('Save HTML')).bytes;
  const code = await visit.snippet(kind);
  const body = '<!doctype html><meta charset="utf-8"><body style="margin: 0">';
  if (kind === 'Script tag') {
    box.write('site/ripplelab.min.js', (await visit.download('ripplelab.min.js')).bytes);
    return body + code;
  }
  const snippet = (bundler) => {
    bundler.onResolve({ filter: /snippet\.jsx$/ }, () => ({ path: resolve('snippet.jsx') }));
    bundler.onLoad({ filter: /snippet\.jsx$/ }, () => ({ contents: code, loader: 'jsx' }));
  };
  const stdin = { contents: ENTRIES[kind], loader: 'jsx', resolveDir: resolve('.') };
  const plugins = [{ name: 'snippet', setup: snippet }];
  const { outputFiles } = await build({ stdin, plugins, bundle: true, format: 'esm', jsx: 'automatic', write: false });
  return `${body}<script type="module">${outputFiles[0].text}</script>`;
}

/** `mustDiffer` is a picture that the stage must have left, so that two untouched photos cannot pass for a match. */
async function expectStageFrom(visit, kinds, { mustDiffer, tolerance = 1 } = {}) {
  let stage: PNG;
  const isSettled = async () => {
    const earlier = stage;
    stage = await visit.picture();
    return (
      earlier &&
      meanDifference(earlier, stage) === 0 &&
      (!mustDiffer || meanDifference(stage, mustDiffer) > 2 * tolerance)
    );
  };
  await expect.poll(isSettled, PATIENT).toBe(true);
  const { width, height } = stage;
  await visit.button('Export').click();
  for (const kind of kinds) {
    box.write('site/index.html', `${await pageOf(visit, kind)}`.replace(/<meta charset[^>]*>/, `$&${NO_POINTER}`));
    const site = await open(pathToFileURL(box.path('site/index.html')).href, { viewport: { width, height } });
    const difference = async () => {
      const shot = PNG.sync.read(await site.page.screenshot());
      return site.faults[0] ?? meanDifference(shot, stage);
    };
    await expect.poll(difference, { ...PATIENT, message: kind }).toBeLessThan(tolerance);
    await site.page.context().close();
  }
  await visit.button('Close').click();
}

async function tune(name, values, files = PHOTO) {
  const visit = await openSmall(`#/effect/${name}`);
  await visit.page.locator('.live').waitFor();
  if (files) {
    await visit.drop(files);
    await visit.notice('The picture is now');
  }
  for (const [label, value] of Object.entries(values)) await visit.field(`${label} value`).fill(String(value));
  return visit;
}

test.each([
  ['ripples', { Refraction: 3 }, ALL],
  ['waves', { Amplitude: 0.04 }, ALL],
  ['emitters', { Amplitude: 0.02 }, ['Web page', 'React', 'three.js']],
  ['distort', { Amplitude: 0.1 }, ['Script tag', 'React', 'three.js']],
  ['reflection', { Waterline: 0.4 }, PAGES],
  ['sea', { Clarity: 0.9 }, ['Web page', 'three.js']],
])('%s', async (name, values, kinds) => {
  await expectStageFrom(await tune(name, values), kinds);
});

test('the sea with no photo', async () => {
  await expectStageFrom(await tune('sea', { Foam: 1 }, null), ALL);
});

test('a strip of six frames', async () => {
  await expectStageFrom(await tune('sprite', { Columns: 6, Rows: 1 }, image('strip.png', 600, 100, wavy)), ALL);
});

test('a lamp that has followed the mouse', async () => {
  const visit = await tune('lit', {});
  await visit.button('Play').click();
  await visit.page.locator('.fitted').hover({ position: { x: 290, y: 150 } });
  await expect.poll(async () => Number(await visit.field('Light X').inputValue())).toBeGreaterThan(0.8);
  await expectStageFrom(visit, ['Web page', 'HTML', 'three.js']);
});

test('a painted mask, a dragged horizon and a stack', async () => {
  const visit = await tune('waves', { Amplitude: 0.1 });
  const { mouse } = visit.page;
  const { x, y, width, height } = await visit.page.locator('.fitted').boundingBox();
  const drag = async (...points) => {
    for (const [at, [u, v]] of points.entries()) {
      await mouse.move(x + u * width, y + (1 - v) * height, { steps: 3 });
      if (at === 0) await mouse.down();
    }
    await mouse.up();
  };
  const plain = PNG.sync.read(PHOTO['photo.png']);
  await visit.button('Paint').click();
  await visit.field('Brush value').fill('40');
  await drag([0.2, 0.05], [0.2, 1]);
  await visit.button('Touch').click();
  await visit.field('Horizon').check();
  await drag([0.5, 0.5], [0.5, 0.8]);
  await visit.holds('Horizon height value', '0.8');
  await visit.button('Add distort').click();
  await visit.shows('Waves + distort');
  await expectStageFrom(visit, PAGES, { mustDiffer: plain, tolerance: 0.5 });

  const { data, width: across, height: down } = await visit.picture();
  const moved = [...data.keys()].filter((at) => Math.abs(data[at] - plain.data[at]) > 12).map((at) => at >> 2);
  // The brush is 0.4 of the width across, around u = 0.2.
  expect(moved.filter((at) => at % across > 0.42 * across || at / across < 0.19 * down)).toEqual([]);
  await visit.button('Export').click();
  const saved = PNG.sync.read((await visit.download('Save PNG')).bytes);
  expect([saved.width, saved.height]).toEqual([320, 200]);
  expect(meanDifference(saved, plain)).toBeGreaterThan(1);
  await visit.button('three.js').click();
  await visit.page.getByText('three.js has no mask').waitFor();
});

test('a photo with a colour profile has its colours on both stages', async () => {
  const grey = image('grey.png', 64, 40, () => [0.2, 0.2, 0.2])['grey.png'];
  // A gamma of 1 says that the bytes are linear light, and sRGB's curve takes 0.2 to 124.
  const chunk = Buffer.from('0000000467414d41000186a000000000', 'hex');
  chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
  const visit = await tune(
    'ripples',
    {},
    { 'linear.png': Buffer.concat([grey.subarray(0, 33), chunk, grey.subarray(33)]) },
  );
  await visit.becomes([124, 124, 124]);
  await visit.drop({
    'show.shader': shaderOf('return tex2D(_MainTex, i.uv);', { declarations: 'sampler2D _MainTex;' }),
  });
  await visit.shows('Test');
  await visit.becomes([124, 124, 124]);
});

test('a material with tiling, a clamped mask and data under an alpha of 0, on every stage', {
  timeout: 300_000,
}, async () => {
  const [shader, main, mask] = [...'abc'].map((digit) => digit.repeat(32));
  const body = `float3 color = tex2D(_MainTex, TRANSFORM_TEX(i.uv, _MainTex)).rgb * tex2D(_Mask, 3 * i.uv - 1).rgb;
    return float4(color * (0.8 + 0.2 * dot(i.normal, _WorldSpaceLightPos0.xyz) * _Lit), 1);`;
  const properties = '_MainTex ("Main", 2D) = "white" {} _Mask ("Mask", 2D) = "white" {} _Lit ("Lit", Float) = 0';
  const slot = (name, guid, scale) =>
    `    - ${name}:\n        m_Texture: {fileID: 2800000, guid: ${guid}, type: 3}\n        m_Scale: {x: ${scale}, y: ${scale}}\n`;
  box.write(
    'Pond/a.shader',
    shaderOf(body, { properties, declarations: 'sampler2D _MainTex, _Mask; float4 _MainTex_ST; float _Lit;' }),
  );
  box.write('Pond/a.shader.meta', meta(shader));
  box.paint('Pond/main.png', 64, 64, (u, v) => [u, v, 1, 0]);
  box.write('Pond/main.png.meta', meta(main));
  box.paint('Pond/mask.png', 4, 4, (u, v) => [1, 0.3 + u / 2, v]);
  box.write(
    'Pond/mask.png.meta',
    meta(mask, 'TextureImporter:\n  textureSettings:\n    filterMode: 0\n    wrapU: 1\n    wrapV: 1\n'),
  );
  box.write(
    'Pond/a.mat',
    `%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Shader: {fileID: 4800000, guid: ${shader}, type: 3}\n  m_SavedProperties:\n    m_TexEnvs:\n${slot('_MainTex', main, 2)}${slot('_Mask', mask, 1)}`,
  );
  const visit = await openSmall('');
  await visit.openFolder(box.path('Pond'));
  await visit.shows('Test');
  await visit.button('Screen').click();
  await expect.poll(async () => (await visit.picture()).data.at(-4 * 4), PATIENT).toBeGreaterThan(150);
  await expectStageFrom(visit, ALL);
  await visit.field('Lit').fill('1');
  await visit.field('Direction value').fill('-70');
  for (const stage of ['Quad', 'Sphere', 'Cube', 'Plane', 'Scene']) {
    await visit.button(stage).click();
    await expectStageFrom(visit, ['three.js']);
  }
  await visit.drop({ 'square.glb': squareModel() });
  await visit.onStage('Model');
  await expectStageFrom(visit, ['three.js']);
});

test("a texture's import settings", async () => {
  const files = {
    ...PROJECT,
    'Assets/Textures/ramp.png': image('ramp.png', 2, 2, () => [0.8, 0.2, 0])['ramp.png'],
    // Green is taken from red, and red from green.
    'Assets/Textures/ramp.png.meta': meta(TEXTURE_GUID, `TextureImporter:\n  swizzle: ${0x03020001}\n`),
  };
  for (const [path, content] of Object.entries(files)) box.write(`Swizzled/${path}`, content);
  const visit = await openSmall('');
  await visit.openFolder(box.path('Swizzled'));
  await visit.button('Screen').click();
  await visit.becomes([51, 204, 153]);
  await expectStageFrom(visit, ['Web page', 'HTML', 'three.js']);
});

/** The picture is dropped with the shader, and the stage is the screen. */
async function onScreen(body, parts, picture = PHOTO) {
  const visit = await openSmall('#/editor');
  await visit.drop({ ...picture, 'a.shader': shaderOf(body, parts) });
  await visit.shows('Test');
  await visit.button('Screen').click();
  return visit;
}

const textureNamed = (name) => ({ properties: `${name} ("Map", 2D) = "white" {}`, declarations: `sampler2D ${name};` });
const FADE = 'Blend SrcAlpha OneMinusSrcAlpha';
const faded = (name) => `return float4(tex2D(${name}, i.uv).gbr, 0.4);`;

test('a dropped picture with colour under an alpha of 0', async () => {
  const data = image('data.png', 320, 200, () => [0.8, 0.4, 0.2, 0]);
  const visit = await onScreen('return float4(tex2D(_MainTex, i.uv).rgb, 1);', textureNamed('_MainTex'), data);
  await visit.becomes([204, 102, 51]);
  await expectStageFrom(visit, ALL);
});

test('a panorama that is wider than a texture can be still leaves as a page', async () => {
  const wide = image('wide.png', 17_000, 340, () => [0.8, 0.4, 0.2]);
  const visit = await onScreen('return tex2D(_MainTex, i.uv);', textureNamed('_MainTex'), wide);
  await visit.becomes([204, 102, 51]);
  await expectStageFrom(visit, ['HTML']);
});

test.each([
  ['adds the picture to itself', faded('_MainTex'), '_MainTex', { state: 'Blend One One' }],
  [
    'multiplies, and leaves its texture unread',
    'return float4(i.uv, 1, 1);',
    '_MainTex',
    { state: 'Blend DstColor Zero' },
  ],
  ['fades, and leaves its texture unread', 'return float4(i.uv, 0, 0.3);', '_MainTex', { state: FADE }],
  ['fades a texture of another name', faded('_Albedo'), '_Albedo', { state: FADE }],
  ['fades after a pass for depth', faded('_MainTex'), '_MainTex', { state: FADE, before: 'Pass { ColorMask 0 }' }],
  ['fades after a GrabPass', faded('_MainTex'), '_MainTex', { state: FADE, before: 'GrabPass {}' }],
])('a shader that %s', async (_, body, slot, parts) => {
  await expectStageFrom(await onScreen(body, { ...textureNamed(slot), ...parts }), ['HTML']);
});

test.each(['sprite', 'waves'])('%s lets the page show through a picture with alpha', async (name) => {
  const logo = image('logo.png', 320, 200, (u, v) => [...wavy(u, v), Number(v < 0.5)]);
  const visit = await tune(name, name === 'sprite' ? { Columns: 1, Rows: 1 } : {}, logo);
  await visit.page.addStyleTag({ content: '.viewport { background: white }' });
  await expectStageFrom(visit, ['HTML', 'three.js']);
});

test('a large photo with fine lines shrinks smoothly', async () => {
  // three.js averages in linear light, which costs 2 levels here. With no mipmaps it would miss the lines, and be 6 off.
  const lined = image('lines.png', 2560, 1600, (u, v) => [(2560 * u) % 8 < 2 ? 0.7 : 0.4, u, v]);
  await expectStageFrom(await tune('waves', {}, lined), ['Web page', 'three.js'], { tolerance: 4 });
});

test('the starting shader in its pool, and a faded picture', async () => {
  const visit = await openSmall('#/editor');
  await visit.shows('Playground/Lagoon');
  await expectStageFrom(visit, ['three.js']);
  const parts = { declarations: 'sampler2D _MainTex;', state: 'Blend SrcAlpha OneMinusSrcAlpha' };
  await visit.drop({
    ...PHOTO,
    'fade.shader': shaderOf('return float4(tex2D(_MainTex, 2 * i.uv + _Time.y).rgb, 0.4);', parts),
  });
  await visit.shows('Test');
  await visit.button('Screen').click();
  await expectStageFrom(visit, ['HTML', 'three.js']);
});
