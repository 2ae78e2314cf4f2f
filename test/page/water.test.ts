import { expect, test } from 'vitest';
import { IS_CHROMIUM } from './browsers/index.ts';
import { countCanvases, difference, pixelAt, shoot, usePages } from './harness.ts';

const site = usePages();

const inChromium = test.runIf(IS_CHROMIUM);

const PHOTO = '<img id="it" src="/photo.png" alt="A pattern" style="width:300px;height:200px">';
const GREY = (size) => `<div id="it" style="${size};background:#777"></div>`;

/** Starts ripples on a clock that the test runs. */
async function start(html, options = {}, settings = {}) {
  // WebKit's scroll bars change as the pointer moves.
  const page = await site.open(`<style>html{scrollbar-width:none}</style>${html}`, settings);
  const original = await shoot(page);
  await page.evaluate((options) => {
    takeClock();
    window.water = lab.ripples(it, options);
    return water.ready;
  }, options);
  return { page, original };
}

async function afterDrop(page, x, y, seconds, fps = 30) {
  await page.evaluate(
    ([x, y, seconds, fps]) => {
      water.drop(x, y);
      play(seconds, fps);
    },
    [x, y, seconds, fps],
  );
  return shoot(page);
}

/** Runs a few frames, with real time between them for pictures to load. */
async function settle(page) {
  await page.evaluate(async () => {
    for (let i = 0; i < 4; i++) {
      await nextFrames(2);
      play(0);
    }
  });
  return shoot(page);
}

test('a second of ripples and rain is the same at 30, 60 and 165 frames a second', async () => {
  const pictures = [];
  for (const fps of [30, 60, 165]) {
    const { page, original } = await start(PHOTO, { rain: 3 });
    pictures.push(await afterDrop(page, 150, 100, 1, fps));
    expect(difference(original, pictures.at(-1), 8).count).toBeGreaterThan(2000);
  }
  expect(difference(pictures[0], pictures[1]).count).toBe(0);
  expect(difference(pictures[0], pictures[2]).count).toBe(0);
});

test.each([{}, { speed: 0.1, damping: 0.005 }])('500 drops on one spot are gone in 15 seconds: %o', async (options) => {
  const { page, original } = await start(PHOTO, options);
  await page.evaluate(() => {
    for (let i = 0; i < 499; i++) water.drop(150, 100);
  });
  expect(difference(original, await afterDrop(page, 150, 100, 1, 4), 8).count).toBeGreaterThan(500);
  expect(await page.evaluate(() => play(14, 4))).toBe(0);
  expect(difference(original, await shoot(page)).count).toBe(0);
  expect(await page.evaluate(() => [spy.live.Texture.size, document.querySelector('canvas')])).toEqual([0, null]);
});

test('rings are round on a 1200×200 element, and travel 0.867 cells a step', async () => {
  const viewport = { width: 1220, height: 220 };
  const { page, original } = await start(GREY('width:1200px;height:200px'), { caustics: 4, radius: 8 }, { viewport });
  const early = difference(original, await afterDrop(page, 600, 100, 0), 2);
  await page.evaluate(() => play(0.3));
  const late = difference(original, await shoot(page), 2);
  expect(Math.abs(late.width - late.height)).toBeLessThanOrEqual(4);
  // 18 steps, in cells of three pixels, both ways.
  expect((late.width - early.width) / (18 * 3 * 2)).toBeCloseTo(0.867, 1);
});

test('half the speed gives the same picture in twice the time', async () => {
  const normal = await afterDrop((await start(PHOTO)).page, 150, 100, 0.5);
  const { page } = await start(PHOTO, { speed: 0.5 });
  expect(difference(normal, await afterDrop(page, 150, 100, 0.5), 8).count).toBeGreaterThan(1000);
  await page.evaluate(() => play(0.5));
  expect(difference(normal, await shoot(page)).count).toBe(0);
});

async function expectDropAt(page, original, x, y, scale = 1) {
  const ring = difference(original, await settle(page), 2);
  expect(Math.hypot(ring.x / scale - x, ring.y / scale - y)).toBeLessThan(2.5);
}

test.each(IS_CHROMIUM ? [1, 2, 3] : [1])(
  'a click lands under the pointer at a device pixel ratio of %i',
  async (deviceScaleFactor) => {
    const { page, original } = await start(GREY('width:300px;height:200px'), {}, { deviceScaleFactor });
    await page.mouse.click(90, 140);
    await expectDropAt(page, original, 90, 140, deviceScaleFactor);
    expect(await page.evaluate(() => document.querySelector('canvas').width)).toBe(300 * deviceScaleFactor);
  },
);

test('a click lands under the pointer through transforms, borders and children', async () => {
  const { page, original } = await start(
    `<div style="transform:rotate(20deg) scale(.8)"><div id="it" style="height:200px;border:9px solid #fff;background:#fff"><p style="margin:40px;height:140px"></p></div></div>`,
  );
  await page.mouse.click(120, 130);
  await expectDropAt(page, original, 120, 130);
});

test('a click lands under the pointer through CSS zoom, on a canvas with a pixel for each of the screen', async () => {
  const { page, original } = await start(
    `<div style="zoom:2">${GREY('width:140px;height:100px;border:4px solid')}</div>`,
  );
  await page.mouse.click(190, 130);
  await expectDropAt(page, original, 190, 130);
  expect(await page.evaluate(() => document.querySelector('canvas').width)).toBe(280);
});

const CLICKED = {
  'an image far down a scrolled page': [
    `<p style="height:700px;margin:0"></p><img id="it" src="/landscape.png" style="width:300px;height:200px;filter:contrast(0.2)">`,
    'scrollTo(0, 700)',
  ],
  'an image in a scrolled box': [
    `<div id="box" style="height:200px;overflow:hidden"><p style="height:500px;margin:0"></p>${GREY('width:300px;height:200px')}</div>`,
    'box.scrollTop = 500',
  ],
  "a scrolled page's own background": ['<body id="it" style="background:#777;height:2000px">', 'scrollTo(0, 700)'],
  'an inline link': [
    '<p style="margin:100px 0 0 30px;font-size:0"><a id="it" style="padding:90px;background:#777"></a></p>',
    '',
  ],
  'a box that scrolls its own content': [
    '<div id="it" style="height:200px;overflow:hidden;background:#777"><p style="height:900px"></p></div>',
    'it.scrollTop = 300',
  ],
};

test.each(Object.entries(CLICKED))('a click lands under the pointer on %s', async (_, [html, scroll]) => {
  const { page } = await start(html);
  await page.evaluate(scroll);
  const original = await shoot(page);
  await page.mouse.click(120, 130);
  const ring = difference(original, await settle(page), 6);
  expect(Math.hypot(ring.x - 120, ring.y - 130)).toBeLessThan(4);
});

test.each(['".cover"', 'document.querySelector(".cover")'])(
  'an image under a tint hears the clicks on %s',
  async (target) => {
    const tint = '<span style="position:absolute;inset:0;background:#0004"></span>';
    const { page, original } = await start(
      `<div class="cover" style="position:relative;height:200px">${GREY('position:absolute;inset:0')}${tint}</div>`,
    );
    await page.mouse.click(90, 140);
    expect(difference(original, await settle(page)).count).toBe(0);
    await page.evaluate(`water.set({ pointerTarget: ${target} })`);
    await page.mouse.click(90, 140);
    await expectDropAt(page, original, 90, 140);
  },
);

test('a menu that hangs out of a hero stays clickable while the water moves', async () => {
  const menu =
    '<a href="#chosen" style="position:absolute;top:80px;z-index:1000;width:80px;height:100px;background:red"></a>';
  const { page } = await start(
    `<div id="it" style="height:100px;background:url(/landscape.png) center/cover">${menu}</div><section style="position:relative;height:120px;background:gold"></section>`,
  );
  await page.mouse.click(200, 50);
  expect(pixelAt(await settle(page), 40, 160)).toEqual([255, 0, 0]);
  expect(await countCanvases(page)).toBe(1);
  await page.mouse.click(40, 160);
  await expect.poll(() => page.evaluate('location.hash')).toBe('#chosen');
});

test('a pointer over calm water gets the GPU ready, with no frame and no change to the page, until it leaves', async () => {
  const { page } = await start(PHOTO, {}, { fresh: true });
  const state = () =>
    page.evaluate(() => [spy.live.Texture.size > 0, spy.draws, document.querySelectorAll('canvas').length]);
  await page.mouse.move(100, 100, { steps: 2 });
  await expect.poll(state).toEqual([true, 0, 0]);
  await page.mouse.move(100, 230, { steps: 2 });
  await expect.poll(state).toEqual([false, 0, 0]);
});

test('only the disturbed part of a large picture is drawn, and it is what a full drawing would be', async () => {
  const viewport = { width: 820, height: 520 };
  const html = (style) => `<img id="it" src="/landscape.png" style="width:800px;height:500px;${style}">`;
  const { page, original } = await start(html(''), { adaptive: false }, { viewport });
  await page.evaluate(() => {
    const { scissor } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.scissor = function (...box) {
      window.lastBox = box;
      scissor.apply(this, box);
    };
  });
  const partial = await afterDrop(page, 200, 200, 0.5);
  const [, , width, height] = await page.evaluate('lastBox');
  expect(width * height).toBeLessThan((800 * 500) / 4);
  expect(difference(original, partial, 8).width).toBeGreaterThan(200);
  // A sticky image is hidden and drawn whole.
  const whole = await afterDrop(
    (await start(html('position:sticky'), { adaptive: false }, { viewport })).page,
    200,
    200,
    0.5,
  );
  expect(difference(partial, whole, 8).count).toBe(0);
});

test('a drop waits for an image that has no size until it loads', async () => {
  const page = await site.open('<img id="it">');
  await page.evaluate(() => {
    takeClock();
    it.src = '/lines.png?unseen';
    window.water = lab.ripples(it);
    water.drop(100, 120);
    return water.ready;
  });
  const disturbed = await settle(page);
  await page.evaluate(() => water.destroy());
  const ring = difference(await shoot(page), disturbed, 8);
  expect(Math.hypot(ring.x - 110, ring.y - 130)).toBeLessThan(4);
});

inChromium('one-pixel lines stay sharp when the page is zoomed', async () => {
  const { page } = await start('<img id="it" src="/lines.png" style="width:300px">', {}, { fresh: true });
  await page.evaluate('lab.waves(it, { amplitude: 0, ringAmplitude: 0 }).ready');
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setDeviceMetricsOverride', {
    width: 320,
    height: 240,
    deviceScaleFactor: 2,
    mobile: false,
  });
  await settle(page);
  const lines = await page.evaluate(() => {
    play(0);
    const copy = new OffscreenCanvas(600, 300).getContext('2d');
    copy.drawImage(document.querySelector('canvas'), 0, 0);
    return [...copy.getImageData(500, 250, 4, 1).data].filter((_, i) => i % 4 === 0);
  });
  expect(lines).toEqual([0, 255, 0, 255]);
});

test('a drag leaves a trail, and a mouse with no button held leaves none', async () => {
  const { page, original } = await start(GREY('width:300px;height:200px'), {}, { fresh: true });
  await page.mouse.move(60, 110, { steps: 3 });
  expect(await page.evaluate(() => play(0))).toBe(0);
  await page.mouse.down();
  await page.mouse.move(260, 110, { steps: 20 });
  const trail = difference(original, await settle(page), 2);
  expect(trail.width).toBeGreaterThan(200);
  expect(trail.height).toBeLessThan(100);
});

test('a trail goes on after a rest, and does not join the places where the mouse left and came back', async () => {
  const { page, original } = await start(GREY('width:300px;height:180px'), { hover: true }, { fresh: true });
  await page.mouse.move(30, 40);
  await page.evaluate('new Promise((resolve) => setTimeout(resolve, 300))');
  await page.mouse.move(130, 40);
  await page.mouse.move(130, 220);
  await page.mouse.move(280, 170);
  const trail = difference(original, await settle(page), 2);
  expect(trail.width).toBeGreaterThan(100);
  expect(trail.height).toBeLessThan(60);
});

inChromium('two fingers make two drops, and a finger still scrolls the page', async () => {
  const html = `${GREY('width:300px;height:200px')}<p style="height:900px"></p>`;
  const { page, original } = await start(html, {}, { hasTouch: true });
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...points) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  await touch('touchStart', [60, 100], [260, 100]);
  await touch('touchEnd');
  const picture = await settle(page);
  expect([60, 160, 260].map((x) => `${pixelAt(picture, x, 100)}` !== `${pixelAt(original, x, 100)}`)).toEqual([
    true,
    false,
    true,
  ]);

  await touch('touchStart', [160, 200]);
  for (let y = 180; y > 40; y -= 20) await touch('touchMove', [160, y]);
  await touch('touchEnd');
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

inChromium('links, focus and alt text work while the water moves', async () => {
  const { page } = await start(
    `<div id="it" style="background:url(/photo.png)"><a href="#followed">${PHOTO.replace('"it"', '"inner"')}</a></div>`,
  );
  const described = await page.locator('body').ariaSnapshot();
  await page.evaluate(async () => {
    const inside = lab.ripples(inner);
    await inside.ready;
    inside.drop(9, 9);
  });
  await afterDrop(page, 50, 50, 0.1);
  expect(await page.locator('canvas').count()).toBe(2);
  expect(await page.locator('body').ariaSnapshot()).toBe(described);
  await page.keyboard.press('Tab');
  expect(await page.evaluate(() => document.activeElement.localName)).toBe('a');
  await page.mouse.click(100, 100);
  await expect.poll(() => page.url()).toMatch(/#followed$/);
});

const CHANGES = {
  'is resized': () => Object.assign(it.style, { width: '180px', height: '220px' }),
  'is pushed down': () => it.parentNode.before(Object.assign(document.createElement('p'), { textContent: 'News' })),
  'is restyled through an ancestor': () => document.body.classList.add('dark'),
  'gets another image': () => {
    it.src = '/photo-2x.png';
    it.style.backgroundImage = 'url(/photo-2x.png)';
  },
  'is hidden': () => {
    it.style.display = 'none';
  },
  'is hidden and shown': async () => {
    it.style.display = 'none';
    await nextFrames();
    it.style.display = '';
  },
  'is moved to another parent': () => {
    const { parentNode } = it;
    document.body.append(it);
    parentNode.remove();
  },
  'becomes an item of a flex box': () => {
    it.parentNode.style.cssText = 'display:flex;gap:9px';
    it.style.cssText += 'width:200px';
    it.parentNode.append(Object.assign(document.createElement('hr'), { style: 'width:20px;margin:0' }));
  },
  'is removed': () => it.remove(),
  'loses its children': () => it.replaceChildren(),
};
const SUBJECTS = { image: PHOTO, background: '<div id="it" style="height:200px;background:url(/photo.png)"></div>' };

for (const [subject, html] of Object.entries(SUBJECTS)) {
  test.each(Object.entries(CHANGES))(`the water follows when the ${subject} %s`, async (_, change) => {
    // Larger, since WebKit filters a shrunk background differently once a canvas makes it a layer.
    const styles = '<style>.dark #it{translate:9px;background-size:240px!important}</style>';
    const { page } = await start(`${styles}<div>${html}</div>`, { refraction: 0, highlights: 0, caustics: 0 });
    await afterDrop(page, 50, 50, 0.1);
    await page.evaluate(change);
    await settle(page);
    const changed = await settle(page);
    const isVisible = await page.evaluate('!!document.querySelector("#it")?.offsetWidth');
    expect(await countCanvases(page)).toBe(isVisible ? 1 : 0);
    await page.evaluate(() => water.destroy());
    expect(difference(await shoot(page), changed, 8).count).toBe(0);
  });
}

test('it ripples without float render targets or float filtering', async () => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  await page.evaluate(() => {
    WebGL2RenderingContext.prototype.getExtension = () => null;
    takeClock();
    window.water = lab.ripples(it);
    return water.ready;
  });
  expect(difference(original, await afterDrop(page, 150, 100, 0.3), 8).count).toBeGreaterThan(2000);
});

test('a steady frame creates, uploads and reads back nothing', async () => {
  const { page } = await start(PHOTO, { rain: 30 });
  await page.evaluate(() => play(0.5));
  await settle(page);
  const calls = await page.evaluate(() => {
    const names = new Set();
    for (const { prototype } of [WebGL2RenderingContext, CanvasRenderingContext2D]) {
      for (const [name, { value }] of Object.entries(Object.getOwnPropertyDescriptors(prototype))) {
        if (typeof value !== 'function') continue;
        prototype[name] = function (...args) {
          names.add(name);
          return value.apply(this, args);
        };
      }
    }
    play(1);
    return [...names];
  });
  expect(calls).toContain('drawArrays');
  expect(calls.filter((name) => /^(create|get|read|tex|finish|drawImage)/.test(name))).toEqual([]);
});
