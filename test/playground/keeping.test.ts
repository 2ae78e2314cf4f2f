import { readFileSync, renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shaderOf } from '../cli/support.ts';
import { writeProject } from '../project/fixture.ts';
import { PATIENT, play, setUpPlayground, type Visit } from './support.ts';

const { box, browser, url, open, image } = await setUpPlayground();
let visit: Visit;

const [RED, GREEN] = ['1, 0, 0', '0, 1, 0'].map((color) => shaderOf(`return float4(${color}, 1);`));

test('each tab has its own work back after a reload', async () => {
  const context = await browser.newContext({ viewport: { width: 1200, height: 520 }, reducedMotion: 'reduce' });
  const first = await open('', { context });
  await first.drop({ 'red.shader': RED });
  await first.shows('Test');
  visit = await open('', { context });
  await visit.drop({ 'green.shader': GREEN });
  await visit.becomes([0, 255, 0]);
  await visit.page.reload();
  await visit.becomes([0, 255, 0]);
  visit = first;
  await visit.page.reload();
  await visit.becomes([255, 0, 0]);
});

test('the page works where storage and the clipboard API are refused', async () => {
  visit = await open('about:blank');
  await visit.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('refused', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage']) Object.defineProperty(window, area, { get });
    Object.defineProperty(window, 'indexedDB', { get });
    Object.defineProperty(navigator.clipboard, 'writeText', { get });
  });
  await visit.page.goto(url);
  await visit.drop({ 'red.shader': RED });
  await visit.becomes([255, 0, 0]);
  await visit.notice('cannot save your work');
  await visit.button('Export').click();
  expect(await visit.snippet('three.js')).toContain('function compiled()');
});

const newContext = () => browser.newContext({ viewport: { width: 1200, height: 520 }, reducedMotion: 'reduce' });
const dial = (blue, declarations = '') =>
  shaderOf(`return float4(_Level, 0, ${blue}, 1);`, {
    properties: '_Level ("Level", Range(0, 1)) = 0.2',
    declarations: `float _Level;\n${declarations}`,
  });

test('tabs that change the same piece, or different effects, keep both', async () => {
  const context = await newContext();
  const first = await open('', { context });
  await first.drop({ 'dial.shader': dial(0) });
  await first.shows('Test');
  const second = await open('#/editor', { context });
  await second.field('Level value').fill('0.8');
  await second.notice('as a copy');
  await first.field('Level value').fill('0.4');
  const tabs = [
    [first, 'Level', '0.4'],
    [second, 'Level', '0.8'],
  ];
  for (const [tab, label, value] of tabs) {
    await tab.page.reload();
    await tab.holds(`${label} value`, value);
  }

  await first.page.goto(`${url}#/effect/lit`);
  await second.page.goto(`${url}#/effect/sprite`);
  await first.field('Relief value').fill('3');
  await second.field('Fps value').fill('5');
  await second.page.goto(`${url}#/effect/lit`);
  await second.holds('Relief value', '3');
  await first.page.goto(`${url}#/effect/sprite`);
  await first.holds('Fps value', '5');
});

test('all that was opened is under Recent, where a deleted piece can be put back', async () => {
  visit = await open();
  await visit.drop({ 'red.txt': RED });
  await visit.becomes([255, 0, 0]);
  await visit.drop({ 'green.shader': GREEN });
  await visit.becomes([0, 255, 0]);
  await visit.page.reload();
  await visit.button('Recent').click();
  await visit.button('Delete red.txt').click();
  await expect.poll(() => visit.page.locator('.choice b').allTextContents()).toEqual(['green.shader']);
  await visit.button('Put it back').click();
  await visit.page.getByRole('link', { name: 'red.txt' }).click();
  await visit.becomes([255, 0, 0]);
});

test('one history holds the source, the values and the pictures, and starts empty', async () => {
  const sampled = (scale) =>
    shaderOf(`return float4(_Speed, ${scale} * tex2D(_MainTex, i.uv).g, _Radius, 1);`, {
      properties: '_Speed ("Speed", Float) = 0 _Radius ("Radius", Float) = 0',
      declarations: 'float _Speed, _Radius; sampler2D _MainTex;',
    });
  visit = await open();
  await visit.drop({ 'a.shader': sampled(1), ...image('dim.png', 2, 2, () => [0, 0.4, 0]) });
  await visit.page.locator('.cm-content').first().press('ControlOrMeta+Z');
  const steps = [
    [() => {}, [0, 102, 0]],
    [() => visit.field('Speed').fill('1'), [255, 102, 0]],
    [() => visit.button('Try sample values').click(), [255, 102, 178]],
    [() => visit.drop(image('bright.png', 2, 2, () => [0, 0.8, 0])), [255, 204, 178]],
    [() => visit.button('Reset').click(), [0, 204, 0]],
    [() => visit.type(sampled(0)), [0, 0, 0]],
  ];
  const becomesAbout = (color) =>
    expect
      .poll(async () => Math.max(...(await visit.color()).map((byte, at) => Math.abs(byte - color[at]))), PATIENT)
      .toBeLessThan(2);
  for (const [act, color] of steps) {
    await act();
    await becomesAbout(color);
  }
  await visit.button('Use the sample').click();
  await visit.button('Undo').click();
  await visit.button('Use the sample').waitFor();
  for (const [, color] of steps.slice(0, -1).reverse()) {
    await visit.page.keyboard.press('ControlOrMeta+Z');
    await becomesAbout(color);
  }
  await visit.holds('Speed', '0');
  await visit.page.keyboard.press('ControlOrMeta+Shift+Z');
  await visit.holds('Speed', '1');
});

test('Enter makes a new line and Tab takes a completion, and a pasted image deletes no text', async () => {
  visit = await open('#/editor');
  await visit.type('');
  await visit.page.keyboard.press('Backspace');
  await visit.page.keyboard.type('Cull Off');
  await visit.page.getByRole('listbox').waitFor();
  await visit.page.waitForTimeout(200);
  await visit.page.keyboard.type('\nZWri');
  await visit.page.getByRole('option', { name: 'ZWrite' }).waitFor();
  await visit.page.waitForTimeout(200);
  await visit.page.keyboard.press('Tab');
  expect(await visit.source()).toBe('Cull Off\nZWrite');

  await visit.page.keyboard.press('Shift+Home');
  await visit.page.locator('.viewport').click();
  await visit.page
    .locator('.cm-line')
    .last()
    .evaluate(
      (line, bytes) => {
        const clipboardData = new DataTransfer();
        clipboardData.items.add(new File([new Uint8Array(bytes)], 'image.png'));
        line.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      },
      [...image('image.png', 2, 2, () => [1, 0, 0])['image.png']],
    );
  await visit.button('Use the sample').waitFor();
  expect(await visit.source()).toBe('Cull Off\nZWrite');
});

test('saved work of format 1 opens, with its picture', async () => {
  visit = await open(`${url}icon.svg`);
  await visit.page.evaluate(
    ([desk, bytes]) =>
      new Promise((done) => {
        localStorage.setItem('ripplelab.desk', desk);
        const request = indexedDB.open('ripplelab');
        request.onupgradeneeded = () =>
          request.result
            .createObjectStore('attachments')
            .put(new File([new Uint8Array(bytes)], 'old.png'), '1700000000000-0.5');
        request.onsuccess = () => done();
      }),
    [readFileSync('test/playground/desk-v1.json', 'utf8'), [...image('old.png', 4, 4, () => [0, 0.4, 0])['old.png']]],
  );
  await visit.page.goto(`${url}#/editor`);
  await visit.becomes([153, 102, 51]);
  await visit.page.goto(`${url}#/effect/ripples`);
  await visit.holds('Refraction value', '2.5');
  await visit.becomes([0, 102, 0]);
  await visit.page.reload();
  await visit.button('Recent').click();
  await expect.poll(() => visit.page.locator('.choice').count()).toBe(2);
});

test('a saved piece of format 2 opens', async () => {
  visit = await open(`${url}icon.svg`);
  const record = readFileSync('test/playground/piece-v2.json', 'utf8');
  await visit.page.evaluate((record) => localStorage.setItem('ripplelab.unsaved.sample', record), record);
  await visit.page.goto(`${url}#/effect/waves/sample`);
  await visit.shows('Waves + ripples');
  await visit.holds('Horizon height value', '0.4');
  await visit.button('Clear the mask').waitFor();
});

test('under `play FILE`, typing and values outlast changes on disk, a paste and other work', async ({
  onTestFinished,
}) => {
  const include = '#include "blue.cginc"';
  box.write('own/blue.cginc', '#define BLUE 0.4');
  box.write('own/more.cginc', '#define BLUE 1');
  const server = await play(box.path(box.write('own/a.shader', dial('BLUE', include))));
  onTestFinished(server.stop);
  visit = await open(server.url);
  await visit.field('Level value').fill('0.8');
  await visit.paste(dial('BLUE / 2', include));
  await visit.becomes([204, 0, 51]);
  box.write('own/blue.cginc', '#define BLUE 0.8');
  await visit.becomes([204, 0, 102]);

  box.write('own/a.shader', dial(0));
  await visit.button('Keep mine').click();
  await visit.type(dial('BLUE', '#include "more.cginc"'));
  await visit.becomes([204, 0, 255]);
  box.write('own/a.shader', dial(0.2));
  await visit.button("Use the file's").click();
  await visit.becomes([204, 0, 51]);

  await visit.drop({ 'other.shader': RED });
  await visit.becomes([255, 0, 0]);
  await visit.type(GREEN);
  await visit.page.reload();
  await visit.becomes([0, 255, 0]);
  await visit.page.goto(server.url);
  await visit.becomes([204, 0, 51]);

  renameSync(box.path('own/a.shader'), box.path('own/b.shader'));
  await visit.notice('renamed or deleted');
  server.stop();
  await visit.notice('server has stopped');
});

test('a tuned value outlasts a texture that is saved again, and the files are a click away after a reload', async ({
  onTestFinished,
}) => {
  writeProject(box);
  box.paint('Assets/Textures/ramp.png', 2, 2, () => [0, 0.4, 0]);
  const server = await play(box.path('Assets/Materials/Water.mat'));
  onTestFinished(server.stop);
  visit = await open(server.url);
  await visit.field('Gain').fill('1');
  await visit.becomes([51, 102, 255]);
  box.paint('Assets/Textures/ramp.png', 2, 2, () => [0, 0.8, 0]);
  await visit.becomes([51, 204, 255]);

  await visit.button('Reset').click();
  await visit.holds('Gain', '1');
  await visit.type('not a shader');
  await visit.page.locator('.status[data-state="bad"]').waitFor();
  await visit.page.reload();
  await visit.button('Revert source').click();
  await visit.becomes([255, 0, 0]);
  await visit.button('Revert').click();
  await visit.becomes([51, 204, 153]);
});
