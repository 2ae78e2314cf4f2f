import { expect, test } from 'vitest';
import { compile, formatDiagnostic } from '../../src/compiler/index.ts';
import { difference, framesRequested, pixelAt, shoot, usePages } from './harness.ts';

const site = usePages();

/** The picture is (0, 0, 50) at its top left and (200, 200, 50) at its bottom right, on a white page. */
const SHEET = '<img id="it" src="/sheet.png" style="position:absolute;left:0;top:0;width:120px;height:80px">';

const pass = (body, { state = '', globals = '' } = {}) => `Pass { ${state}
  CGPROGRAM
  #pragma vertex vert_img
  #pragma fragment frag
  #include "UnityCG.cginc"
  ${globals}
  float4 frag(v2f_img i) : SV_Target { ${body} }
  ENDCG
}`;

async function run(passes, { properties = '', options = {}, html = SHEET, colorSpace } = {}) {
  const { shader, diagnostics } = compile(`Shader "Test" { Properties { ${properties} } SubShader { ${passes} } }`, {
    colorSpace,
  });
  expect(diagnostics.map(formatDiagnostic)).toEqual([]);
  const page = await site.open(html);
  await page.evaluate(
    ([shader, options]) => {
      window.effect = lab.shader(it, shader, options);
      return effect.ready;
    },
    [shader, options],
  );
  return page;
}

async function expectColor(page, x, y, expected) {
  await page.evaluate(() => nextFrames());
  const actual = pixelAt(await shoot(page), x, y);
  expect(actual.map((channel, i) => (Math.abs(channel - expected[i]) <= 1.5 ? expected[i] : channel))).toEqual(
    expected,
  );
}

test('_MainTex is the picture, the right way up, and a still shader asks for no frames', async () => {
  const page = await run(pass('return tex2D(_MainTex, i.uv).grba;', { globals: 'sampler2D _MainTex;' }));
  await expectColor(page, 110, 10, [0, 200, 50]);
  await expectColor(page, 10, 70, [200, 0, 50]);
  expect(await framesRequested(page)).toBe(0);
});

test('properties have their defaults, and each set adds to the last', async () => {
  const page = await run(
    pass('return float4(_Color.r, _Level, _Steps[1] + _Count * 0.1, 1);', {
      globals: 'float4 _Color; float _Level; float _Steps[3]; int _Count;',
    }),
    { properties: '_Color ("C", Color) = (0.2, 0, 0, 1) _Level ("L", Float) = 0.4' },
  );
  await expectColor(page, 60, 40, [51, 102, 0]);
  await page.evaluate(() => effect.set({ properties: { _Color: '#cc0000', _Count: 2 } }));
  await page.evaluate(() => effect.set({ properties: { _Steps: [0, 0.4] } }));
  await expectColor(page, 60, 40, [204, 102, 153]);
  await expect(page.evaluate('effect.set({ properties: { _Colour: 1 } })')).rejects.toThrow(/"_Colour".*_Color/);
  await expect(page.evaluate('effect.set({ properties: { _Level: "high" } })')).rejects.toThrow(/"_Level" must be/);
});

test('a texture has its default until it is given, and then repeats with its tiling and offset', async () => {
  const page = await run(
    pass('return tex2D(_Map, TRANSFORM_TEX(i.uv, _Map));', { globals: 'sampler2D _Map; float4 _Map_ST;' }),
    { properties: '_Map ("M", 2D) = "bump" {}' },
  );
  await expectColor(page, 60, 40, [128, 128, 255]);
  await page.evaluate(() => effect.set({ properties: { _Map: '/sheet.png', _Map_ST: [1, 1, 1 / 3, 0] } }));
  await expect.poll(async () => pixelAt(await shoot(page), 100, 60)).toEqual([0, 200, 50]);
});

test('GrabPass sees the picture, and then what earlier passes drew', async () => {
  const globals = 'sampler2D _GrabTexture;';
  const page = await run(
    `GrabPass {} ${pass('return 1 - tex2D(_GrabTexture, i.uv);', { globals })}
     GrabPass {} ${pass('return tex2D(_GrabTexture, 1 - i.uv);', { globals })}`,
  );
  await expectColor(page, 10, 10, [55, 55, 205]);
});

test.each([
  ['Blend SrcAlpha OneMinusSrcAlpha', [201, 176, 88.5]],
  ['Blend One One', [255, 255, 254]],
  ['Blend [_Source] Zero', [160, 80, 40]],
  ['Blend One One BlendOp Min', [200, 102, 50]],
  ['Cull Front', [200, 200, 50]],
  ['', [204, 102, 204]],
])('a pass with "%s" is drawn over the picture', async (state, expected) => {
  const page = await run(pass('return float4(0.8, 0.4, 0.8, 0.25);', { state }), {
    properties: '_Source ("S", Float) = 2',
  });
  await expectColor(page, 110, 70, expected);
});

test('the page shows through what a blended shader fades out, and through an opaque one on request', async () => {
  const [body, globals] = ['return float4(tex2D(_MainTex, i.uv).rgb, 0.2);', 'sampler2D _MainTex;'];
  const faded = [204, 204, 214];
  await expectColor(await run(pass(body, { globals, state: 'Blend SrcAlpha OneMinusSrcAlpha' })), 10, 10, faded);
  await expectColor(await run(pass(body, { globals }), { options: { transparent: true } }), 10, 10, faded);
});

test('a toggle switches its keyword', async () => {
  const page = await run(
    pass('\n#ifdef _WARM_ON\nreturn float4(1, 0, 0, 1);\n#else\nreturn float4(0, 0, 1, 1);\n#endif\n', {
      globals: '#pragma shader_feature _WARM_ON',
    }),
    { properties: '[Toggle] _Warm ("W", Float) = 0' },
  );
  await expectColor(page, 60, 40, [0, 0, 255]);
  await page.evaluate(() => effect.set({ properties: { _Warm: true } }));
  await expectColor(page, 60, 40, [255, 0, 0]);
});

test('the screen size, the light and time are fed', async () => {
  const body = 'return float4(_ScreenParams.x / 255, -_WorldSpaceLightPos0.z, frac(_Time.y), 1);';
  const page = await run(pass(body), { options: { speed: 0 } });
  await expectColor(page, 60, 40, [120, 204, 0]);
  const still = await shoot(page);
  await page.evaluate(() => effect.set({ speed: 1 }));
  await expect.poll(async () => difference(still, await shoot(page)).count).toBe(120 * 80);
});

test('a surface shader is lit from the front', async () => {
  const page = await run(`CGPROGRAM
    #pragma surface surf Lambert noambient
    struct Input { float3 worldPos; };
    void surf(Input IN, inout SurfaceOutput o) { o.Albedo = float3(1, 0.5, IN.worldPos.x > 0); }
    ENDCG`);
  await expectColor(page, 10, 40, [204, 102, 0]);
  await expectColor(page, 110, 40, [204, 102, 204]);
});

/** What a linear value shows as. */
const shown = (linear) => 255 * (linear <= 0.0031308 ? 12.92 * linear : 1.055 * linear ** (1 / 2.4) - 0.055);
const light = (byte) => ((byte / 255 + 0.055) / 1.055) ** 2.4;
const LINEAR_PROPERTIES = `_Color ("", Color) = (0.5, 0.5, 0.5, 1) [HDR] _Glow ("", Color) = (0.5, 0.5, 0.5, 1)
  [Gamma] _Level ("", Float) = 0.5 _Gray ("", 2D) = "gray" {} _Bump ("", 2D) = "bump" {}`;
const LINEAR_GLOBALS = 'float4 _Color, _Glow; float _Level; sampler2D _MainTex, _Gray, _Bump, _GrabTexture;';
const linearPass = (color, state) => pass(`return ${color};`, { globals: LINEAR_GLOBALS, state });

test.each([
  ['a half', linearPass('0.5'), [188, 188, 188]],
  ['properties', linearPass('float4(_Color.r, _Glow.r, _Level, 1)'), [127.5, 188, 127.5]],
  ['the picture', linearPass('tex2D(_MainTex, i.uv) / 2'), [200, 200, 50].map((byte) => shown(light(byte) / 2))],
  ['default textures', linearPass('float4(tex2D(_Gray, 0).r, tex2D(_Bump, 0).r, 0, 1)'), [128, 188, 0]],
  [
    'a blend',
    linearPass('float4(1, 0, 1, 0.5)', 'Blend SrcAlpha OneMinusSrcAlpha'),
    [shown(0.5 + light(200) / 2), shown(light(200) / 2), shown(0.5 + light(50) / 2)],
  ],
  ['a grab', `${linearPass('0.25')} GrabPass {} ${linearPass('2 * tex2D(_GrabTexture, i.uv)')}`, [188, 188, 188]],
  ['ambient light', linearPass('unity_AmbientSky'), [51, 51, 51]],
])('a Linear shader shows %s as light', async (_, passes, expected) => {
  await expectColor(await run(passes, { properties: LINEAR_PROPERTIES, colorSpace: 'linear' }), 110, 70, expected);
});
