// ripplelab/react, in StrictMode, with React's development build.
import { build } from 'esbuild';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { countCanvases, difference, pixelAt, shoot, usePages } from './harness.ts';

const site = usePages();
const soon = { timeout: 20_000 };

/** `source` defines `App`. `show(props)` then renders it. */
async function open(source) {
  const contents = `import { StrictMode, createRef, useEffect, useRef } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    import { Ripples, Sea, Transition, Waves, useRipples, useWaves } from 'ripplelab/react';
    ${source}
    const root = createRoot(document.getElementById('root'));
    window.show = (props) => flushSync(() => root.render(props && <StrictMode><App {...props} /></StrictMode>));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.', loader: 'jsx' },
    bundle: true,
    write: false,
    jsx: 'automatic',
    define: { 'process.env.NODE_ENV': '"development"' },
  });
  site.files['/app.js'] = outputFiles[0].text;
  const complaints = '<script>console.error = (message) => spy.errors.push(message)</script>';
  return site.open(`<div id="root"></div>${complaints}<script src="/app.js?${outputFiles[0].hash}"></script>`);
}

const liveContexts = (page) => page.evaluate('spy.contexts.filter((gl) => !gl.isContextLost()).length');

test('props are live options, the rest go to the element, and unmounting frees everything', async () => {
  const page = await open(`window.handle = createRef();
    const App = (props) => <Sea as="header" id="it" ref={handle} style={{ height: 99 }} speed={0} clarity={0} foam={0} choppiness={0} highlights={0} {...props}><b>Bay</b></Sea>;`);
  const colour = async () => pixelAt(await shoot(page), 200, 70);
  await page.evaluate('show({ deepColor: "red", shallowColor: [1, 0, 0] }); handle.current.ready');
  expect(await colour()).toEqual([255, 0, 0]);
  expect(await page.evaluate('[it.localName, it.getAttributeNames(), it.innerText]')).toEqual([
    'header',
    ['id', 'style'],
    'Bay',
  ]);

  await page.evaluate(
    'window.first = [handle.current, it.querySelector("canvas"), spy.contexts.length]; show({ deepColor: "blue", shallowColor: [0, 0, 1] })',
  );
  expect(await colour()).toEqual([0, 0, 255]);
  await page.evaluate('show({})');
  expect((await colour())[1]).toBeGreaterThan(60);
  expect(
    await page.evaluate(
      '[handle.current, it.querySelector("canvas"), spy.contexts.length].map((now, at) => now === first[at])',
    ),
  ).toEqual([true, true, true]);

  await page.evaluate('show(null)');
  expect([await liveContexts(page), await page.evaluate('spy.errors')]).toEqual([0, []]);
});

test("effects stack by nesting, and a ref's drop works from the parent's first effect", async () => {
  const page = await open(`function App() {
      const rings = useRef(null);
      const own = useRef(null);
      useEffect(() => { own.current.drop(50, 50); }, []);
      window.rings = rings;
      return <>
        <Waves src="/photo.png" alt="" speed={0} mask={[[0, 0], [1, 0], [1, 1]]}><Ripples stack ref={rings} /></Waves>
        <Ripples src="/photo.png" alt="" ref={own} />
      </>;
    }`);
  await page.evaluate('takeClock(); show({}); rings.current.ready');
  await expect.poll(() => page.evaluate('play(0); document.querySelectorAll("canvas").length'), soon).toBe(2);
  const waves = await shoot(page);
  await page.evaluate('rings.current.drop(40, 40); play(0)');
  const ring = difference(waves, await shoot(page), 8);
  expect(Math.hypot(ring.x - 50, ring.y - 50)).toBeLessThan(4);
  expect(
    await page.evaluate('[document.images.length, document.querySelectorAll("canvas").length, ...spy.errors]'),
  ).toEqual([2, 2]);
});

test('a hook follows an element that comes late and is replaced', async () => {
  const page = await open(`function App({ name }) {
      const element = useRef(null);
      useWaves(element);
      useRipples(element);
      return name ? <p key={name} id={name} ref={element} style={{ height: 99, background: 'url(/photo.png)' }} /> : null;
    }`);
  await page.evaluate('show({})');
  expect(await liveContexts(page)).toBe(0);
  for (const name of ['one', 'two']) {
    await page.evaluate(`show({ name: '${name}' })`);
    await expect
      .poll(
        () => page.evaluate('[...document.querySelectorAll("canvas")].map(({ parentNode }) => parentNode.id)'),
        soon,
      )
      .toEqual([name]);
  }
  expect(await page.evaluate('spy.errors')).toEqual([]);
});

test('<Transition> changes to each new src', async () => {
  const page = await open(
    'window.shown = []; const App = (props) => <Transition id="it" alt="" duration={0.1} onTransitioned={(src) => shown.push(src)} {...props} />;',
  );
  await page.evaluate('show({ src: "/photo.png" })');
  for (const src of ['/ghost.png', '/photo.png']) {
    await page.evaluate(`show({ src: '${src}' }); show({ src: '${src}', title: 'again' })`);
    await expect.poll(() => page.evaluate('[it.src, shown.at(-1)]'), soon).toEqual([site.origin + src, src]);
  }
  expect([await countCanvases(page), await page.evaluate('spy.errors')]).toEqual([0, []]);
});

test('a server renders the element alone', async () => {
  const { Ripples } = await import('../../dist/react.js');
  expect(renderToString(createElement(Ripples, { rain: 4, className: 'hero' }, 'Hello'))).toBe(
    '<div class="hero">Hello</div>',
  );
});

test('text that React renders bends', async () => {
  const page = await open(
    'window.handle = createRef(); const App = () => <Waves as="h1" id="it" speed={0} ref={handle}>Lake</Waves>;',
  );
  await page.evaluate('show({}); handle.current.ready');
  expect(await page.evaluate('[getComputedStyle(it).color, ...spy.warnings]')).toEqual(['rgba(0, 0, 0, 0)']);
});
