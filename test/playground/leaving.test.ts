import { readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { shaderOf } from '../cli/support.ts';
import { meanDifference, middleOf, PATIENT, setUpPlayground, type Visit } from './support.ts';

const { box, open, image } = await setUpPlayground();
let visit: Visit;

box.paint('photo.png', 64, 48, () => [0.2, 0.4, 0.6]);
const PHOTO = readFileSync(box.path('photo.png'));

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
  visit = await open();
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
    expect(await visit.snippet(kind)).not.toContain('</script>');
    const note = await visit.page.getByRole('note').textContent();
    expect(note.includes('_WaveTex stays still')).toBe(kind === 'Web page');
  }
});

test('a broken shader leaves only as its file, whatever was on the stage before', async () => {
  const broken = shaderOf('return nothing;');
  visit = await open('#/editor');
  await visit.shows('Playground/Lagoon');
  await visit.drop({ 'broken.shader': broken });
  await visit.page.getByText('Nothing can be drawn').waitFor();
  await visit.button('Export').click();
  await visit.page.getByText('only its file can be saved').waitFor();
  expect(await visit.page.locator('dialog .offers button').allTextContents()).toEqual(['Save .shader']);
  expect(String((await visit.download('Save .shader')).bytes)).toBe(broken);
});

test('a file that is not UTF-8 leaves as the same bytes, or once edited with a warning', async () => {
  const gbk = Buffer.concat([
    Buffer.from('// '),
    Buffer.from([0xcb, 0xae, 0xc3, 0xe6, 13, 10]),
    Buffer.from(shaderOf('return 1;')),
  ]);
  visit = await open();
  await visit.drop({ 'gbk.shader': gbk });
  await visit.button('Export').click();
  expect((await visit.download('Save .shader')).bytes).toEqual(gbk);
  await visit.button('Close').click();
  await visit.page.locator('.cm-content').first().press('Space');
  await visit.button('Export').click();
  await visit.page.getByText('was not UTF-8').waitFor();
});

test('a link carries small textures and the view, and names what it leaves out', async () => {
  const properties = '_A ("A", 2D) = "white" {} _Noise ("B", 2D) = "black" {}';
  const body = 'return float4(tex2D(_A, i.uv).rg, tex2D(_Noise, i.uv).b + _Time.y / 4 + i.normal.x / 4, 1);';
  visit = await open();
  await visit.drop({ 'two.shader': shaderOf(body, { properties, declarations: 'sampler2D _A, _Noise;' }) });
  await visit.drop(
    image('small.png', 16, 16, (u, v) => [u, v, 0]),
    '[aria-label="Choose a file for A"]',
  );
  await visit.drop(
    image('large.png', 512, 512, () => [Math.random(), Math.random(), 0]),
    '[aria-label="Choose a file for B"]',
  );
  await visit.page.getByRole('option', { name: 'large.png' }).waitFor({ state: 'attached' });
  await visit.field('Time').fill('2');
  await visit.page.locator('.viewport canvas').press('Shift+ArrowLeft');
  await visit.button('Reset view').waitFor();
  const seen = await visit.picture();

  const guest = await open(await visit.link(), { reducedMotion: 'no-preference' });
  await guest.notice('large.png');
  await expect.poll(async () => meanDifference(await guest.picture(), seen), PATIENT).toBeLessThan(0.05);
});

test('a designer drops a photo, tunes an effect, and leaves with code and a video, which can be dropped in turn', async () => {
  visit = await open();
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
