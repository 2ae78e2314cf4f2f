// dist/ripplelab.min.js: attributes, and the drop-in for jquery.ripples.
import { expect, test } from 'vitest';
import { countCanvases, difference, pixelAt, shoot, usePages } from './harness.ts';

const site = usePages();

const SCRIPT = '<script src="/dist/ripplelab.min.js"></script>';
const JQUERY = '<script src="/node_modules/jquery/dist/jquery.js"></script>';
const hero = (attributes) =>
  `<div id="it" ${attributes} style="height:200px;background:url(/landscape.png) center/cover"></div>`;
const soon = { timeout: 20_000 };

const gap = async (page, expected, tolerance = 8) => difference(expected, await shoot(page), tolerance).count;

test('the global has the functions, and attributes give the same picture as they do', async () => {
  const page = await site.open(SCRIPT + hero(''));
  await page.evaluate(() => {
    const area = {
      speed: 0,
      horizon: 0.9,
      mask: [
        [0, 0],
        [1, 0],
        [0.5, 0.8],
      ],
    };
    ripplelab.waves('#it', { ...area, ringAmplitude: 0.05, center: [0.3, 0.2] });
    return ripplelab.distort('#it', { ...area, amplitude: 0.1, stack: true }).ready;
  });
  const expected = await shoot(page);
  await site.open(
    SCRIPT +
      hero(
        'data-ripplelab="waves distort" data-speed="0" data-horizon=".9" data-mask="0,0 1,0 0.5,0.8" data-ring-amplitude="0.05" data-center="0.3 0.2" data-distort-amplitude="0.1" data-id="7"',
      ),
  );
  await expect.poll(() => gap(page, expected), soon).toBe(0);
  expect(await page.evaluate(() => [document.querySelectorAll('canvas').length, ...spy.errors])).toEqual([1]);
});

test('elements and attributes are followed as they come, change and go', async () => {
  const page = await site.open(`${SCRIPT}${SCRIPT}<main></main>`);
  await page.evaluate(
    (html) => void document.querySelector('main').insertAdjacentHTML('beforeend', html),
    `<section>${hero('data-ripplelab="ripples" data-rain="40"')}</section>`,
  );
  await expect.poll(() => countCanvases(page), soon).toBe(1);

  await page.evaluate(
    'Object.assign(it.dataset, { ripplelab: "sea", speed: 0, clarity: 0, foam: 0, choppiness: 0, highlights: 0, deepColor: "red", shallowColor: "red" }); 0',
  );
  await expect.poll(async () => pixelAt(await shoot(page), 99, 99), soon).toEqual([255, 0, 0]);
  await page.evaluate('it.dataset.deepColor = it.dataset.shallowColor = "#00f"');
  await expect.poll(async () => pixelAt(await shoot(page), 99, 99), soon).toEqual([0, 0, 255]);
  await page.evaluate('window.sea = ripplelab.handleFor(it); document.body.append(it)');
  expect(await page.evaluate('nextFrames().then(() => ripplelab.handleFor("#it", "sea") === sea)')).toBe(true);

  await page.evaluate('it.remove()');
  await expect.poll(() => page.evaluate('spy.contexts.every((gl) => gl.isContextLost())'), soon).toBe(true);
  expect(await page.evaluate('spy.errors')).toEqual([]);
});

test('a mistake is named, stops nothing else, and can be mended', async () => {
  const page = await site.open(
    `${hero('data-ripplelab="waves" data-speed="fast"')}<p data-ripplelab="wave"></p><p data-ripplelab="sea" data-speed="0" style="height:9px"></p>${SCRIPT}`,
  );
  await expect.poll(() => countCanvases(page), soon).toBe(1);
  expect(await page.evaluate('spy.errors')).toEqual([
    expect.stringMatching(/"speed" must be a number.*"fast"/),
    expect.stringMatching(/no effect named "wave"/),
  ]);
  await page.evaluate('it.dataset.speed = 0');
  await expect.poll(() => countCanvases(page), soon).toBe(2);
});

test('`data-next` makes a carousel', async () => {
  const page = await site.open(
    `${SCRIPT}<img id="it" src="/photo.png" data-ripplelab="transition ripples" data-duration="0.1">`,
  );
  for (const next of ['/ghost.png', '/sheet.png']) {
    await page.evaluate(`it.dataset.next = '${next}'`);
    await expect.poll(() => page.evaluate('it.src'), soon).toBe(site.origin + next);
  }
  expect(await page.evaluate('spy.errors')).toEqual([]);
});

const GREY = '<div id="it" style="height:200px;border:9px solid #fff;background:#777"></div>';
const settle = (page) =>
  page
    .evaluate('nextFrames().then(() => play(0)).then(() => nextFrames()).then(() => play(0))')
    .then(() => shoot(page));

test.each([JQUERY + SCRIPT, SCRIPT + JQUERY])(
  "jQuery's plugin leaves a wake under a mouse, by default: %s",
  async (scripts) => {
    const page = await site.open(scripts + GREY);
    const original = await shoot(page);
    expect(
      await page.evaluate('takeClock(); $("#it").ripples({ resolution: 128 }).ripples("updateSize")[0] === it'),
    ).toBe(true);
    await page.mouse.move(60, 100);
    await page.mouse.move(240, 100, { steps: 6 });
    expect(difference(original, await settle(page), 2).width).toBeGreaterThan(170);
  },
);

test("each of jquery.ripples' methods does what it does there", async () => {
  const page = await site.open(JQUERY + SCRIPT + GREY.replace('id', 'data-interactive="false" id'));
  const [original, markup] = [await shoot(page), await page.evaluate('it.outerHTML')];
  const call = (...args) => page.evaluate((args) => void $(it).ripples(...args), args).then(() => settle(page));
  await page.evaluate('takeClock()');
  await call('drop', 9, 9, 9, 1);
  await call({ dropRadius: 999, perturbance: 9, resolution: 100 });
  await page.mouse.click(200, 100);
  expect(difference(original, await settle(page)).count).toBe(0);

  // From the corner of the padding box, with a radius in pixels.
  const ring = difference(original, await call('drop', 100, 80, 30, 0.14), 1);
  expect(Math.hypot(ring.x - 119, ring.y - 99)).toBeLessThan(3);
  expect(Math.abs(ring.width - 60)).toBeLessThan(10);
  const held = await call('pause');
  await page.evaluate('play(0.3)');
  expect(await gap(page, held, 0)).toBe(0);
  await call('play');
  await page.evaluate('play(0.3)');
  expect(await gap(page, held)).toBeGreaterThan(300);

  await call('set', 'imageUrl', '/sheet.png');
  await expect.poll(async () => pixelAt(await settle(page), 25, 25), soon).toEqual([0, 0, 50]);
  expect(await page.evaluate('it.style.backgroundImage')).not.toMatch(/sheet/);
  expect(difference(original, await call('hide')).count).toBe(0);
  expect(pixelAt(await call('show'), 25, 25)).toEqual([0, 0, 50]);
  expect(difference(original, await call('destroy')).count).toBe(0);
  expect(
    await page.evaluate('[it.outerHTML.replace(\' class=""\', ""), $(it).data("ripples") ?? null, ...spy.errors]'),
  ).toEqual([markup, null]);
  expect(
    await page.evaluate(
      '[$.fn.ripples.Constructor.DEFAULTS.dropRadius, typeof $.fn.ripples.noConflict(), typeof $.fn.ripples]',
    ),
  ).toEqual([20, 'function', 'undefined']);
});
