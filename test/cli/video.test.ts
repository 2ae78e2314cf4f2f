import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { ALL_FORMATS, BufferSource, Input } from 'mediabunny';
import { afterAll, expect, test, vi } from 'vitest';
import { launchTestBrowser } from '../../scripts/playwright.ts';
import { CLI, Sandbox, shaderOf } from './support.ts';

const box = new Sandbox();
afterAll(() => box.remove());

const photo = box.paint('photo.png', 96, 64, (u, v) => [(8 * u) % 1, (6 * v) % 1, 0.5]);
box.write('clock.shader', shaderOf('return float4(_Time.y / 2, i.uv.y > 0.5, 0.5, 1);'));

/** The middle of the pixels that differ from the photo, as a uv. */
function centreOfChange({ width, height, data }) {
  const changed = [...Array(width * height).keys()].filter((at) => Math.abs(data[4 * at] - photo.data[4 * at]) > 8);
  const mean = (part) => changed.reduce((sum, at) => sum + part(at) + 0.5, 0) / changed.length;
  return [mean((at) => at % width) / width, 1 - mean((at) => Math.floor(at / width)) / height];
}

test('ripples begin where and when a drop falls, and parts of a render match the whole', async () => {
  const common = 'render ripples --image photo.png --drop 0.3,0.65,0.15 --duration 0.5 --fps 10';
  await box.run(`${common} -o whole/%03d.png`);
  await box.run(`${common} --frames 3..4 -o part/###.png`);
  expect(readdirSync(box.path('whole'))).toEqual(['000.png', '001.png', '002.png', '003.png', '004.png']);
  expect(readdirSync(box.path('part'))).toEqual(['003.png', '004.png']);
  for (const name of ['003.png', '004.png'])
    expect(box.picture(`part/${name}`).data).toEqual(box.picture(`whole/${name}`).data);
  expect(box.picture('whole/001.png').data).toEqual(photo.data);
  const [u, v] = centreOfChange(box.picture('whole/003.png'));
  expect(Math.hypot(u - 0.3, v - 0.65)).toBeLessThan(0.04);
});

test('--drop also feeds a shader that samples _WaveTex', async () => {
  const body = 'return tex2D(_MainTex, i.uv + 0.2 * (tex2D(_WaveTex, i.uv).xy - 0.5));';
  box.write('own.shader', shaderOf(body, { declarations: 'sampler2D _MainTex, _WaveTex;' }));
  const [u, v] = centreOfChange(await box.render('own.shader', '--image photo.png --drop 0.7,0.3,1 --time 1.1'));
  expect(Math.hypot(u - 0.7, v - 0.3)).toBeLessThan(0.04);
});

test("an effect's options are set by name, on the screen or on a mesh", async () => {
  const still = '--image photo.png --set amplitude=0 --set ringAmplitude=0 --set highlights=0';
  expect((await box.render('waves', still)).data).toEqual(photo.data);
  expect((await box.render('waves', '--image photo.png')).data).not.toEqual(photo.data);
  const onQuad = await box.render('waves', `${still} --mesh quad --camera 0,0,-0.5`);
  expect(onQuad.data).not.toEqual(photo.data);
  expect(new Set(onQuad.data.filter((_, at) => at % 4 === 2))).toEqual(new Set([128]));
});

test.each(['mp4', 'webm'])('an %s file has its frames, and plays back the right colours', async (format) => {
  const { stderr } = await box.run(
    `render clock.shader --mesh screen --size 65x48 --time 0.5 --duration 1 --fps 8 -o clock.${format}`,
  );
  expect(stderr).toBe('');
  const bytes = readFileSync(box.path(`clock.${format}`));
  const track = await new Input({ source: new BufferSource(bytes), formats: ALL_FORMATS }).getPrimaryVideoTrack();
  expect([track.displayWidth, track.displayHeight, (await track.computePacketStats()).packetCount]).toEqual([
    64, 48, 8,
  ]);

  const browser = await launchTestBrowser();
  const page = await browser.newPage();
  const read = async (src) => {
    const video = Object.assign(document.createElement('video'), { src, muted: true, currentTime: 0.55 });
    await new Promise((onseeked, onerror) => Object.assign(video, { onseeked, onerror }));
    const context = new OffscreenCanvas(64, 48).getContext('2d');
    // The frame can come a little after the event.
    for (;;) {
      context.drawImage(video, 0, 0);
      const pixel = [...context.getImageData(32, 8, 1, 1).data];
      if (pixel[3] > 0) return pixel;
      await new Promise(requestAnimationFrame);
    }
  };
  const color = await page
    .evaluate(read, `data:video/${format};base64,${bytes.toString('base64')}`)
    .finally(() => browser.close());
  // Frame 4 shows the time 1.
  for (const [at, value] of [128, 255, 128].entries()) expect(Math.abs(color[at] - value)).toBeLessThan(7);
});

test.each(['SIGINT', 'SIGTERM'])('%s leaves no partial video', async (signal) => {
  box.write(`${signal}/.keep`, '');
  const args = `render clock.shader --mesh screen --size 64x64 --duration 9999 -o ${signal}/long.webm`.split(' ');
  const child = spawn(process.execPath, [CLI, ...args], { cwd: box.root });
  await vi.waitFor(() => expect(readdirSync(box.path(signal))).toHaveLength(2), 60_000);
  child.kill(signal);
  const [status] = await once(child, 'exit');
  expect(status).not.toBe(0);
  expect(readdirSync(box.path(signal))).toEqual(['.keep']);
});

test.each([
  ['--size 1x8 -o thin.webm', 'at least 2x2'],
  ['-o photo.png/frame.png', 'cannot make the folder photo.png'],
])('a video with %s is refused by its cause', async (flags, cause) => {
  expect((await box.run(`render clock.shader --duration 0.1 ${flags}`)).stderr).toContain(cause);
});
