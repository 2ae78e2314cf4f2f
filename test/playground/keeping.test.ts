import { afterAll, afterEach, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/playwright.ts';
import { Sandbox, shaderOf } from '../cli/support.ts';
import { PATIENT, play, Visit } from './support.ts';

const box = new Sandbox();
const [browser, server] = await Promise.all([launchBrowser(), play()]);
let visit: Visit;

afterEach(async () => {
  await visit.page.context().close();
  expect(visit.faults).toEqual([]);
});
afterAll(async () => {
  server.stop();
  box.remove();
  await browser.close();
});

const becomes = (color) => expect.poll(() => visit.color(), PATIENT).toEqual(color);
const [RED, GREEN] = ['1, 0, 0', '0, 1, 0'].map((color) => shaderOf(`return float4(${color}, 1);`));

test('each tab has its own work back after a reload', async () => {
  const context = await browser.newContext({ viewport: { width: 1200, height: 520 }, reducedMotion: 'reduce' });
  const first = await Visit.open(context, server.url);
  await first.drop({ 'red.shader': RED });
  await first.shows('Test');
  visit = await Visit.open(context, server.url);
  await visit.drop({ 'green.shader': GREEN });
  await becomes([0, 255, 0]);
  await visit.page.reload();
  await becomes([0, 255, 0]);
  visit = first;
  await visit.page.reload();
  await becomes([255, 0, 0]);
});

test('a later message does not take away the way back', async () => {
  visit = await Visit.open(browser, server.url);
  await visit.drop({ 'red.txt': RED });
  await becomes([255, 0, 0]);
  await visit.drop({ 'green.shader': GREEN });
  await becomes([0, 255, 0]);
  await visit.drop({ 'notes.txt': 'hello' });
  await visit.notice('notes.txt holds no Unity shader');
  await visit.button('Undo').click();
  await becomes([255, 0, 0]);
});

test('the page works where storage and the clipboard API are refused', async () => {
  visit = await Visit.open(browser, 'about:blank');
  await visit.page.addInitScript(() => {
    const get = () => {
      throw new DOMException('refused', 'SecurityError');
    };
    for (const area of ['localStorage', 'sessionStorage']) Object.defineProperty(window, area, { get });
    Object.defineProperty(navigator.clipboard, 'writeText', { get });
  });
  await visit.page.goto(server.url);
  await visit.drop({ 'red.shader': RED });
  await becomes([255, 0, 0]);
  await visit.notice('cannot save your work');
  await visit.button('Export').click();
  expect(await visit.snippet('three.js')).toContain('function compiled()');
});

test('a shader that has never compiled can still be saved', async () => {
  const broken = shaderOf('return nothing;');
  visit = await Visit.open(browser, server.url);
  await visit.drop({ 'broken.shader': broken });
  await visit.button('Export').click();
  expect(String((await visit.download('Save .shader')).bytes)).toBe(broken);
});

test("a project's folder offers its own shaders, by a filter, and none from Unity's caches", async () => {
  for (let at = 0; at < 20; at++) box.write(`Game/Assets/Red${at}.shader`, RED);
  box.write('Game/Assets/Library/Green.shader', GREEN);
  box.write('Game/Library/PackageCache/Green.shader', RED);
  visit = await Visit.open(browser, server.url);
  const [chooser] = await Promise.all([visit.page.waitForEvent('filechooser'), visit.button('Folder…').click()]);
  await chooser.setFiles(box.path('Game'));
  await visit.field('Filter').fill('green');
  await visit.page.locator('.choices').getByRole('button').click();
  await becomes([0, 255, 0]);
});
