import { readdirSync, readFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { afterAll, describe, expect, test } from 'vitest';
import { add, hitPlane, hitSphere, ray, Sandbox, sampler, shaderOf, times, unit, worstError } from './support.ts';

const box = new Sandbox();
afterAll(() => box.remove());

const photo = box.paint('photo.png', 12, 7, (u, v) => [u, v, (5 * u * v) % 1, u < 0.3 ? 0 : v]);
const SHOW = { properties: '_MainTex ("", 2D) = "white" {}', declarations: 'sampler2D _MainTex;' };
box.write('show.shader', shaderOf('return tex2D(_MainTex, i.uv);', SHOW));
box.write('uv.shader', shaderOf('return float4(i.uv, 0.25, 1);'));

// PNG chunks, each as its type and its data.
const LINEAR_GAMMA = '67414d41000186a0';
const TURN_CLOCKWISE = '655849664d4d002a00000008000101120003000000010006000000000000';

function withChunks(name, ...bodies) {
  const word = (value) => Buffer.from(value.toString(16).padStart(8, '0'), 'hex');
  const chunks = bodies
    .map((hex) => Buffer.from(hex, 'hex'))
    .flatMap((body) => [word(body.length - 4), body, word(crc32(body))]);
  const plain = readFileSync(box.path(name));
  return Buffer.concat([plain.subarray(0, 33), ...chunks, plain.subarray(33)]);
}

describe('on the screen', () => {
  test('--color-space linear decodes the image and encodes the result', async () => {
    box.paint('grey.png', 2, 2, () => [128 / 255, 128 / 255, 128 / 255]);
    box.write('linear.shader', shaderOf('return float4(0.5, tex2D(_MainTex, i.uv).gb * float2(1, 2), 1);', SHOW));
    const { data } = await box.render('linear.shader', '--image grey.png --color-space linear');
    for (const [at, byte] of [188, 128, 176].entries()) expect(Math.abs(data[at] - byte)).toBeLessThanOrEqual(1);
  });

  test('uv starts at the bottom-left, and time is _Time.y', async () => {
    box.write('time.shader', shaderOf('return float4(i.uv, -_Time.y, 0.5);'));
    const picture = await box.render('time.shader', '--mesh screen --size 9x5 --time -0.4');
    expect([picture.width, picture.height, picture.depth]).toEqual([9, 5, 8]);
    expect(worstError(picture, (u, v) => [u, v, 0.4, 0.5])).toBeLessThanOrEqual(1);
  });

  test('an image comes back byte for byte, whatever its alpha and its stated gamma', async () => {
    box.write('线性 gamma.png', withChunks('photo.png', LINEAR_GAMMA));
    await box.run(['render', 'show.shader', '--image', '线性 gamma.png', '-o', 'same.png']);
    expect(box.picture('same.png').data).toEqual(photo.data);
  });

  test('a photo is turned as its EXIF data says', async () => {
    box.paint('flat.png', 5, 3, (u, v) => [u, v, 0.5]);
    box.write('turned.png', withChunks('flat.png', LINEAR_GAMMA, TURN_CLOCKWISE));
    const picture = await box.render('show.shader', '--image turned.png');
    expect([picture.width, picture.height]).toEqual([3, 5]);
    expect(worstError(picture, (u, v) => [1 - v, u, 0.5])).toBeLessThanOrEqual(1);
  });

  test('--image is clamped and --texture repeats, both bilinear with no mipmaps', async () => {
    const body = 'float2 at = 3.1 * i.uv - 1; return float4(tex2D(_MainTex, at).rb, tex2D(_Other, at).gb);';
    box.write('wrap.shader', shaderOf(body, { declarations: 'sampler2D _MainTex, _Other;' }));
    const picture = await box.render('wrap.shader', '--image photo.png --texture _Other=photo.png --size 13x11');
    const model = (u, v) => {
      const [clamped, repeated] = ['clamp', 'repeat'].map((wrap) => sampler(photo, wrap)(3.1 * u - 1, 3.1 * v - 1));
      return [clamped[0], clamped[2], repeated[1], repeated[2]];
    };
    expect(worstError(picture, model)).toBeLessThanOrEqual(1);
  });

  test('--set reaches properties, tiling, arrays, integers and matrices, which go by row', async () => {
    const body = 'return float4(mul(_Turn, float2(_List[1], _Count)), _MainTex_ST.w, _Tint.a * _Tint.g);';
    const declarations = 'float2x2 _Turn; float _List[3]; int _Count; float4 _MainTex_ST, _Tint; float _Idle;';
    box.write('set.shader', shaderOf(body, { declarations, properties: '_Tint ("", Color) = (0,0,0,0)' }));
    const flags = '_Turn=0.1,0.2,-0.2,0.4 _List=9,-1 _Count=2 _MainTex_ST=1,1,0,0.2 _Tint=#003300 _Idle=1';
    const picture = await box.render('set.shader', `--mesh screen --size 1x1 ${flags.replace(/\S+/g, '--set $&')}`);
    expect(worstError(picture, () => [0.3, 1, 0.2, 0.2])).toBeLessThanOrEqual(1);
  });

  test('toggles, enums and --keyword choose the variant', async () => {
    const properties = '[Toggle(LOUD)] _Loud ("", Float) = 1 [KeywordEnum(A, B, C)] _Mode ("", Float) = 0';
    const declarations = `#pragma shader_feature LOUD
      #pragma multi_compile _MODE_A _MODE_B _MODE_C
      #pragma multi_compile _ EXTRA
      float _Extra;`;
    const lines = ['LOUD', '_MODE_C', 'EXTRA'].map(
      (name, at) => `\n#ifdef ${name}\nc[${at}] = ${at < 2 ? 1 : '_Extra'};\n#endif\n`,
    );
    box.write('keys.shader', shaderOf(`float4 c = 0;${lines.join('')}return c;`, { properties, declarations }));
    const color = async (flags) => [...(await box.render('keys.shader', `--mesh screen --size 1x1 ${flags}`)).data];
    expect(await color('--keyword EXTRA --set _Extra=0.2')).toEqual([255, 0, 51, 0]);
    expect(await color('--set _Loud=0 --set _Mode=C')).toEqual([0, 255, 0, 0]);
  });
});

describe("on Unity's meshes", () => {
  const view = (file, mesh, eye, flags = '') =>
    box.render(file, `--mesh ${mesh} --camera ${eye} --size 48x32 ${flags}`);
  const within = (value, half) => Math.abs(value) < 0.97 * half;

  test.each([
    ['quad', [-0.4, 0.3, -1], 2, 0, 0.5, ([x, y]) => [x + 0.5, y + 0.5]],
    ['plane', [2, 9, -5], 1, 0, 5, ([x, , z]) => [0.5 - x / 10, 0.5 - z / 10]],
    ['cube', [1.5, 0.2, 0.1], 0, 0.5, 0.5, ([, y, z]) => [z + 0.5, y + 0.5]],
    ['cube', [0.1, 0.2, -1.5], 2, -0.5, 0.5, ([x, y]) => [0.5 - x, 0.5 - y]],
  ])('%s from %j has its size and uv', async (mesh, eye, axis, level, half, uvAt) => {
    const model = (u, v) => {
      const point = hitPlane(eye, ray(eye, 1.5, u, v), axis, level);
      const others = point.filter((_, at) => at !== axis);
      if (others.every((value) => within(value, half))) return [...uvAt(point), 0.25, 1];
      return others.some((value) => Math.abs(value) > 1.1 * half) ? [0, 0, 0, 1] : undefined;
    };
    expect(worstError(await view('uv.shader', mesh, eye), model)).toBeLessThanOrEqual(2);
  });

  test('the quad has normal −Z and tangent (1, 0, 0, −1)', async () => {
    box.write('frame.shader', shaderOf('return 0.4 + 0.2 * float4(i.normal.z, i.tangent.xw, 0);'));
    expect(worstError(await view('frame.shader', 'quad', [0, 0, -0.2]), () => [0.2, 0.6, 0.2, 1])).toBe(0);
  });

  test('a pass with no LightMode gets the light, the ambient light and the camera', async () => {
    const body = `return float4(UNITY_LIGHTMODEL_AMBIENT.rgb + 0.1 * _WorldSpaceCameraPos
      + 0.5 * _LightColor0.rgb * _WorldSpaceLightPos0.xyz * normalize(i.normal), 1);`;
    box.write('lit.shader', shaderOf(body, { declarations: 'float4 _LightColor0;' }));
    const eye = [-0.7, 0.5, 0.6];
    const picture = await view('lit.shader', 'sphere', eye, '--light -1,2,3 --ambient 0.5,0.3,0.2');
    const model = (u, v) => {
      const point = hitSphere(eye, ray(eye, 1.5, u, v));
      return point && add([0.5, 0.3, 0.2], times(eye, 0.1), times(unit([-1, 2, 3]), point));
    };
    expect(worstError(picture, model)).toBeLessThanOrEqual(1);
  });

  test('GrabPass sees the image behind a mesh', async () => {
    const grab = { before: 'GrabPass {}', declarations: 'sampler2D _GrabTexture;' };
    box.write('invert.shader', shaderOf('return 1 - tex2Dproj(_GrabTexture, i.grab);', grab));
    const eye = [0, 0, -1.5];
    const model = (u, v) => {
      const behind = sampler(photo, 'clamp')(u, v).slice(0, 3);
      const [x, y] = hitPlane(eye, ray(eye, 1.5, u, v), 2);
      if (Math.abs(Math.max(Math.abs(x), Math.abs(y)) - 0.5) < 0.01) return undefined;
      return Math.max(Math.abs(x), Math.abs(y)) < 0.5 ? behind.map((value) => 1 - value) : behind;
    };
    expect(worstError(await view('invert.shader', 'quad', eye, '--image photo.png'), model)).toBeLessThanOrEqual(1);
  });
});

describe('a mistake', () => {
  box.write('fake.png', 'not a picture');
  box.write('fake.glb', 'not a model');
  box.write('broken.shader', shaderOf('return nothing;'));
  box.write('failed/.keep', '');

  test.each([
    ['missing.shader', 'missing.shader: no such file'],
    ['wavs', 'did you mean `waves`?'],
    ['broken.shader', /broken\.shader:\d+:\d+: error/],
    ['show.shader --set _Nope=1', /`_Nope`.*\nKnown names: .*_MainTex/],
    ['show.shader --texture _Maintex=photo.png', 'did you mean `_MainTex`?'],
    ['show.shader --set _MainTex=1', 'use --texture'],
    ['show.shader --set _MainTex_ST=1,,1', 'expected numbers'],
    ['show.shader --set _MainTex_ST=1,2,3,4,5', 'at most 4'],
    ['show.shader --set oops', 'NAME=VALUE'],
    ['show.shader --keyword NOPE', 'no keyword named `NOPE`'],
    ['show.shader --size 0x10', 'from 1 to 8192'],
    ['show.shader --time soon', '--time'],
    ['show.shader --camera 0,0,0', '--camera'],
    ['show.shader --light 1,2', 'three numbers'],
    ['show.shader --mesh torus', 'quad, sphere'],
    ['show.shader --mesh fake.glb', 'fake.glb cannot be shown'],
    ['show.shader --image fake.png', 'fake.png is not an image'],
    ['show.shader --image failed', 'it is a folder'],
    ['show.shader --drop 0.5,0.5,0', '--drop is for ripples'],
    ['show.shader --browser ./no-such-browser', '--browser is ./no-such-browser'],
    ['show.shader -o failed/out.jpg', '.png, .mp4 or .webm'],
    ['show.shader -o failed/out.mp4', 'needs --duration'],
    ['show.shader -o failed/deeper/out.png', 'there is no folder'],
    ['show.shader --image photo.png -o ./photo.png', 'it is an input'],
    ['show.shader --duration 1 --fps 10 --frames 5..10', '0..9'],
    ['waves --set amplitude=loud', '"amplitude" must be a number'],
  ])('%s names its cause and leaves nothing', async (args, cause) => {
    const { status, stderr } = await box.run(`render -o failed/out.png ${args}`);
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
    expect(status).toBe(1);
    expect(readdirSync(box.path('failed'))).toEqual(['.keep']);
  });
});
