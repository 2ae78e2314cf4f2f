// The page is never worse for having an effect, whatever else the browser is doing.
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';
import { ENGINE, IS_CHROMIUM } from './browsers/index.ts';
import { countCanvases, difference, pixelAt, shoot, usePages } from './harness.ts';

const site = usePages({ args: ['--js-flags=--expose-gc'] });
const inChromium = test.runIf(IS_CHROMIUM);

const PHOTO = '<img id="it" src="/photo.png" style="width:150px;height:100px">';
const HERO = 'background:url(/landscape.png) center/cover';
const FLAT = '{ amplitude: 0, ringAmplitude: 0 }';
const soon = { timeout: 20_000 };

test('it needs nothing that Safari 16.4 lacks', async () => {
  const page = await site.open(`${PHOTO}<p id="hero" style="height:99px;${HERO}">`);
  const original = await shoot(page);
  await page.evaluate(() => {
    delete Element.prototype.checkVisibility;
    delete Element.prototype.currentCSSZoom;
    delete CanvasRenderingContext2D.prototype.reset;
    delete CanvasRenderingContext2D.prototype.letterSpacing;
    delete window.OffscreenCanvas;
    delete window.requestIdleCallback;
    delete Promise.withResolvers;
    delete Object.groupBy;
    // Enough of them to need the shared context.
    const copies = Array.from({ length: 4 }, () =>
      document.body.insertBefore(Object.assign(it.cloneNode(), { id: '', style: 'position:fixed;width:1px' }), it),
    );
    return Promise.all([...copies, it, hero].map((element) => lab.waves(element).ready));
  });
  expect(difference(original, await shoot(page), 8).count).toBeGreaterThan(5000);
  expect(await page.evaluate(() => [...spy.errors, ...spy.warnings])).toEqual([]);
});

test.each([
  ["a frame's body", `<body id='it' style='height:600px;background:url(/photo.png) center'>`],
  [
    'a fixed background in a frame',
    `<p id='it' style='margin:60px 20px;height:99px;${HERO} fixed'></p><p style='height:600px'>`,
  ],
  ['an image in a frame', `<p style='height:40px'></p><img id='it' src='/photo.png'><p style='height:600px'>`],
])('%s lines up, and takes clicks, when the parent drives it', async (_, inner) => {
  const page = await site.open(
    `<iframe id="frame" style="margin:20px;width:240px;height:150px;border:0" srcdoc="<style>html{scrollbar-width:none}</style>${inner}"></iframe>`,
  );
  await page.evaluate('frame.contentWindow.scrollTo(0, 31); window.it = frame.contentWindow.it; 0');
  const original = await shoot(page);
  await page.evaluate(`lab.waves(it, ${FLAT}).ready`);
  expect(await page.evaluate('frame.contentDocument.querySelectorAll("canvas").length')).toBe(1);
  expect(difference(original, await shoot(page), 12).count).toBeLessThan(800);

  await page.evaluate('takeClock(); lab.ripples(it, { refraction: 0 }).ready');
  await page.mouse.click(110, 110);
  await page.evaluate('nextFrames().then(() => play(0))');
  const ring = difference(original, await shoot(page), 16);
  expect(Math.hypot(ring.x - 110, ring.y - 110)).toBeLessThan(6);
});

test("a map's transparent texels keep their colour", async () => {
  // Mid-grey moves nothing. Were it lost, the picture would slide by a fifth.
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  const data = 'new ImageData(new Uint8ClampedArray([127, 127, 0, 0]), 1)';
  for (const map of ['"/data.png"', 'Object.assign(new Image(), { src: "/data.png" })', data]) {
    await page.evaluate(`lab.distort(it, { map: ${map}, amplitude: 0.1 }).ready`);
    expect(difference(original, await shoot(page), 12).count).toBe(0);
  }
});

test("so do those of a material's texture in three.js", async () => {
  const contents =
    "import { decodeFile, download } from './src/three/asset/image.ts'; window.read = (url) => download(url).then(decodeFile);";
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  site.files['/images.js'] = outputFiles[0].text;
  const page = await site.open('<script type="module" src="/images.js"></script>');
  expect(await page.evaluate('read("/data.png").then(({ data }) => [...data.slice(0, 4)])')).toEqual([127, 127, 0, 0]);
});

test('printing takes the effect away, until it is over', async () => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  await page.evaluate('lab.waves(it).ready');
  // The page is laid out for paper before any further frame.
  expect(
    await page.evaluate(
      'dispatchEvent(new Event("beforeprint")); [document.querySelectorAll("canvas").length, document.getAnimations().length]',
    ),
  ).toEqual([0, 0]);
  expect(difference(original, await shoot(page), 2).count).toBe(0);
  await page.evaluate('dispatchEvent(new Event("afterprint"))');
  await expect.poll(() => countCanvases(page), soon).toBe(1);
});

inChromium('what is printed has no canvas', async () => {
  const page = await site.open(`<style>@media print{img{width:50px!important}}</style>${PHOTO}`);
  const images = async () => (await page.pdf()).toString('latin1').match(/\/Width \d+/g);
  const original = await images();
  await page.evaluate('lab.waves(it).ready');
  expect(await images()).toEqual(original);
});

test.each([1, 0])('a view transition moves the image itself, at speed %i', async (speed) => {
  const page = await site.open(
    `<style>img{view-transition-name:photo}::view-transition-group(*){animation-duration:.5s}</style>${PHOTO}`,
  );
  await page.evaluate(`lab.waves(it, { speed: ${speed} }).ready`);
  const canvases = await page.evaluate(async () => {
    const count = () => document.querySelectorAll('canvas').length;
    const counts = [count()];
    // The old state has been captured by the time that this is called.
    await document.startViewTransition(() => {
      counts.push(count());
      it.style.marginLeft = '100px';
    }).finished;
    await nextFrames(4);
    return [...counts, count()];
  });
  expect(canvases).toEqual([1, 0, 1]);
});

inChromium('elements that are removed with no destroy() are collected, and their contexts freed', async () => {
  const page = await site.open('<main></main>', { fresh: true });
  const session = await page.context().newCDPSession(page);
  async function held() {
    await page.evaluate('spy.contexts.length = 0; Object.values(spy.live).forEach((all) => all.clear()); nextFrames()');
    await session.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    return nodes + jsEventListeners;
  }
  const before = await held();
  await page.evaluate(async () => {
    const main = document.querySelector('main');
    main.innerHTML =
      `<div style="float:left;width:30px;height:30px;background:url(/photo.png)">${'<i></i>'.repeat(50)}</div>`.repeat(
        100,
      );
    const effects = [...main.children].map((element, at) =>
      at % 2 ? lab.waves(element) : lab.ripples(element, { pointerTarget: 'body' }),
    );
    await Promise.all(effects.map(({ ready }) => ready));
    effects[1].pause();
    main.replaceChildren();
  });
  await expect.poll(async () => (await held()) - before, soon).toBeLessThan(30);
});

test('an effect starts on another context while one stays lost', async () => {
  const page = await site.open(`${PHOTO}<img id="other" src="/photo.png">`);
  await page.evaluate('lab.waves(it).ready');
  await page.evaluate('spy.contexts[0].getExtension("WEBGL_lose_context").loseContext(); nextFrames()');
  const before = await shoot(page);
  await page.evaluate('lab.sea(other).ready');
  expect(difference(before, await shoot(page), 30).count).toBeGreaterThan(5000);
});

test('a click moves water whose context stays lost to another', async () => {
  const page = await site.open(PHOTO);
  await page.evaluate('lab.ripples(it, { rain: 9 }).ready');
  await page.evaluate('spy.contexts[0].getExtension("WEBGL_lose_context").loseContext(); nextFrames()');
  await expect.poll(() => countCanvases(page), soon).toBe(0);
  await page.mouse.click(50, 50);
  await expect.poll(() => countCanvases(page), soon).toBe(1);
});

inChromium('no canvas is larger than an older iPhone allows', async () => {
  const page = await site.open(`<div id="it" style="width:390px;height:5000px;${HERO}"></div>`, {
    deviceScaleFactor: 3,
  });
  const largest = await page.evaluate(async () => {
    let most = 0;
    const { set } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'height');
    const { get } = Object.getOwnPropertyDescriptor(HTMLCanvasElement.prototype, 'height');
    Object.defineProperty(HTMLCanvasElement.prototype, 'height', {
      get,
      set(height) {
        set.call(this, height);
        most = Math.max(most, this.width * height);
      },
    });
    await lab.waves(it, { speed: 0 }).ready;
    return most;
  });
  expect(largest).toBeGreaterThan(4e6);
  expect(largest).toBeLessThanOrEqual(4096 ** 2);
});

test.each([
  [true, (width) => width < 1000],
  [false, (width) => width === 1400],
])('with adaptive: %s, frames that cost by the pixel are drawn at the right size', async (adaptive, isRight) => {
  const page = await site.open(`<div id="it" style="width:1400px;height:700px;${HERO}"></div>`);
  const width = await page.evaluate(async (adaptive) => {
    takeClock();
    // A GPU that takes 60 ms for a million pixels.
    let now = 0;
    performance.now = () => now;
    WebGL2RenderingContext.prototype.drawArrays = function () {
      now += (this.canvas.width * this.canvas.height * 60) / 1e6;
    };
    await lab.waves(it, { adaptive }).ready;
    play(2);
    return document.querySelector('canvas').width;
  }, adaptive);
  expect(width).toSatisfy(isRight);
});

test('a display that is held to 30 frames a second keeps its resolution', async () => {
  const page = await site.open(`<div id="it" style="width:1400px;height:700px;${HERO}"></div>`);
  const width = await page.evaluate(async () => {
    takeClock();
    let now = 0;
    performance.now = () => now;
    WebGL2RenderingContext.prototype.drawArrays = () => {
      now += 33;
    };
    await lab.waves(it).ready;
    play(3);
    return document.querySelector('canvas').width;
  });
  expect(width).toBe(1400);
});

test('effects far off the screen hold nothing on the GPU, and show when they come into view', async () => {
  const page = await site.open(`<p style="height:2000px"></p>${PHOTO}`);
  await page.evaluate('lab.waves(it).ready');
  expect(await page.evaluate(() => [spy.live.Texture.size, spy.draws])).toEqual([0, 0]);
  await page.evaluate('it.scrollIntoView()');
  await expect.poll(() => countCanvases(page), soon).toBe(1);
  await page.evaluate('scrollTo(0, 0)');
  await expect.poll(() => page.evaluate('spy.live.Texture.size'), soon).toBe(0);
});

describe.runIf(IS_CHROMIUM)('on a wide-gamut screen', () => {
  const wide = usePages({ args: ['--force-color-profile=display-p3-d65'] });

  test("the picture keeps its colours, and an effect's own are still sRGB", async () => {
    const page = await wide.open(
      '<p id="it" style="height:99px;background:color(display-p3 0 1 0)"></p><p style="height:50px;background:#0f0">',
    );
    const original = await shoot(page);
    expect(pixelAt(original, 99, 50)).not.toEqual(pixelAt(original, 99, 150));
    await page.evaluate(`lab.waves(it, ${FLAT}).ready`);
    expect([await countCanvases(page), difference(original, await shoot(page), 3).count]).toEqual([1, 0]);
    await page.evaluate(
      'lab.sea(it, { choppiness: 0, highlights: 0, foam: 0, clarity: 0, deepColor: "#0f0", shallowColor: "#0f0" }).ready',
    );
    expect(Math.abs(pixelAt(await shoot(page), 99, 50)[0] - pixelAt(original, 99, 150)[0])).toBeLessThan(4);
  });
});

const LATER = {
  'a style sheet is added': `document.head.insertAdjacentHTML('beforeend', '<style>img{opacity:.4;margin:20px}</style>')`,
  'a caption comes to lie over it': `document.body.insertAdjacentHTML('afterbegin', '<b style="position:absolute;width:60px;height:60px;background:red"></b>')`,
  'it loses its source': `it.removeAttribute('src')`,
  'it gets an outline inside': `it.style.cssText += 'outline:9px solid red;outline-offset:-20px'`,
  'it becomes something that cannot be matched': `it.style.imageOrientation = 'none'; it.src = '/ghost.png'`,
};

test.each(Object.entries(LATER))('a resting effect still matches the page after %s', async (_, change) => {
  const page = await site.open(`<div>${PHOTO}</div>`);
  await page.evaluate(change);
  await page.evaluate('it.decode().catch(() => {})');
  // WebKit leaves the old pixels of an image with no source until it is painted again.
  await page.evaluate('it.hidden = true; nextFrames().then(() => { it.hidden = false; })');
  const expected = await shoot(page);
  await site.open(`<div>${PHOTO}</div>`);
  await page.evaluate(`lab.waves(it, { ...${FLAT}, speed: 0 }).ready`);
  await page.evaluate(change);
  // It may also leave one row of them along an edge.
  const spare = ENGINE === 'webkit' ? 160 : 0;
  await expect.poll(async () => difference(expected, await shoot(page), 8).count, soon).toBeLessThanOrEqual(spare);
});

test('an effect that was declined starts once the cause has gone', async () => {
  const page = await site.open(`<style>.odd{image-orientation:none}</style>${PHOTO.replace('id', 'class="odd" id')}`);
  await page.evaluate('lab.waves(it).ready');
  expect(await countCanvases(page)).toBe(0);
  await page.evaluate('document.body.append("News"); new Promise((resolve) => setTimeout(resolve, 800))');
  await page.evaluate('it.className = ""');
  await expect.poll(() => countCanvases(page), soon).toBe(1);
});

test.each([
  ['rebeccapurple', [102, 51, 153]],
  ['rgb(0 128 255)', [0, 128, 255]],
  ['hsl(120deg 100% 25%)', [0, 128, 0]],
  ['var(--brand)', [200, 10, 20]],
  ['currentColor', [1, 99, 77]],
])('a selector and the colour %s', async (color, expected) => {
  const page = await site.open('<p class="bay" style="height:99px;--brand:#c80a14;color:#01634d">');
  const plain = { choppiness: 0, highlights: 0, foam: 0, clarity: 0, shallowColor: color };
  await page.evaluate(
    ([plain, deepColor]) => {
      const sea = lab.sea('.bay', plain);
      sea.set({ deepColor });
      return sea.ready;
    },
    [plain, color],
  );
  const actual = pixelAt(await shoot(page), 99, 60);
  expect(Math.max(...actual.map((channel, at) => Math.abs(channel - expected[at])))).toBeLessThanOrEqual(2);
});

test.each([PHOTO, `<div id="it" style="height:100px;${HERO}"></div>`])(
  'a sticky header with no z-index stays on top as the page scrolls: %s',
  async (html) => {
    const page = await site.open(
      `<header style="position:sticky;top:0;height:50px;background:red"></header><p style="height:30px"></p>${html}<p style="height:900px">`,
    );
    await page.evaluate('lab.waves(it, { speed: 0 }).ready');
    await page.evaluate('scrollTo(0, 110)');
    expect([await countCanvases(page), pixelAt(await shoot(page), 60, 30)]).toEqual([1, [255, 0, 0]]);
  },
);

test('a caption that shows when its image is hovered still does', async () => {
  const page = await site.open(`<style>p{height:30px}img:hover+p{background:red}</style><div>${PHOTO}<p></p></div>`);
  await page.evaluate('lab.waves(it, { speed: 0 }).ready');
  await page.mouse.move(50, 50);
  await expect.poll(async () => pixelAt(await shoot(page), 60, 140), soon).toEqual([255, 0, 0]);
});

test('each effect that is put on an unreadable picture is told', async () => {
  const page = await site.open(`<img id="it" src="${site.otherOrigin}/photo.png">`);
  for (const name of ['ripples', 'waves', 'ripples'])
    await expect(page.evaluate(`lab.${name}(it).ready`)).rejects.toThrow(/cannot read/);
});

test('finding a place measures each element of a large page a few times at most', async () => {
  const dots = '<b style="position:absolute;width:9px;height:9px;background:red"></b>'.repeat(40);
  const page = await site.open(
    `<div id="it" style="position:relative;height:99px;${HERO}">${dots}</div>${'<p>a</p>'.repeat(1000)}`,
  );
  const measurements = await page.evaluate(async () => {
    let count = 0;
    const { getBoundingClientRect } = Element.prototype;
    Element.prototype.getBoundingClientRect = function () {
      count++;
      return getBoundingClientRect.call(this);
    };
    await lab.waves(it, { speed: 0 }).ready;
    return count;
  });
  expect(measurements).toBeLessThan(3000);
});
