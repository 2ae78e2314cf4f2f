import { renameSync } from 'node:fs';
import { expect, test } from 'vitest';
import { shaderOf } from '../cli/support.ts';
import { writeProject } from '../project/fixture.ts';
import { play, setUpPlayground } from './support.ts';

const { box, open } = await setUpPlayground();

test('a file that was saved again on disk leaves as its new bytes', async ({ onTestFinished }) => {
  // The comment is 水波 in GBK.
  const fileOf = (grey) => Buffer.from(`// \xcb\xae\xb2\xa8\r\n${shaderOf(`return ${grey};`)}`, 'latin1');
  box.write('gbk.shader', fileOf(0.2));
  const server = await play(box.path('gbk.shader'));
  onTestFinished(server.stop);
  const visit = await open(server.url);
  await visit.becomes([51, 51, 51]);
  box.write('gbk.shader', fileOf(0.4));
  await visit.becomes([102, 102, 102]);
  await visit.button('Export').click();
  expect((await visit.download('Save .shader')).bytes).toEqual(fileOf(0.4));
});

test('a warning of a missing file goes when the file is back', async ({ onTestFinished }) => {
  writeProject(box);
  const server = await play(box.path('Assets/Materials/Water.mat'));
  onTestFinished(server.stop);
  const visit = await open(server.url);
  await visit.shows('Test');
  const [there, away] = ['Tinted.shader', 'Tinted.bak'].map((name) => box.path(`Assets/Shaders/${name}`));
  renameSync(there, away);
  await visit.notice('the shader is missing');
  renameSync(away, there);
  await visit.page.locator('.notice').waitFor({ state: 'detached' });
});
