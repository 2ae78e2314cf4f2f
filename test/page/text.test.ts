// Text that bends with the water. With waves of no height, it must look as the browser draws it.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { ENGINE, IS_CHROMIUM } from './browsers/index.ts';
import { countCanvases, difference, nearMisses, pixelAt, shoot, usePages } from './harness.ts';

const site = usePages();
site.files['/serif.woff2'] = readFileSync('node_modules/@fontsource/lora/files/lora-latin-700-normal.woff2');

const FONT = '@font-face{font-family:Web;src:url(/serif.woff2)}';
const heading = (style, text = 'Stay by the quiet lake') =>
  `<style>${FONT}</style><h1 id="it" style="margin:20px 0;width:290px;font:bold 40px/1 sans-serif;color:navy;${style}">${text}</h1>`;
const CLIPPED = 'color:transparent;background:url(/landscape.png) center/cover;background-clip:text';
const hero = (inside, style = '') =>
  `<style>${FONT}h1{margin:0;font:30px Web}${style}</style><div id="it" style="position:relative;width:270px;height:190px;padding:15px;color:#fff;background:url(/landscape.png) center/cover">${inside}</div>`;

const PARTLY_CLIPPED = heading('color:transparent;background:url(/photo.png) text,linear-gradient(#fff,#ddd)');

const HEADINGS = {
  'a heading that wraps': heading(''),
  'a web font': heading('font-family:Web'),
  'spaced capitals, centred': heading('font-size:28px;letter-spacing:4px;text-transform:uppercase;text-align:center'),
  'words in other styles, over a rule': heading(
    'border-bottom:4px solid',
    'Stay <i style="color:crimson">by</i> <small>the lake</small>',
  ),
  'lines as blocks, with an underline from a pseudo-element': `<style>h1::after{content:"";display:block;height:5px;background:currentColor}</style>${heading('', 'Stay<br style="display:none"><span style="display:block">by the lake</span>')}`,
  'a word that is broken over lines': heading('word-break:break-all', 'Lakesidelandingstage'),
  'letters cut from a photo': heading(CLIPPED),
  ...(ENGINE !== 'firefox' && { 'letters cut from a photo, over a gradient': PARTLY_CLIPPED }),
};

const HEROES = {
  'a title, a paragraph and a button': hero(
    '<h1 style="text-shadow:2px 3px 2px #000">Lake Hotel</h1><p>Rooms on the <b>water</b></p><a href="#book" style="display:inline-block;padding:9px 20px;border:2px solid;border-radius:20px;background:teal;color:gold;box-shadow:0 4px 9px #000;text-decoration:none">Book</a>',
  ),
  'text over a tint': hero(
    '<h1 style="position:relative">Lake Hotel</h1>',
    '#it::before{content:"";position:absolute;inset:0;background:#0008}',
  ),
  'an image under a tint, as in a Cover block': hero(
    '<img src="/portrait.png" style="position:absolute;inset:0;width:100%;height:100%;object-fit:cover"><span style="position:absolute;inset:0;background:#000;opacity:.5"></span><h1 style="position:relative">Lake Hotel</h1>',
  ),
  'an icon, a gradient word and a logo': hero(
    '<h1><svg width="30" height="30" viewBox="0 0 9 9"><path d="M0 0H9L4 9z" fill="currentColor"/></svg> Lake <span style="color:transparent;background:linear-gradient(red,blue) text">Hotel</span></h1><img src="/photo.png" style="border-radius:20px">',
  ),
  'what has to stay still: controls, lists, filters and generated text': hero(
    '<h1>Lake</h1><input value="June"><ul><li>Boats</ul><p style="backdrop-filter:blur(4px);margin:0">Frosted</p><b style="display:inline-block;rotate:9deg">Turned</b> <i>more</i>',
    'i::after{content:" →"}',
  ),
};

async function open(html) {
  const page = await site.open(html);
  await page.evaluate(
    'import("/dist/content.js").then(({ content }) => { window.content = content; return document.fonts.ready; }).then(() => 0)',
  );
  return page;
}

const start = (page, options = '') =>
  page.evaluate(
    `window.water = lab.waves(it, { amplitude: 0, ringAmplitude: 0, speed: 0, highlights: 0, ${options} }); water.ready`,
  );

/** Letters are smoothed differently on a canvas, so they are held to the pixels around them. */
const misses = async (page, expected) =>
  nearMisses(expected, await shoot(page), 48) + nearMisses(await shoot(page), expected, 48);
const soon = { timeout: 20_000 };

test.each(Object.entries(HEADINGS))('%s looks the same, and bends', async (_, html) => {
  const page = await open(html);
  const original = await shoot(page);
  await start(page);
  expect(await page.evaluate(() => [document.querySelectorAll('canvas').length, ...spy.warnings])).toEqual([1]);
  expect(await misses(page, original)).toBeLessThan(60);
  // Were the browser's letters still there, nothing would be missing from where they were.
  await page.evaluate('water.set({ amplitude: 0.1 })');
  expect(nearMisses(await shoot(page), original, 48)).toBeGreaterThan(300);
});

test.runIf(ENGINE === 'firefox')('letters cut from one layer of several are left as they are', async () => {
  const page = await open(PARTLY_CLIPPED);
  await start(page);
  expect(await countCanvases(page)).toBe(0);
  expect(await page.evaluate('spy.warnings')).toEqual([expect.stringContaining('only some layers')]);
});

test.each(Object.entries(HEROES))('%s looks the same with all its content captured', async (_, html) => {
  const page = await open(html);
  const original = await shoot(page);
  await start(page, 'capture: content');
  expect(
    await page.evaluate(() => [document.querySelectorAll('canvas').length, ...spy.warnings, ...spy.errors]),
  ).toEqual([1]);
  expect(await misses(page, original)).toBeLessThan(80);

  await page.evaluate('water.set({ amplitude: 0.06 })');
  const bent = await shoot(page);
  await page.evaluate('water.set({ capture: null })');
  await expect.poll(async () => difference(bent, await shoot(page), 48).count, soon).toBeGreaterThan(150);
  await page.evaluate('water.destroy()');
  expect(await misses(page, original)).toBeLessThan(10);
});

test.each([
  ['a heading', heading(''), ''],
  ['clipped letters', heading(CLIPPED), ''],
  ['a hero', hero('<h1>Stay by the lake</h1>'), 'capture: content'],
])('edits, a new width and a late font are followed in %s', async (_, html, options) => {
  const page = await open(html);
  await start(page, options);
  await page.evaluate(async () => {
    const title = document.querySelector('h1');
    title.firstChild.data = 'Swim at dawn with us';
    Object.assign(title.style, { width: '200px', fontFamily: 'Late' });
    await nextFrames();
    const font = new FontFace('Late', 'url(/serif.woff2?late)');
    document.fonts.add(font);
    await font.load();
    await new Promise((resolve) => setTimeout(resolve, 500));
  });
  const followed = await shoot(page);
  expect(await countCanvases(page)).toBe(1);
  await page.evaluate('water.destroy()');
  expect(await misses(page, followed)).toBeLessThan(80);
});

test('captured content is still clicked, selected and read out', async () => {
  const page = await open(
    hero('<h1>Lake Hotel</h1><a href="#book" style="display:block;height:60px;background:teal">Book</a>'),
  );
  const described = IS_CHROMIUM && (await page.locator('body').ariaSnapshot());
  await start(page, 'capture: content, amplitude: 0.02');
  if (IS_CHROMIUM) expect(await page.locator('body').ariaSnapshot()).toBe(described);
  await page.mouse.click(200, 100);
  await expect.poll(() => page.evaluate('location.hash')).toBe('#book');

  await page.mouse.move(26, 44);
  await page.mouse.down();
  await page.mouse.move(250, 44, { steps: 4 });
  await page.mouse.up();
  expect(await page.evaluate('getSelection().toString().trim()')).toBe('Lake Hotel');
  // The browser draws selected letters itself, over their highlight.
  await expect
    .poll(() => page.evaluate('getComputedStyle(document.querySelector("h1")).color'), soon)
    .toBe('rgb(255, 255, 255)');
});

test('a drop bends a heading, and leaves no streak beside its letters', async () => {
  const page = await open(`<body style="background:#777">${heading('font-size:70px;height:200px', 'Lake')}`);
  const original = await shoot(page);
  await page.evaluate(
    'takeClock(); window.water = lab.ripples(it); water.drop(60, 40); water.ready.then(() => play(0.3))',
  );
  const picture = await shoot(page);
  expect(nearMisses(picture, original, 48)).toBeGreaterThan(100);
  expect(Array.from({ length: 150 }, (_, x) => pixelAt(picture, x, 125)[0])).toEqual(Array(150).fill(119));
});

test('the browser draws a selected heading itself', async () => {
  const page = await open(`<style>::selection{background:gold}</style>${heading('')}`);
  await start(page);
  await page.evaluate('getSelection().selectAllChildren(it)');
  await expect.poll(() => page.evaluate('getComputedStyle(it).color'), soon).toBe('rgb(0, 0, 128)');
});

test('what is left to the browser keeps following its own styles', async () => {
  const page = await open(hero('<h1>Lake</h1><input>', '.wrong{color:red}'));
  await start(page, 'capture: content');
  await page.evaluate('document.querySelector("input").className = "wrong"');
  await expect
    .poll(() => page.evaluate('getComputedStyle(document.querySelector("input")).color'), soon)
    .toBe('rgb(255, 0, 0)');
});
