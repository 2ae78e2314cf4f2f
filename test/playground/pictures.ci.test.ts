// A dropped photo shows, or the notice says why it may not.
import { test } from 'vitest';
import { shaderOf } from '../cli/support.ts';
import { setUpPlayground } from './support.ts';

const { open, image } = await setUpPlayground();

const RED = image('red.png', 4, 4, () => [0.8, 0, 0]);
const GREEN = image('green.png', 4, 4, () => [0, 0.6, 0]);

async function start(body, slots, state = '') {
  const properties = slots.map((name) => `${name} ("${name}", 2D) = "white" {}`).join(' ');
  const visit = await open('#/editor');
  await visit.drop({ 'a.shader': shaderOf(body, { properties, state, declarations: `sampler2D ${slots};` }) });
  await visit.shows('Test');
  await visit.button('Screen').click();
  return visit;
}

test.each([
  ['_Albedo', ['_MainTex', '_Albedo'], 'return tex2D(_Albedo, i.uv);'],
  ['_MainTex', ['_ColorTex', '_MainTex'], 'return tex2D(_MainTex, i.uv) * tex2D(_ColorTex, i.uv).a;'],
])('it replaces %s among %j', async (main, slots, body) => {
  const visit = await start(body, slots);
  await visit.drop(RED, `[title="Choose a file for ${main}"]`);
  await visit.becomes([204, 0, 0]);
  await visit.drop(GREEN);
  await visit.becomes([0, 153, 0]);
});

test('it is refused if the main texture is never read, and said to be behind a shader that blends', async () => {
  const opaque = await start('return 0.2;', ['_MainTex']);
  await opaque.drop(GREEN);
  await opaque.notice('would hide green.png');

  const blended = await start('return tex2D(_Surface, i.uv);', ['_Surface'], 'Blend SrcAlpha OneMinusSrcAlpha');
  await blended.drop(GREEN);
  await blended.notice('green.png, behind the shader');
});

test('one that is dropped with an include is used too', async () => {
  const visit = await start('return tex2D(_MainTex, i.uv);', ['_MainTex']);
  await visit.drop({ ...GREEN, 'Waves.cginc': 'static float WAVES;' });
  await visit.notice('Waves.cginc');
  await visit.becomes([0, 153, 0]);
});
