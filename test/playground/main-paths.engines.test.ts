// The main paths, in whichever engine RIPPLELAB_ENGINE names. Only Chromium has Playwright, so the page is driven from inside.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { PNG } from 'pngjs';
import { afterAll, expect, test } from 'vitest';
import { Sandbox } from '../cli/support.ts';
import { ENGINE, LAUNCHERS } from '../page/browsers/index.ts';
import { UNIFORMS, writeProject } from '../project/fixture.ts';
import { PATIENT, play } from './support.ts';

const box = new Sandbox();
writeProject(box);
box.paint('Assets/Textures/ramp.png', 2, 2, () => [0, 0.4, 0]);
box.write('Assets/Other.shader', readFileSync('playground/workbench/starter.shader'));
const [browser, server] = await Promise.all([LAUNCHERS[ENGINE]({ ratio: 1 }), play(box.root)]);
afterAll(async () => {
  server.stop();
  box.remove();
  await browser.close();
});

async function visit(url) {
  const tab = await browser.newTab({ viewport: { width: 900, height: 620 } });
  await tab.goto(url);
  const until = async (script, argument) => {
    await expect.poll(() => tab.evaluate(script, argument), { ...PATIENT, message: String(argument) }).toBeTruthy();
    return tab.evaluate(script, argument);
  };
  const boxOf = (selector) =>
    until((selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(), selector);
  const act = (script, argument) =>
    expect.poll(() => tab.evaluate(script, argument), { ...PATIENT, message: String(argument) }).toBe(true);
  return {
    tab,
    until,
    boxOf,
    press: (name) =>
      act((name) => {
        const all = [...document.querySelectorAll('button, a, [type="checkbox"]')];
        const control = all.find((each) => (each.getAttribute('aria-label') ?? each.textContent).startsWith(name));
        control?.click();
        return Boolean(control);
      }, name),
    fill: (label, value) =>
      act(
        ([label, value]) => {
          const input = document.querySelector(`input[aria-label="${label}"]`);
          if (input) Object.assign(input, { value }).dispatchEvent(new Event('input', { bubbles: true }));
          return Boolean(input);
        },
        [label, value],
      ),
    /** The colour at a place in an element, from its top left. */
    async colorAt(selector, across, down) {
      const { x, y, width, height } = await boxOf(selector);
      const picture = PNG.sync.read(await tab.screenshot());
      const at = 4 * (Math.floor(y + down * height) * picture.width + Math.floor(x + across * width));
      return [...picture.data.subarray(at, at + 3)];
    },
  };
}

test('a Unity user plays a project, tunes, undoes, edits on disk, shares and picks by thumbnail', async () => {
  const { tab, press, fill, until, colorAt } = await visit(server.url);
  const becomes = (color) => expect.poll(() => colorAt('.viewport canvas', 0.5, 0.4), PATIENT).toEqual(color);
  await becomes([51, 102, 153]);
  await fill('Gain', '1');
  await becomes([51, 102, 255]);
  await press('Reset');
  await press('Undo');
  box.write('Assets/Shaders/Lib/Uniforms.cginc', `${UNIFORMS}\n#define _Tint float4(0.8, 0, 0, 1)`);
  await becomes([204, 102, 255]);
  await press('Share');
  const link = await until(() => document.querySelector('[aria-label="Share link"]')?.value);
  await tab.goto(`${server.url}icon.svg`);
  await tab.goto(link);
  await becomes([204, 102, 255]);
  await press('Project');
  await until(() => document.querySelectorAll('.thumbnail img').length === 3);
});

test('a designer drops a photo, paints a mask, stacks effects, comes back, and leaves with a page that runs', async () => {
  const { tab, press, fill, until, boxOf } = await visit(`${server.url}#/effect/distort`);
  box.paint('photo.png', 320, 200, (u) => [0.5 + 0.5 * Math.sin(60 * u), 0.4, 0.6]);
  await boxOf('.fitted img');
  await tab.evaluate(
    (bytes) => {
      const dataTransfer = { files: [new File([new Uint8Array(bytes)], 'photo.png')], items: [] };
      document.body.dispatchEvent(Object.assign(new Event('drop', { bubbles: true }), { dataTransfer }));
    },
    [...readFileSync(box.path('photo.png'))],
  );
  await until(() => document.querySelector('.fitted img').naturalWidth === 320);
  await press('Pause');
  await fill('Amplitude value', '0.1');
  await press('Paint');
  await fill('Brush value', '40');
  await until(() => document.querySelector('[data-tool="paint"]') !== null);
  const { x, y, width, height } = await boxOf('.fitted');
  await tab.mouse.move(Math.round(x + 0.2 * width), Math.round(y + 5));
  await tab.mouse.down();
  await tab.mouse.move(Math.round(x + 0.2 * width), Math.round(y + height - 5), { steps: 3 });
  await tab.mouse.up();
  await press('Add waves');
  await press('Export');
  await until(() => document.querySelector('[role="note"]') !== null);
  const address = await tab.evaluate(() => location.href);
  await tab.goto(`${server.url}icon.svg`);
  await tab.goto(address);
  await until(() => document.querySelector('.inspector h2')?.textContent === 'Distort + waves');

  await tab.evaluate(() => {
    const { createObjectURL } = URL;
    URL.createObjectURL = (blob) => {
      if (blob.type === 'text/html') blob.text().then((text) => Object.assign(window, { saved: text }));
      return createObjectURL(blob);
    };
    HTMLAnchorElement.prototype.click = () => {};
  });
  await press('Export');
  await press('Save HTML');
  await tab.goto(pathToFileURL(box.path(box.write('saved.html', await until(() => window.saved)))).href);
  /** How many pixels of a row are not the photo's stripes, between two places across it. */
  const moved = async (from, to) => {
    const [{ width: across }, shot] = [await boxOf('#water'), PNG.sync.read(await tab.screenshot())];
    const columns = [...Array(Math.floor(across)).keys()].filter(
      (column) => column > from * across && column < to * across,
    );
    const red = (column) => shot.data[4 * (200 * shot.width + column)];
    return columns.filter(
      (column) => Math.abs(red(column) - 127.5 * (1 + Math.sin((60 * (column + 0.5)) / across))) > 30,
    ).length;
  };
  await boxOf('canvas');
  await expect.poll(() => moved(0.05, 0.35), PATIENT).toBeGreaterThan(40);
  expect(await moved(0.45, 0.95)).toBe(0);
});
