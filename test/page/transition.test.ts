// The first and last frames are compared with the browser's own drawing of each picture.
import { expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { shaderOf } from '../cli/support.ts';
import { IS_CHROMIUM } from './browsers/index.ts';
import { countCanvases, difference, pixelAt, shoot, usePages } from './harness.ts';

const site = usePages();

const SIZE = 'display:block;width:280px;height:176px';
const SLIDES = {
  'object-fit: cover': (url) => `<img id="it" src="${url}" style="${SIZE};object-fit:cover;object-position:30% 0">`,
  'object-fit: contain': (url) =>
    `<img id="it" src="${url}" style="${SIZE};height:175px;object-fit:contain;background:navy">`,
  'a picture element': (url) =>
    `<picture><source srcset="${url}"><img id="it" srcset="${url}" style="${SIZE};object-fit:cover"></picture>`,
  'a background under a tint': (url) =>
    `<style>#it{background:linear-gradient(#00f6,#0000),url(${url}) top/cover!important}</style><div id="it" style="${SIZE}"></div>`,
};
const slide = SLIDES['object-fit: cover'];
const drawing = async (html) => shoot(await site.open(html));
const gap = async (page, expected) => difference(expected, await shoot(page), 12).count;
const soon = { timeout: 20_000 };

test.each(Object.entries(SLIDES))('it starts and ends on what the browser draws, with %s', async (_, html) => {
  const last = await drawing(html('/portrait.png'));
  const page = await site.open(html('/landscape.png'));
  const first = await shoot(page);
  await page.evaluate('window.ring = lab.transition(it, "/portrait.png", { progress: 0 }); ring.ready');
  expect([await countCanvases(page), await gap(page, first)]).toEqual([1, 0]);
  await page.evaluate('ring.set({ progress: 0.999 })');
  expect(await countCanvases(page)).toBe(1);
  expect(await gap(page, last)).toBeLessThan(500);
  expect(await page.evaluate('ring.set({ progress: 1 }); ring')).toBe(true);
  expect([await countCanvases(page), await page.evaluate('document.getAnimations().length')]).toEqual([0, 0]);
  await expect.poll(() => gap(page, last), soon).toBe(0);
});

test('the ring spreads from its centre, and can be scrubbed back from its end', async () => {
  const last = await drawing(slide('/portrait.png'));
  const page = await site.open(slide('/landscape.png'));
  const first = await shoot(page);
  await page.evaluate(
    'window.ring = lab.transition("#it", "/portrait.png", { progress: 0.25, center: [0.25, 0.5], amplitude: 0, highlights: 0 }); ring.ready',
  );
  const midway = await shoot(page);
  const ring = difference(first, midway, 12);
  expect(Math.hypot(ring.x - 80, ring.y - 98)).toBeLessThan(4);
  expect(Math.abs(pixelAt(midway, 80, 98)[0] - pixelAt(last, 80, 98)[0])).toBeLessThan(8);
  await page.evaluate('ring.set({ progress: 1 }); ring');
  await page.evaluate('ring.set({ progress: 0.25 })');
  await expect.poll(() => gap(page, midway), soon).toBe(0);
  await page.evaluate('ring.destroy()');
  await expect.poll(() => gap(page, first), soon).toBe(0);
});

test('it runs for its duration, under the effects that are already there', async () => {
  const page = await site.open(slide('/portrait.png'));
  await page.evaluate('lab.waves(it, { speed: 0 }).ready');
  const expected = await shoot(page);
  await site.open(slide('/landscape.png'));
  const states = await page.evaluate(async () => {
    takeClock();
    lab.waves(it, { speed: 0 });
    const ring = lab.transition(it, '/portrait.png', { duration: 2 });
    await ring.ready;
    play(1.9, 10);
    await nextFrames();
    const early = it.getAttribute('src');
    play(0.2, 10);
    await ring;
    return [early, new URL(it.src).pathname];
  });
  expect(states).toEqual(['/landscape.png', '/portrait.png']);
  const settled = () => page.evaluate('play(0)').then(() => gap(page, expected));
  await expect.poll(settled, { timeout: 10_000 }).toBe(0);
});

test('a second call in mid-way starts from what is showing, and wins', async () => {
  const last = await drawing(slide('/shore.png'));
  const page = await site.open(slide('/landscape.png'));
  await page.evaluate('window.one = lab.transition(it, "/portrait.png", { progress: 0.4 }); one.ready');
  const midway = await shoot(page);
  await page.evaluate('window.two = lab.transition(it, "/shore.png", { progress: 0 }); two.ready');
  expect(await gap(page, midway)).toBe(0);
  expect(await page.evaluate('two.set({ progress: null, duration: 0.1 }); Promise.all([one, two])')).toEqual([
    false,
    true,
  ]);
  await expect.poll(() => gap(page, last), soon).toBe(0);
  expect(await countCanvases(page)).toBe(0);
});

test('a next picture that fails is named, and the element keeps its own', async () => {
  const page = await site.open(slide('/landscape.png'));
  const first = await shoot(page);
  expect(await page.evaluate('lab.transition(it, "/lost.png").catch(({ message }) => message)')).toMatch(
    /cannot read .*lost\.png/,
  );
  expect([await gap(page, first), await countCanvases(page), await page.evaluate('spy.errors')]).toEqual([0, 0, []]);
});

test.each([
  ['off the screen', `<p style="height:3000px"></p>${slide('/photo.png')}`, ''],
  ['without a picture', slide('').replace('src=""', ''), ''],
  ['hidden', slide('/photo.png'), 'it.style.display = "none"'],
  [
    'in a browser with no WebGL',
    slide('/photo.png'),
    'const { getContext: get } = HTMLCanvasElement.prototype; HTMLCanvasElement.prototype.getContext = function (kind) { return kind === "2d" ? get.call(this, kind) : null }; 0',
  ],
])('the picture still changes for an element that is %s', async (_, html, setUp) => {
  const page = await site.open(html);
  await page.evaluate(setUp);
  expect(
    await page.evaluate(
      'lab.transition(it, "/ghost.png", { duration: 600 }).then((isDone) => [isDone, it.src, ...spy.errors])',
    ),
  ).toEqual([true, `${site.origin}/ghost.png`]);
});

test.runIf(IS_CHROMIUM)('with reduced motion the picture changes at once', async () => {
  const page = await site.open(slide('/photo.png'), { reducedMotion: 'reduce' });
  expect(await page.evaluate('lab.transition(it, "/ghost.png", { duration: 600 })')).toBe(true);
});

test("a shader's texture can ask for the element's fit", async () => {
  const expected = await drawing(slide('/portrait.png'));
  const { shader } = compile(
    shaderOf('return tex2D(_Next, i.uv);', { properties: '_Next ("", 2D) = "" {}', declarations: 'sampler2D _Next;' }),
  );
  const page = await site.open(slide('/landscape.png'));
  await page.evaluate((shader) => {
    window.effect = lab.shader(it, shader, { properties: { _Next: '/portrait.png' } });
    return effect.ready;
  }, shader);
  expect(await gap(page, expected)).toBeGreaterThan(10_000);
  await page.evaluate('effect.set({ fit: ["_Next"] })');
  expect(await gap(page, expected)).toBe(0);
  await expect(page.evaluate('effect.set({ fit: ["_Nxt"] })')).rejects.toThrow(
    /"fit" must be a list of its textures \(_Next\)/,
  );
});

test('calls alone scrub to the end and back, and a handle whose picture has gone does nothing', async () => {
  const page = await site.open(slide('/photo.png'));
  const source = () => page.evaluate('new URL(it.src).pathname');
  await page.evaluate(
    'window.scrub = (progress) => lab.transition(it, "/ghost.png", { progress }); scrub(0.5).ready.then(() => scrub(1))',
  );
  expect(await source()).toBe('/ghost.png');
  await page.evaluate('window.first = scrub(0); 0');
  expect(await source()).toBe('/photo.png');
  await page.evaluate('scrub(1); 0');
  await expect.poll(source, soon).toBe('/ghost.png');
  await page.evaluate(
    'lab.transition(it, "/sheet.png", { duration: 0 }).then(() => { first.set({ progress: 0.5 }); first.destroy(); })',
  );
  expect(await source()).toBe('/sheet.png');
});
