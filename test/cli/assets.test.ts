import { afterAll, expect, test } from 'vitest';
import { materialColor, writeProject } from '../project/fixture.ts';
import { squareModel } from './model.ts';
import { Sandbox, shaderOf, worstError } from './support.ts';

const box = new Sandbox();
afterAll(() => box.remove());
writeProject(box);

test('a material is drawn with its shader, values, texture and keywords', async () => {
  const picture = await box.render('Assets/Materials/Water.mat', '--mesh screen --size 8x16');
  expect(worstError(picture, materialColor)).toBeLessThanOrEqual(1);
});

test('a texture on a glTF model is the right way up', async () => {
  box.write('square.glb', squareModel());
  // From this far, the square just fills a 60° view.
  const picture = await box.render('Assets/Materials/Water.mat', '--mesh square.glb --size 16x16 --camera 0,0,-0.866');
  expect(worstError(picture, materialColor)).toBeLessThanOrEqual(1);
});

test('TGA files, cube maps and 3D textures are read', async () => {
  // Two pixels of blue, green and red, with the bottom row first.
  box.write('two.tga', Buffer.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 2, 0, 24, 0, 0, 0, 51, 0, 0, 204]));
  box.paint('strip.png', 12, 2, (u) => [Math.floor(6 * u) / 5, 0, 0]);
  const body = `return float4(tex2D(_Flat, i.uv).r, texCUBE(_Cube, i.uv.y < 0.5 ? float3(-1, 0, 0) : float3(0, 0, 1)).r,
    tex3D(_Volume, float3(0.5, 0.5, 3.5 / 6)).r, 1);`;
  box.write('kinds.shader', shaderOf(body, { declarations: 'sampler2D _Flat; samplerCUBE _Cube; sampler3D _Volume;' }));
  const flags =
    '--mesh screen --size 1x2 --texture _Flat=two.tga --texture _Cube=strip.png --texture _Volume=strip.png';
  const model = (_, v) => (v < 0.5 ? [0.2, 0.2, 0.6] : [0.8, 0.8, 0.6]);
  expect(worstError(await box.render('kinds.shader', flags), model)).toBeLessThanOrEqual(1);
});
