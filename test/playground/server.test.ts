import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { Sandbox, shaderOf } from '../cli/support.ts';
import { meta, PROJECT } from '../project/fixture.ts';
import { PATIENT, play } from './support.ts';

const box = new Sandbox();
box.write('private.txt', 'static float OUTSIDE;');
box.write('common/shared.cginc', 'static float SHARED;');
box.write('work/notes.txt', 'UNUSED');
box.write(
  'work/a.shader',
  shaderOf('return 1;', { declarations: '#include "../common/shared.cginc"\n#include "../private.txt"' }),
);
const server = await play(box.path('work/a.shader'));
const { host, port } = new URL(server.url);

afterAll(() => {
  server.stop();
  box.remove();
});

/** Unlike `fetch`, this sends the path and the headers exactly as given. */
async function get(path, headers = {}, method = 'GET') {
  const [response] = await once(request({ host: '127.0.0.1', port, path, headers, method }).end(), 'response');
  return response;
}

test.each([
  ['/', {}, 200],
  ['/', { host: `localhost:${port}` }, 200],
  ['/', { origin: `http://${host}` }, 200],
  ['/', { host: `site.example:${port}` }, 403],
  ['/project/events', { origin: 'http://site.example' }, 403],
  ['/project/events', { origin: 'http://127.0.0.1:1' }, 403],
  ['/../cli.js', {}, 404],
  ['/assets/%2e%2e/%2e%2e/cli.js', {}, 404],
  ['/%', {}, 404],
  ['/project/notes.txt', {}, 404],
  [box.path('private.txt'), {}, 404],
])('%s with %j gets %i', async (path, headers, status) => {
  expect((await get(path, headers)).destroy().statusCode).toBe(status);
});

test('nothing can be written', async () => {
  expect((await get('/', {}, 'PUT')).destroy().statusCode).toBe(405);
});

test('the page is sent the shader and its includes, and no other file or path', async () => {
  const events = await get('/project/events');
  const text = String((await once(events, 'data'))[0]);
  events.destroy();
  expect(text).toContain('SHARED');
  for (const secret of ['OUTSIDE', 'UNUSED', box.root]) expect(text).not.toContain(secret);
});

test('a port in use and a wrong file are named', async () => {
  expect((await box.run(`play --no-open --port ${port}`)).stderr).toContain(`port ${port}: address already in use`);
  expect((await box.run('play none.shader --no-open')).stderr).toContain('none.shader: no such file');
});

test('an include is followed when it comes late, and when its folder is replaced', async ({ onTestFinished }) => {
  box.write('late/lib/other.txt', '');
  box.write('late/a.shader', shaderOf('return 1;', { declarations: '#include "lib/tint.cginc"' }));
  const late = await play(box.path('late/a.shader'));
  onTestFinished(late.stop);
  const [events] = await once(request(`${late.url}project/events`).end(), 'response');
  let latest = '';
  events.on('data', (chunk) => (latest = String(chunk))).on('error', () => {});
  const arrives = (name) => {
    box.write('late/lib/tint.cginc', `static float ${name};`);
    return expect.poll(() => latest, PATIENT).toContain(name);
  };
  await arrives('CREATED');
  rmSync(box.path('late/lib'), { recursive: true });
  await expect.poll(() => latest, PATIENT).not.toContain('CREATED');
  await arrives('RESTORED');
  await arrives('EDITED');
});

test.each([
  ['the folder', 'Water', []],
  ['a material, where the folders have .meta files', 'Water/Materials/Water.mat', ['Materials', 'Shaders']],
])('a part of a project with no Assets above it opens from %s', async (_, given, described) => {
  const part = new Sandbox();
  for (const [path, text] of Object.entries(PROJECT)) part.write(path.replace('Assets/', 'Water/'), text);
  for (const [at, folder] of described.entries()) part.write(`Water/${folder}.meta`, meta(String(at).repeat(32)));
  part.paint('Water/Textures/ramp.png', 4, 4, () => [0, 0, 0]);
  const served = await play(part.path(given));
  const [events] = await once(request(`${served.url}project/events`).end(), 'response');
  const text = String((await once(events, 'data'))[0]);
  events.destroy();
  served.stop();
  const checked = await part.run(`check ${given} --materials`);
  part.remove();
  expect(text).toContain('ramp.png');
  expect(text).not.toContain('missing');
  expect(checked).toMatchObject({ status: 0, stderr: '' });
});
