import { expect, test } from 'vitest';
import { ENGINE, IS_CHROMIUM } from './browsers/index.ts';
import { countCanvases, difference, framesRequested, pixelAt, shoot, usePages } from './harness.ts';
import { PICTURES } from './pictures.ts';

const site = usePages();

/** For what only Chromium's protocol can set up or count. */
const inChromium = test.runIf(IS_CHROMIUM);

const PHOTO = '<img id="it" src="/photo.png" style="width:150px;height:100px">';

/** Starts an effect as `water`, and gives the message that `ready` rejects with, if any. */
function start(page, name, options = {}) {
  return page.evaluate(
    ([name, options]) => {
      window.water = lab[name](it, options);
      return water.ready.catch(({ message }) => message);
    },
    [name, options],
  );
}

test('calm water asks for no frames, whatever happens around it', async () => {
  const page = await site.open(`${PHOTO}<p style="height:900px">`, { fresh: true });
  await start(page, 'ripples');
  await page.mouse.move(50, 50);
  await page.evaluate('scrollBy(0, 20)');
  await page.setViewportSize({ width: 300, height: 200 });
  await page.evaluate(() => nextFrames());
  expect(await page.evaluate(() => [spy.frames, spy.draws])).toEqual([0, 0]);
});

const INTERRUPTIONS = {
  'off the screen': [() => scrollTo(0, 500), () => scrollTo(0, 0)],
  paused: [() => water.pause(), () => water.resume()],
  'in a hidden tab': [true, false].map(
    (value) =>
      `Object.defineProperty(document, 'hidden', { value: ${value}, configurable: true }); document.dispatchEvent(new Event('visibilitychange'))`,
  ),
};

test.each(Object.entries(INTERRUPTIONS))('no frames are asked for while %s', async (_, [leave, comeBack]) => {
  const page = await site.open(`${PHOTO}<p style="height:900px">`);
  await start(page, 'ripples', { rain: 20 });
  expect(await framesRequested(page)).toBeGreaterThan(3);
  await page.evaluate(leave);
  expect(await framesRequested(page)).toBe(0);
  await page.evaluate(comeBack);
  expect(await framesRequested(page)).toBeGreaterThan(3);
});

inChromium.each([
  ['reflection', {}],
  ['ripples', { rain: 50 }],
  ['waves', {}],
  ['sea', {}],
  ['sprite', { columns: 3 }],
])('with reduced motion, %s does not move by itself', async (name, options) => {
  const page = await site.open(PHOTO, { reducedMotion: 'reduce', fresh: true });
  await start(page, name, options);
  expect(await framesRequested(page)).toBe(0);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  expect(await framesRequested(page)).toBeGreaterThan(3);
});

inChromium('an effect plays under reduced motion once it is told to', async () => {
  const page = await site.open(PHOTO, { reducedMotion: 'reduce' });
  await start(page, 'waves');
  await page.evaluate('water.set({ reducedMotion: false })');
  expect(await framesRequested(page)).toBeGreaterThan(3);
});

test('a paused effect holds its frame, and still shows new options', async () => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  await start(page, 'waves');
  await page.evaluate(() => water.pause());
  const held = await shoot(page);
  expect(difference(original, held, 8).count).toBeGreaterThan(1000);
  expect(difference(held, await shoot(page)).count).toBe(0);
  await page.evaluate(() => water.set({ amplitude: 0, ringAmplitude: 0 }));
  expect(difference(original, await shoot(page), 8).count).toBe(0);
});

test('a playing video ripples and keeps playing', async () => {
  const page = await site.open('<video id="it" muted style="width:200px"></video>');
  await page.evaluate(() => {
    const feed = document.createElement('canvas').getContext('2d');
    window.shade = '#800000';
    setInterval(() => {
      feed.fillStyle = shade;
      feed.fillRect(0, 0, 300, 150);
    }, 20);
    it.srcObject = feed.canvas.captureStream();
    it.play();
  });
  await start(page, 'ripples', { highlights: 4 });
  await page.evaluate(() => setInterval(() => water.drop(40, 40), 100));
  const brightest = (picture) => Math.max(...Array.from({ length: 80 }, (_, x) => pixelAt(picture, x + 10, 45)[2]));
  await expect.poll(async () => brightest(await shoot(page)), { timeout: 20_000 }).toBeGreaterThan(60);
  await page.evaluate('shade = "#008000"');
  await expect.poll(async () => pixelAt(await shoot(page), 200, 100)[0], { timeout: 20_000 }).toBeLessThan(60);
  expect(await page.evaluate(() => [it.paused, document.querySelectorAll('canvas').length])).toEqual([false, 1]);
});

test('an image that loads late moves nothing, and then ripples', async () => {
  const page = await site.open('<img id="it" width="150" height="100"><p id="after">Text</p>', { fresh: true });
  let release: (value?: unknown) => void;
  const held = new Promise((resolve) => {
    release = resolve;
  });
  site.files['/late.png'] = held.then(() => PICTURES['/photo.png']);
  await page.evaluate('it.src = "/late.png"');
  const layout = () => page.evaluate(() => [after.offsetTop, document.querySelectorAll('canvas').length]);
  const [top] = await layout();
  await page.evaluate('window.water = lab.waves(it); nextFrames()');
  expect(await layout()).toEqual([top, 0]);
  release();
  await page.evaluate('water.ready');
  expect(await layout()).toEqual([top, 1]);
});

const REMOTE = {
  'an image': (url) => `<img id="it" src="${url}">`,
  'a background': (url) => `<div id="it" style="height:99px;background:url(${url})"></div>`,
};

for (const [subject, html] of Object.entries(REMOTE)) {
  test(`${subject} from another origin without CORS stays, with one error that gives the cure`, async () => {
    const page = await site.open(html(`${site.otherOrigin}/photo.png`));
    const original = await shoot(page);
    expect(await start(page, 'ripples')).toMatch(/photo\.png.*cross-origin.*Access-Control-Allow-Origin/);
    await page.mouse.click(50, 50);
    await page.setViewportSize({ width: 300, height: 240 });
    await page.setViewportSize({ width: 320, height: 240 });
    expect(difference(original, await shoot(page)).count).toBe(0);
    expect(await framesRequested(page)).toBe(0);
    expect(await page.evaluate(() => spy.errors)).toEqual([]);
  });

  test(`${subject} from another origin with CORS needs no attribute`, async () => {
    const page = await site.open(html(`${site.otherOrigin}/photo.png?cors`));
    const original = await shoot(page);
    expect(await start(page, 'waves')).toBeUndefined();
    expect(difference(original, await shoot(page), 8).count).toBeGreaterThan(500);
  });

  test(`${subject} works when the cache holds a copy that came without CORS`, async () => {
    expect(
      await start(await site.open(html(`${site.otherOrigin}/photo.png?s3=${subject.length}`)), 'waves'),
    ).toBeUndefined();
  });

  test(`${subject} that is missing is named`, async () => {
    expect(await start(await site.open(html('/lost.png')), 'ripples')).toMatch(/lost\.png.*missing/);
  });
}

test('with no WebGL2, the original stays and the caller is told', async () => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  await page.evaluate('HTMLCanvasElement.prototype.getContext = () => null; 0');
  expect(await start(page, 'ripples')).toMatch(/WebGL2 is not available/);
  await page.evaluate(() => {
    water.drop(5, 5);
    water.set({ rain: 5 });
    water.resume();
  });
  expect(difference(original, await shoot(page)).count).toBe(0);
  await page.evaluate(() => water.destroy());
  expect(await page.evaluate(() => [spy.frames, ...spy.errors])).toEqual([0]);
});

test.each([
  ['lab.ripples(null)', /"element" must be an HTML element, not null/],
  ['lab.waves(".lost")', /"element" must be a selector that finds an HTML element, not ".lost"/],
  ['lab.waves(document.images)', /takes one element.*for \(const element of list\) waves\(element\)/],
  ['lab.ripples([it])', /takes one element/],
  ['lab.ripples(it, { dropRadius: 9 })', /"dropRadius" is an option of jquery.ripples. Write "radius"/],
  ['lab.ripples(it).set({ perturbance: 0.1 })', /Write "refraction"/],
  ['lab.waves(it, { mask: [[0, 0], [1, 1]] })', /"mask" must be a picture, a polygon of three or more/],
  ['lab.ripples(it, { horizon: "high" })', /"horizon" must be null or a number from 0 to 4/],
  ['lab.ripples(it, { capture: true })', /"capture" must be `content` from 'ripplelab.content'/],
  ['lab.transition(it)', /"next" must be a URL or an image/],
  ['lab.sea(it, { deepColor: "var(--undefined)" })', /"deepColor" must be a colour/],
  ['lab.ripples(it, 3)', /"options" must be an object/],
  ['lab.ripples(it, { sped: 2 })', /unknown option "sped".*speed/],
  ['lab.ripples(it, { rain: NaN })', /"rain" must be a number from 0 to 600, not NaN/],
  ['lab.ripples(it).set({ radius: "9" })', /"radius" must be a number/],
  ['lab.ripples(it).drop(1)', /"y" must be a number/],
  ['lab.sea(it, { deepColor: "bleu" })', /"deepColor" must be a colour/],
  ['lab.sea(it, { deepColor: [0, 80, 200] })', /"deepColor" must be a colour/],
  ['lab.emitters(it, { emitters: Array(17).fill({ x: 0, y: 0 }) })', /"emitters" must be a list of up to 16/],
  ['lab.sprite(it, { rows: 0 })', /"rows" must be a whole number from 1/],
  ['lab.shader(it, "Shader {}")', /"shader" must be a compiled shader/],
  ['lab.shader(it, { version: 1 })', /"shader" must be a compiled shader/],
  ['lab.shader(it, { version: 99 })', /format version 99/],
])('%s names the wrong argument', async (call, message) => {
  await expect((await site.open(PHOTO)).evaluate(call)).rejects.toThrow(message);
});

inChromium('200 rounds of create and destroy leave no listener, texture or context', async () => {
  const page = await site.open(PHOTO);
  const session = await page.context().newCDPSession(page);
  async function listeners() {
    let total = 0;
    for (const expression of ['window', 'document', 'it']) {
      const { result } = await session.send('Runtime.evaluate', { expression });
      total += (await session.send('DOMDebugger.getEventListeners', { objectId: result.objectId })).listeners.length;
    }
    return total;
  }
  const before = await listeners();
  const left = await page.evaluate(async () => {
    for (let round = 0; round < 200; round++) {
      const water = lab.ripples(it, { rain: 9 });
      if (round % 20 === 0) await water.ready;
      water.destroy();
    }
    const contexts = spy.contexts.filter((gl) => !gl.isContextLost()).length;
    return {
      drew: spy.draws > 0,
      contexts,
      objects: Object.values(spy.live).map(({ size }) => size),
      errors: spy.errors,
    };
  });
  expect(left).toEqual({ drew: true, contexts: 0, objects: [0, 0, 0], errors: [] });
  expect(await listeners()).toBe(before);
  expect(await framesRequested(page)).toBe(0);
});

test('a second effect on an element replaces the first', async () => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  await start(page, 'waves');
  await start(page, 'ripples');
  expect(difference(original, await shoot(page)).count).toBe(0);
});

test('30 elements ripple at once on five contexts, each with its own picture', async () => {
  const cells = Array.from(
    { length: 30 },
    (_, i) => `<div style="height:${40 - (i % 3) * 4}px;background:linear-gradient(rgb(${i * 8} 90 90),#444)"></div>`,
  );
  const page = await site.open(
    `<main style="display:grid;grid-template-columns:repeat(6,50px)">${cells.join('')}</main>`,
  );
  const original = await shoot(page);
  await page.evaluate(async () => {
    takeClock();
    window.all = [...document.querySelectorAll('div')].map((cell) =>
      lab.ripples(cell, { caustics: 0, highlights: 0, refraction: 0 }),
    );
    await Promise.all(all.map(({ ready }) => ready));
    for (const water of all) water.drop(25, 16);
    play(0);
  });
  expect(difference(original, await shoot(page), 3).count).toBe(0);
  await page.evaluate(() => {
    for (const water of all) water.set({ caustics: 4 });
    play(0);
  });
  const rippling = await shoot(page);
  for (let i = 0; i < 30; i++) {
    const [x, y] = [35 + (i % 6) * 50, 26 + Math.floor(i / 6) * 40];
    expect(pixelAt(rippling, x, y)[1] - pixelAt(original, x, y)[1]).toBeGreaterThan(20);
  }
  expect(await page.evaluate(() => spy.contexts.map((gl) => gl.isContextLost()))).toEqual(Array(5).fill(false));
});

test.each([
  ['ripples', { rain: 60 }],
  ['distort', {}],
])('while the context is lost the original shows, and then %s resumes', async (name, options) => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  const disturbed = async () => difference(original, await shoot(page), 8).count;
  await start(page, name, options);
  await expect.poll(disturbed).toBeGreaterThan(200);
  await page.evaluate(() => {
    window.control = spy.contexts[0].getExtension('WEBGL_lose_context');
    control.loseContext();
  });
  expect(await framesRequested(page)).toBe(0);
  expect(difference(original, await shoot(page)).count).toBe(0);
  await page.evaluate(() => control.restoreContext());
  await expect.poll(disturbed, { timeout: 20_000 }).toBeGreaterThan(200);
  expect(await page.evaluate(() => spy.errors)).toEqual([]);
});

test('the lamp follows the pointer, and asks for no frames while it rests', async () => {
  const page = await site.open('<div id="it" style="height:200px;background:#aaa"></div>');
  await start(page, 'lit');
  for (const [near, far] of [
    [40, 280],
    [280, 40],
  ]) {
    await page.mouse.move(near, 50);
    const picture = await shoot(page);
    expect(pixelAt(picture, near, 50)[0]).toBeGreaterThan(pixelAt(picture, far, 50)[0] + 60);
    expect(pixelAt(picture, near, 50)[0]).toBeGreaterThan(pixelAt(picture, near, 190)[0] + 30);
  }
  // As when the page loads or scrolls beneath a pointer that has not moved.
  const resting = await shoot(page);
  await page.evaluate(() => it.dispatchEvent(new PointerEvent('pointerenter', { clientX: 40, clientY: 50 })));
  expect(difference(resting, await shoot(page), 8).count).toBe(0);
  expect(await framesRequested(page)).toBe(0);
});

test.each([
  '<img id="it" src="/sheet.png" width="99" height="99">',
  '<div id="it" style="width:99px;height:99px;background:url(/sheet.png)"></div>',
])('a sprite plays row by row: %s', async (html) => {
  const page = await site.open(html);
  await page.evaluate('takeClock()');
  await start(page, 'sprite', { columns: 3, rows: 2, frames: 5, fps: 2 });
  for (const color of [
    [0, 0],
    [100, 0],
    [200, 0],
    [0, 200],
    [100, 200],
    [0, 0],
  ]) {
    const picture = await shoot(page);
    expect([pixelAt(picture, 10, 10), pixelAt(picture, 108, 108)]).toEqual([
      [...color, 50],
      [...color, 50],
    ]);
    await page.evaluate('play(0.5)');
  }
});

test('a sprite keeps hard pixels and its background colour', async () => {
  const styles = 'width:240px;height:80px;image-rendering:pixelated;background:gold url(/ghost.png) 0 0/100% 100%';
  const page = await site.open(`<div id="it" style="${styles}"></div>`);
  const original = await shoot(page);
  await start(page, 'sprite');
  expect(difference(original, await shoot(page), 3).count).toBe(0);
});

test('a sprite sheet may be longer than any texture', async () => {
  const page = await site.open('<img id="it" src="/strip.png" width="99" height="99">');
  await start(page, 'sprite', { columns: 2, speed: 0 });
  expect(pixelAt(await shoot(page), 100, 50)).toEqual([200, 0, 100]);
});

test('an effect shows on an animated background, and follows it', async () => {
  const styles = 'height:200px;background:url(/large.png);animation:pan 9s infinite';
  const page = await site.open(
    `<style>@keyframes pan{to{background-position:900px}}</style><p id="it" style="${styles}">`,
  );
  await start(page, 'waves', { amplitude: 0, ringAmplitude: 0 });
  expect(await countCanvases(page)).toBe(1);
  await page.evaluate('it.style.animationPlayState = "paused"');
  async function gap() {
    const ours = await shoot(page);
    await page.evaluate('document.querySelector("canvas").style.visibility = "hidden"');
    const theirs = await shoot(page);
    await page.evaluate('document.querySelector("canvas").style.visibility = ""');
    return difference(ours, theirs, 24).count;
  }
  await expect.poll(gap, { timeout: 20_000 }).toBeLessThan(500);
});

// WebKitGTK cannot play a stream that has a text track.
test.skipIf(ENGINE === 'webkit')("a video's captions stay over the effect", async () => {
  const page = await site.open('<video id="it" muted style="width:300px"></video>');
  await page.evaluate(() => {
    const feed = document.createElement('canvas').getContext('2d');
    setInterval(() => feed.fillRect(0, 0, 300, 150), 20);
    it.srcObject = feed.canvas.captureStream();
    const track = it.addTextTrack('captions');
    track.mode = 'showing';
    track.addCue(new VTTCue(0, 999, '█████████'));
    return it.play();
  });
  await start(page, 'waves', { highlights: 0 });
  const brightest = (picture) => Math.max(...Array.from({ length: 40 }, (_, y) => pixelAt(picture, 160, 118 + y)[0]));
  await expect.poll(async () => brightest(await shoot(page)), { timeout: 20_000 }).toBeGreaterThan(150);
});

const BACKGROUND = '<div id="it" style="width:150px;height:100px;background:url(/photo.png)"></div>';

const LATE_ARRIVALS = {
  hidden: ['it.hidden = true', 'subject.hidden = false'],
  'not in the document': ['it.remove()', 'document.body.append(subject)'],
  'of no height': ['it.style.height = 0', 'subject.style.height = "100px"'],
};

for (const [kind, html] of Object.entries({ image: PHOTO, background: BACKGROUND })) {
  test.each(Object.entries(LATE_ARRIVALS))(
    `an effect starts on the ${kind} that was %s`,
    async (_, [leave, arrive]) => {
      const page = await site.open(html);
      const original = await shoot(page);
      await page.evaluate(`window.subject = it; ${leave}; lab.waves(subject).ready`);
      await page.evaluate(`nextFrames().then(() => { ${arrive}; })`);
      await expect
        .poll(async () => difference(original, await shoot(page), 8).count, { timeout: 20_000 })
        .toBeGreaterThan(1000);
      expect(await page.evaluate(() => spy.errors)).toEqual([]);
    },
  );
}

test('an element that is larger than any texture is still covered', async () => {
  const page = await site.open(
    '<div id="it" style="width:40px;height:20000px;background:linear-gradient(red,blue)"></div>',
  );
  await page.evaluate('scrollTo(0, 15000)');
  const original = await shoot(page);
  await start(page, 'waves', { amplitude: 0, ringAmplitude: 0 });
  expect(await page.evaluate(() => document.querySelector('canvas').height)).toBeLessThan(20000);
  expect(difference(original, await shoot(page), 8).count).toBe(0);
});

test('a resting effect follows a transition', async () => {
  const page = await site.open(`<style>img{transition:.2s}img:hover{translate:50px;opacity:.5}</style>${PHOTO}`);
  await start(page, 'waves', { amplitude: 0, ringAmplitude: 0, speed: 0 });
  await page.mouse.move(100, 50);
  await expect.poll(() => page.evaluate('getComputedStyle(it).opacity'), { timeout: 20_000 }).toBe('0.5');
  const followed = await shoot(page);
  await page.evaluate('water.destroy()');
  expect(difference(followed, await shoot(page), 8).count).toBe(0);
});

test('a map that fails to load is reported once, and later options still count', async () => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  await start(page, 'distort', { amplitude: 0.1 });
  await page.evaluate(() => water.set({ map: '/lost.png' }));
  await expect.poll(() => page.evaluate('spy.errors.length'), { timeout: 20_000 }).toBe(1);
  expect(difference(original, await shoot(page), 8).count).toBeGreaterThan(1000);
  await page.evaluate(() => water.set({ amplitude: 0 }));
  expect(difference(original, await shoot(page), 8).count).toBe(0);
  expect(await page.evaluate(() => spy.errors)).toEqual([expect.stringContaining('lost.png')]);
});

inChromium("a resting effect follows a hovered ancestor and the user's colour scheme", async () => {
  const styles = 'p:hover img{opacity:.3}@media(prefers-color-scheme:dark){img{filter:invert(1)}}';
  const page = await site.open(`<style>${styles}</style><p>${PHOTO}</p>`, { fresh: true });
  await start(page, 'waves', { amplitude: 0, ringAmplitude: 0, speed: 0 });
  await page.mouse.move(250, 60);
  await expect
    .poll(() => page.evaluate(() => document.querySelector('canvas').style.opacity), { timeout: 20_000 })
    .toBe('0.3');
  await page.emulateMedia({ colorScheme: 'dark' });
  const followed = await shoot(page);
  await page.evaluate('water.destroy()');
  expect(difference(followed, await shoot(page), 8).count).toBe(0);
});
