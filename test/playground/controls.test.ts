// The stage shows what a shader does, and the controls show what the stage draws.
import { expect, test } from 'vitest';
import { shaderOf } from '../cli/support.ts';
import { meanDifference, PATIENT, setUpPlayground } from './support.ts';

const { open, image } = await setUpPlayground();

async function start(body, parts, files = {}) {
  const visit = await open();
  await visit.drop({ 'a.shader': shaderOf(body, parts), ...files });
  await visit.shows('Test');
  return visit;
}

const SWITCHED = {
  properties: '_Level ("Level", Range(0, 1)) = 0.2 [Toggle(LOUD)] _Loud ("Loud", Float) = 0',
  declarations: '#pragma shader_feature LOUD\nfloat _Level;',
};

test('with an error in the source, the stage buttons, the toggles and Reset still act', async () => {
  const body = '\n#ifdef LOUD\nreturn 1;\n#endif\nreturn float4(_Level, 0, 0, 1);';
  const visit = await start(body, SWITCHED);
  await visit.field('Level value').fill('0.8');
  await visit.type(shaderOf('return nothing;', SWITCHED));
  await visit.page.getByText('1 error').waitFor();
  await visit.field('Loud').check();
  await visit.becomes([255, 255, 255]);
  await visit.button('Screen').click();
  await visit.button('Reset').click();
  await expect.poll(async () => [...(await visit.picture()).data.subarray(4000, 4003)], PATIENT).toEqual([51, 0, 0]);
  expect(await visit.field('Loud').isChecked()).toBe(false);
  await visit.holds('Level value', '0.2');
});

test('a number box shows the value in use, in full, and steps by its size', async () => {
  const properties = '_Far ("Far", Float) = 0.03 _Level ("Level", Range(0, 0.5)) = 0.25';
  const visit = await start('return 1;', { properties });
  for (const [label, value, stepped] of [
    ['Far', '0.03', '0.031'],
    ['Level value', '0.25', '0.251'],
  ]) {
    await visit.field(label).fill('');
    await visit.field(label).blur();
    await visit.holds(label, value);
    await visit.field(label).press('ArrowUp');
    await visit.holds(label, stepped);
  }
  await visit.field('Level value').fill('7');
  await visit.field('Far').fill('12345.6');
  await visit.holds('Level value', '0.5');
  await visit.page.reload();
  await visit.holds('Far', '12345.6');
});

test('a scrolled picture repeats, and one that is faded or cut away looks it', async () => {
  const declarations = 'sampler2D _MainTex;';
  const halves = image('halves.png', 64, 40, (u) => (u < 0.75 ? [1, 0, 0] : [0, 0, 1]));
  const visit = await start('return tex2D(_MainTex, i.uv + _Time.y);', { declarations }, halves);
  await visit.button('Screen').click();
  await visit.field('Time').fill('1');
  await visit.becomes([255, 0, 0]);
  const greenOver = (least) => expect.poll(async () => (await visit.color())[1], PATIENT).toBeGreaterThan(least);
  await visit.type(
    shaderOf('return float4(tex2D(_MainTex, i.uv).rgb, 0.4);', {
      declarations,
      state: 'Blend SrcAlpha OneMinusSrcAlpha',
    }),
  );
  await greenOver(50);
  await visit.type(shaderOf('clip(i.uv.x - 0.9); return tex2D(_MainTex, i.uv);', { declarations }));
  await greenOver(100);
});

test('the same moment of water comes back after another stage', async () => {
  const body = 'return float4(20 * abs(tex2D(_WaveTex, i.uv).xy - 0.5), 0, 1);';
  const visit = await start(body, { declarations: 'sampler2D _WaveTex;' });
  await visit.button('Screen').click();
  await expect.poll(() => visit.picture().then(({ width, height }) => width / height), PATIENT).toBeCloseTo(1.6, 1);
  await visit.page.locator('.viewport canvas').click({ position: { x: 40, y: 40 } });
  await visit.button('Pause').click();
  await visit.field('Time').fill('0.4');
  const seen = await visit.picture();
  await visit.button('Quad').click();
  await expect.poll(async () => meanDifference(await visit.picture(), seen), PATIENT).toBeGreaterThan(1);
  await visit.button('Screen').click();
  await expect.poll(async () => meanDifference(await visit.picture(), seen), PATIENT).toBe(0);
});

test('the plane is upright, the camera cannot enter the sphere, and the view can be reset', async () => {
  const visit = await start('return float4(i.uv.y > 0.7, i.uv.x > 0.7, 1, 1);');
  const at = ({ width, height, data }, x, y) => [
    ...data.subarray(4 * (Math.floor(y * height) * width + Math.floor(x * width))).subarray(0, 3),
  ];
  await visit.button('Plane').click();
  await expect.poll(async () => at(await visit.picture(), 0.66, 0.34), PATIENT).toEqual([255, 255, 255]);
  await visit.button('Sphere').click();
  await visit.page.locator('.viewport canvas').hover();
  await visit.page.mouse.wheel(0, -20_000);
  await visit.button('Reset view').waitFor();
  expect(at(await visit.picture(), 0.5, 0.03)[2]).toBe(255);
  await visit.button('Reset view').click();
  await expect.poll(async () => at(await visit.picture(), 0.5, 0.03)[2], PATIENT).toBeLessThan(100);
});

test('a loop with no end is refused, whether it is typed or a value makes it so, and others run', async () => {
  const parts = { properties: '_Step ("Step", Float) = 0.25', declarations: 'float _Step;' };
  const visit = await start('float t = 0; while (t < 0.9) t += _Step; return float4(t, 0, 0, 1);', parts);
  await visit.becomes([255, 0, 0]);
  await visit.field('Step').fill('0');
  await visit.page.locator('.problems', { hasText: 'may have no end' }).waitFor();
  await visit.field('Step').fill('0.5');
  await visit.becomes([255, 0, 0]);
  await visit.type(shaderOf('float t = 0; for (int k = 0; k < 9; k--) t += sin(k * i.uv.x); return t;', parts));
  await visit.page.locator('.problems', { hasText: 'may have no end' }).waitFor();
  await visit.becomes([255, 0, 0]);
});

test('a loop that has no end only later, in a few pixels, under a clip or in a vertex is reported too', async () => {
  const stalled = (where) =>
    `float t = 0; while (t < 0.9) t += ${where} ? 0 : 0.25; clip(t - 0.5); return float4(t, 0, 0, 1);`;
  const visit = await start(stalled('_Time.y > 2 && _Time.y < 3'));
  const report = (text) => visit.page.getByRole('alert').getByText(text).waitFor();
  await visit.button('Screen').click();
  await visit.field('Time').fill('2.5');
  await report('At 2.5 s, a loop runs more than 100,000 times');
  await visit.field('Time').fill('4');
  await visit.becomes([255, 0, 0]);

  // One pixel in the stage's far corner, which a coarse grid of samples misses.
  await visit.type(shaderOf(stalled('all(1 - i.uv < fwidth(i.uv) && fwidth(i.uv) < 0.02)')));
  await report('At 4.0 s, a loop');
  await visit.button('Export').click();
  await visit.button('Save PNG').click();
  await visit.notice('may have no end');
  await visit.button('Close').click();

  await visit.type(shaderOf('return 1;').replace('v2f o;', '$& for (int k = 0; k < 9; k--) v.vertex.y += 1;'));
  await visit.page.locator('.problems', { hasText: 'may have no end' }).waitFor();
});

test('by keyboard alone, a key makes a drop, help opens, and the focus outlasts a change of effect', async () => {
  const visit = await open('#/effect/ripples', { viewport: { width: 760, height: 480 } });
  await visit.field('Rain value').fill('0');
  await visit.button('About Damping').press('Enter');
  await visit.page.getByText('loses in a step').waitFor();
  const calm = await visit.picture();
  await visit.page.locator('.fitted').press('Enter');
  await expect.poll(async () => meanDifference(await visit.picture(), calm), PATIENT).toBeGreaterThan(0.1);
  await visit.page.getByRole('link', { name: 'Distort' }).press('Enter');
  await visit.shows('Distort');
  expect(await visit.page.locator(':focus').textContent()).toBe('Distort');
});
