import { readFileSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { squareModel } from '../cli/model.ts';
import { shaderOf } from '../cli/support.ts';
import { MATERIAL, UNIFORMS, writeProject } from '../project/fixture.ts';
import { PATIENT, play, setUpPlayground, type Visit } from './support.ts';

const { box, url, open } = await setUpPlayground();
let visit: Visit;

const HOSTILE = '<img src=x onerror=alert(1)>';
const dial = (blue) =>
  shaderOf(`\n#ifdef LOUD\nreturn 1;\n#endif\nreturn float4(_Level, _Time.y / 10, ${blue}, 1);`, {
    properties: `[Header(Knobs)] _Level ("${HOSTILE}", Range(0, 1)) = 0.2 [Toggle(LOUD)] _Loud ("Loud", Float) = 0
      [HideInInspector] _Secret ("Secret", Float) = 0`,
    declarations: '#pragma shader_feature LOUD\nfloat _Level;',
  });

async function start(files) {
  visit = await open();
  await visit.drop(files);
  await visit.shows('Test');
}

test('a dropped shader runs, and values, errors and time behave as it is edited', async () => {
  await start({ 'dial.shader': dial(0.4) });
  await visit.becomes([51, 0, 102]);
  const { page } = visit;
  expect(await page.locator('.inspector .label, .inspector h4').allTextContents()).toEqual([
    ...['Knobs', HOSTILE, 'Loud'],
    ...['Direction', 'Height', 'Colour space'],
  ]);
  await visit.field(`${HOSTILE} value`).fill('0.8');
  await visit.field('Time').fill('2');
  await visit.becomes([204, 51, 102]);

  await visit.type(dial('saturat(1)'));
  await page.locator('.problems', { hasText: 'did you mean `saturate`' }).waitFor();
  expect(await page.locator('.cm-lintRange-error').textContent()).toBe('saturat');
  expect(await visit.color()).toEqual([204, 51, 102]);

  await visit.type(dial(0.6));
  await visit.becomes([204, 51, 153]);
  await visit.field('Loud').check();
  await visit.becomes([255, 255, 255]);
  await visit.field('Loud').uncheck();
  await page.getByTitle('Fold line').locator('visible=true').first().click();
  expect(await visit.source()).toMatch(/^Shader "Test" \{\s*…\s*\}\s*$/);
  await visit.button('GLSL').click();
  await page.getByLabel('Generated GLSL').getByText('#version').first().waitFor();

  await page.reload();
  await visit.becomes([204, 0, 153]);
  await visit.type('CGPROGRAM\n');
  await page.keyboard.type('UnityObjectToCl');
  await page.getByRole('option', { name: /^UnityObjectToClipPos\(/ }).waitFor();
});

test('a link carries the work, and a damaged link or a wrong file loses nothing', async () => {
  await start({ 'dial.shader': dial(0.4) });
  await visit.field(`${HOSTILE} value`).fill('0.6');
  await visit.button('Share').click();
  const link = await visit.field('Share link').inputValue();
  expect(link).toMatch(/#v2\.[\w-]+$/);
  await visit.page.context().close();

  visit = await open(link);
  await visit.becomes([153, 0, 102]);
  const mistakes = [
    [() => visit.page.goto(link.slice(0, -9)), 'This link is damaged'],
    [() => visit.page.goto(link.replace('#v2', '#v3')), 'format 3'],
    [() => visit.drop({ 'essay.pdf': '%PDF' }), 'essay.pdf is not a shader'],
    [() => visit.drop({ 'junk.shader': 'hello' }), 'junk.shader holds no Unity shader'],
    [() => visit.drop({ 'junk.png': 'hello' }), 'junk.png is not an image'],
    [() => visit.drop({ 'junk.mp4': 'hello' }), 'junk.mp4 is not a video'],
    [() => visit.drop({ 'junk.glb': 'hello' }), 'junk.glb cannot be shown'],
  ];
  for (const [mistake, message] of mistakes) {
    await mistake();
    await visit.notice(message);
  }
  await visit.page.reload();
  await visit.becomes([153, 0, 102]);

  await visit.drop({ 'other.shader': shaderOf('return float4(0, 1, 0, 1);') });
  await visit.becomes([0, 255, 0]);
  await visit.page.goBack();
  await visit.becomes([153, 0, 102]);
});

test.each([1, 2])('a link of format %i still opens', async (version) => {
  visit = await open(readFileSync(`test/playground/link-v${version}.txt`, 'utf8').trim());
  await visit.becomes([153, 0, 102]);
});

test('a folder gives a material with its texture; a lone material, an image and a model follow', async () => {
  writeProject(box);
  box.paint('Assets/Textures/ramp.png', 2, 2, () => [0, 0.4, 0]);
  visit = await open();
  await visit.openFolder(box.path('Assets'));
  await visit.becomes([51, 102, 153]);

  box.paint('green.png', 2, 2, () => [0, 0.8, 0]);
  await visit.drop({ 'green.png': readFileSync(box.path('green.png')) }, '.well');
  await visit.drop({ 'square.glb': squareModel() });
  await visit.page.getByRole('button', { name: 'Model', pressed: true }).waitFor();
  await visit.page.reload();
  await visit.becomes([51, 204, 153]);

  await visit.drop({ 'Lone.mat': MATERIAL.replace('_Gain: 0.6', '_Gain: 1') });
  await visit.notice('has the GUID');
  await visit.becomes([51, 204, 255]);
});

test('a click makes ripples for a shader that samples _WaveTex', async () => {
  const body = 'return float4(20 * abs(tex2D(_WaveTex, i.uv).xy - 0.5), 0, 1);';
  await start({ 'water.shader': shaderOf(body, { declarations: 'sampler2D _WaveTex;' }) });
  await visit.button('Screen').click();
  const isStirredAtLeft = ({ width, data }) =>
    data.some((byte, at) => at % 4 === 0 && (at / 4) % width < width / 8 && byte > 60 && data[at + 2] === 0);
  // The screen takes the shape of the sample picture.
  await expect.poll(() => visit.picture().then(({ width, height }) => width / height), PATIENT).toBeCloseTo(1.6, 1);
  expect(isStirredAtLeft(await visit.picture())).toBe(false);
  await visit.page.locator('.viewport canvas').click({ position: { x: 20, y: 40 } });
  await visit.button('Pause').click();
  // By this time the first drop, in the middle, has not reached the left.
  await visit.field('Time').fill('0.3');
  await expect.poll(async () => isStirredAtLeft(await visit.picture()), PATIENT).toBe(true);
});

test('`play FILE` follows the material, the shader and its includes on disk', async () => {
  writeProject(box);
  box.paint('Assets/Textures/ramp.png', 2, 2, () => [0, 0.4, 0]);
  const following = await play(box.path('Assets/Materials/Water.mat'));
  try {
    visit = await open(following.url);
    await visit.becomes([51, 102, 153]);
    await visit.field('Gain').fill('0.8');
    // As an editor saves: to another name, and then over the file.
    box.write('draft', `${UNIFORMS}\n#define _Tint float4(1, 1, 1, 1)`);
    renameSync(box.path('draft'), box.path('Assets/Shaders/Lib/Uniforms.cginc'));
    await visit.becomes([255, 102, 204]);
    box.write('Assets/Materials/Water.mat', MATERIAL.replace('_Gain: 0.6', '_Gain: 0'));
    await visit.becomes([255, 102, 0]);
    box.write('Assets/Shaders/Tinted.shader', dial(0.4));
    await visit.becomes([51, 0, 102]);
  } finally {
    following.stop();
  }
});

test('sample values lift what is zero or faint, and leave the rest', async () => {
  const properties = `_Radius ("Reach", Range(0, 1)) = 0 _Amplitude ("Faint", Range(0, 0.2)) = 0.01
    _Distortion ("Ample", Range(0, 1)) = 0.3 _Gloss ("Other", Range(0, 1)) = 0.01`;
  await start({ 'faint.shader': shaderOf('return 1;', { properties }) });
  await visit.button('Try sample values').click();
  await visit.button('Try sample values').waitFor({ state: 'detached' });
  const values = ['Reach', 'Faint', 'Ample', 'Other'].map((label) => visit.field(`${label} value`).inputValue());
  expect(await Promise.all(values)).toEqual(['0.7', '0.1', '0.3', '0.01']);
});

test.each(['#v1', '#v.eJw', '#1.eJw'])('a link damaged at its start, %s, gets a message', async (hash) => {
  await start({ 'dial.shader': dial(0.4) });
  await visit.page.goto(url + hash);
  await visit.notice('damaged');
  await visit.becomes([51, 0, 102]);
});

test('a share link wins over the file that the server follows', async ({ onTestFinished }) => {
  const following = await play(box.path(box.write('shared.shader', dial(0.4))));
  onTestFinished(following.stop);
  visit = await open(following.url);
  await visit.field(`${HOSTILE} value`).fill('0.8');
  await visit.button('Share').click();
  const link = await visit.field('Share link').inputValue();
  await visit.page.context().close();

  box.write('shared.shader', dial(1));
  visit = await open(link);
  await visit.becomes([204, 0, 102]);
  expect(await visit.page.locator('.notice').count()).toBe(0);
});
