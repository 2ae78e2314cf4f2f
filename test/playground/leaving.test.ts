import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { build } from 'esbuild';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { PNG } from 'pngjs';
import { afterAll, afterEach, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/playwright.ts';
import { Sandbox, shaderOf } from '../cli/support.ts';
import { middleOf, PATIENT, play, Visit } from './support.ts';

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

box.paint('photo.png', 64, 48, () => [0.2, 0.4, 0.6]);
const PHOTO = readFileSync(box.path('photo.png'));

/** Bundles a snippet against the built package, runs it in a page that has an image, and gives the middle's colour. */
async function expectToShow(snippet, isRight) {
  const bundle = await build({
    stdin: { contents: snippet, resolveDir: resolve('.') },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const pasted = await Visit.open(browser, 'about:blank', { viewport: { width: 64, height: 48 } });
  const image = snippet.includes('THREE') ? '' : `<img src="data:image/png;base64,${PHOTO.toString('base64')}">`;
  await pasted.page.setContent(`<body style="margin: 0; height: 48px; background: #000">${image}`);
  await pasted.page.addScriptTag({ type: 'module', content: bundle.outputFiles[0].text });
  await pasted.page.mouse.click(32, 24);
  await expect
    .poll(async () => (pasted.faults.length > 0 ? pasted.faults : isRight(await pasted.color('body'))), PATIENT)
    .toBe(true);
  await pasted.page.context().close();
}

const near = (expected) => (color) => color.every((value, at) => Math.abs(value - expected[at]) <= 4);

async function frameCount(bytes) {
  const track = await new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS }).getPrimaryVideoTrack();
  return (await track.computePacketStats()).packetCount;
}

test('a shader leaves as a picture, a video, a file and snippets, with its values', async () => {
  const source = shaderOf(
    'return float4(_Level, tex2D(_MainTex, i.uv).b, tex2D(_Other, i.uv).r, 1 + tex2D(_WaveTex, i.uv).r);',
    {
      properties:
        '_Level ("</script> `level`", Float) = 0 _MainTex ("", 2D) = "white" {} _Other ("Other", 2D) = "black" {}',
      declarations: 'float _Level; sampler2D _MainTex, _Other, _WaveTex;',
    },
  );
  const color = [204, 153, 51];
  visit = await Visit.open(browser, server.url);
  await visit.drop({ 'mine.shader': source });
  await visit.button('Screen').click();
  await visit.page.getByRole('spinbutton').first().fill('0.8');
  await visit.drop({ 'photo.png': PHOTO });
  await visit.notice('photo.png');
  await visit.drop({ 'photo.png': PHOTO }, '[aria-label="Choose a file for Other"]');
  await expect.poll(() => visit.color(), PATIENT).toEqual(color);

  await visit.button('Export').click();
  const picture = PNG.sync.read((await visit.download('Save PNG')).bytes);
  expect([picture.width, picture.height, ...middleOf(picture)]).toEqual([64, 48, ...color]);
  expect(await visit.download('Save .shader')).toEqual({ name: 'mine.shader', bytes: Buffer.from(source) });
  await visit.field('Length').selectOption('1 s');
  expect(await frameCount((await visit.download('Save video')).bytes)).toBe(30);
  for (const kind of ['Web page', 'three.js']) {
    const snippet = await visit.snippet(kind);
    expect(snippet).not.toContain('</script>');
    const note = await visit.page.getByRole('note').textContent();
    expect(note.includes('_WaveTex stays still')).toBe(kind === 'Web page');
    await expectToShow(snippet, near(color));
  }
});

test('the dialog says what a snippet lacks, and both snippets of the pool run', async () => {
  visit = await Visit.open(browser, `${server.url}#/editor`);
  await visit.shows('Playground/Lagoon');
  await visit.button('Export').click();
  const note = () => visit.page.getByRole('note').textContent();
  expect(await note()).toContain('take the place of the pool');
  // Shallow water over the floor is green, and with nothing beneath it would be deep blue.
  await expectToShow(await visit.snippet('three.js'), ([, green]) => green > 120);
  await expectToShow(await visit.snippet('Web page'), ([red, , blue]) => blue > red);
  expect(await note()).toContain('A page has no _CameraDepthTexture');
});

test('a designer drops a photo, tunes an effect, and leaves with code and a video, which can be dropped in turn', async () => {
  visit = await Visit.open(browser, server.url);
  await visit.drop({ 'photo.png': PHOTO });
  await visit.shows('Ripples');
  await expect.poll(() => visit.color(), PATIENT).toEqual([51, 102, 153]);
  await visit.field('Refraction value').fill('2.5');
  await visit.page.reload();
  expect(await visit.field('Refraction value').inputValue()).toBe('2.5');

  await visit.button('Export').click();
  expect(await visit.snippet('Web page')).toContain('refraction: 2.5');
  await visit.field('Length').selectOption('1 s');
  await visit.field('Format').selectOption('WEBM');
  const video = await visit.download('Save video');
  expect([video.name, await frameCount(video.bytes)]).toEqual(['ripples.webm', 30]);
  await visit.button('Close').click();

  await visit.drop({ [video.name]: video.bytes });
  await visit.page.locator('.viewport video').waitFor();
  await visit.button('Open the shader in the editor').click();
  expect(await visit.page.getByRole('spinbutton', { name: /^Refraction/ }).inputValue()).toBe('2.5');
  await expect.poll(async () => (await visit.color())[2], PATIENT).toBeGreaterThan(100);
});

test("every effect's snippets run as pasted", { timeout: 300_000 }, async () => {
  visit = await Visit.open(browser, server.url, { viewport: { width: 760, height: 420 } });
  await visit.drop({ 'photo.png': PHOTO });
  for (const name of ['Ripples', 'Waves', 'Emitters', 'Distort', 'Sea', 'Lit', 'Sprite']) {
    await visit.page.getByRole('navigation', { name: 'Effects' }).getByText(name).click();
    await visit.shows(name);
    // Each option is set, so that the snippet must know which of them three.js takes.
    await visit.page.locator('.inspector').evaluate((inspector) => {
      for (const input of inspector.querySelectorAll('input, select')) {
        for (const type of ['input', 'change']) input.dispatchEvent(new Event(type));
      }
    });
    await visit.button('Export').click();
    for (const kind of ['Web page', 'three.js'])
      await expectToShow(await visit.snippet(kind), ([red, , blue]) => blue > red);
    await visit.button('Close').click();
  }
});
