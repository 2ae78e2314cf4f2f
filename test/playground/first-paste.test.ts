import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { squareModel } from '../cli/model.ts';
import { shaderOf } from '../cli/support.ts';
import { PATIENT, setUpPlayground, type Visit } from './support.ts';

const { box, open } = await setUpPlayground();
let visit: Visit;

/** It reads no normals, so its stage depends on the rest. */
function flat(name, body, { properties = '', state = '', declarations = '', vertex = '' } = {}) {
  return `Shader "${name}" { Properties { ${properties} } SubShader { Pass { ${state}
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #include "UnityCG.cginc"
    sampler2D _MainTex;
    ${declarations}
    v2f_img vert(appdata_img v) { ${vertex} return vert_img(v); }
    float4 frag(v2f_img i) : SV_Target { ${body} }
    ENDCG
  } } }`;
}

async function start() {
  visit = await open('#/editor');
  await visit.shows('Playground/Lagoon');
}

test('a whole shader opens wherever it is pasted, and the one before keeps its values', async () => {
  await start();
  await visit.field('Foam value').fill('0.9');
  await visit.field('Time').fill('7');
  await visit.paste(flat('Mine', 'return TINT;', { declarations: '#include "Tint.cginc"' }));
  await visit.page.locator('.problems', { hasText: 'drop it on this page' }).waitFor();
  await visit.drop({ 'Tint.cginc': '#define TINT float4(1, _Time.y, 0.2, 1) + i.uv.x * 1e-9' });
  await visit.becomes([255, 0, 51]);
  expect(await visit.page.locator('.file-name').textContent()).toBe('Mine.shader');
  await visit.page.goBack();
  await visit.holds('Foam value', '0.9');
});

test('what a script would set has a control, and a black tint has a sample value', async () => {
  await start();
  const body = 'return _Color * float4(_Brightness, _Shift.y, _LightColor0.b * _MainTex_TexelSize.z * i.uv.x, 1);';
  const declarations = 'float _Brightness; float2 _Shift; float4 _Color, _LightColor0, _MainTex_TexelSize;';
  await visit.paste(flat('Script', body, { properties: '_Color ("Tint", Color) = (0, 0, 0, 1)', declarations }));
  await visit.becomes([0, 0, 0]);
  const labels = await visit.page.locator('.inspector .label').allTextContents();
  expect(labels.sort()).toEqual(['Colour space', 'Direction', 'Height', 'Tint', '_Brightness', '_Shift']);
  await visit.button('Try sample values').press('Enter');
  await visit.becomes([255, 0, 255]);
  expect(await visit.page.locator('.inspector :focus').count()).toBe(1);
  await visit.field('_Shift Y').fill('2');
  await visit.becomes([255, 255, 255]);
});

test('an image effect that reads depth is laid over the scene', async () => {
  await start();
  const body = `float depth = Linear01Depth(tex2D(_CameraDepthTexture, i.uv).r);
    return float4(depth > 0.99, depth > 0.1, tex2D(_MainTex, i.uv).r > 0.5, 1);`;
  await visit.paste(flat('Fog', body, { state: 'ZTest Always', declarations: 'sampler2D _CameraDepthTexture;' }));
  await visit.becomes([0, 255, 255]);
  const { width, data } = await visit.picture();
  const nearCorner = 4 * (8 * width + 8);
  // The sky is at the far plane.
  expect([...data.subarray(nearCorner, nearCorner + 2)]).toEqual([255, 255]);
});

test('waves get vertices, a flipbook gets frames and a sprite gets alpha', async () => {
  await start();
  const texture = '_MainTex ("Main", 2D) = "white" {}';
  const vertex = 'v.vertex.y += 0.1 * sin(v.vertex.x + _Time.y);';
  await visit.paste(flat('Flag', 'return i.uv.x;', { vertex }));
  await visit.onStage('Plane');
  await visit.paste(flat('Waves', 'return i.uv.x;', { vertex }));
  await visit.onStage('Scene');

  const properties = `${texture} _X ("Columns", Float) = 4 _Y ("Rows", Float) = 4`;
  await visit.paste(flat('Frames', 'return tex2D(_MainTex, i.uv * 1e-3 + 0.25 + _Time.x);', { properties }));
  await visit.onStage('Quad');
  await visit.becomes([7, 28, 51]);
  const body = 'return float4(1 - tex2D(_MainTex, i.uv / 10).a, 0, 0, 1);';
  await visit.paste(flat('Sprites/Glow', body, { properties: texture, state: 'Blend SrcAlpha OneMinusSrcAlpha' }));
  await visit.becomes([255, 0, 0]);
});

test('a picture shows even with a shader that has no slot for it, and one dropped with a shader is used', async () => {
  box.paint('red.png', 8, 8, () => [1, 0, 0]);
  const red = { 'red.png': readFileSync(box.path('red.png')) };
  await start();
  const [, green] = await visit.color();
  await visit.drop(red);
  await expect.poll(async () => (await visit.color())[1], PATIENT).toBeLessThan(green / 2);
  await visit.button('Use the sample').click();
  await expect.poll(async () => (await visit.color())[1], PATIENT).toBe(green);

  await visit.drop({
    ...red,
    'a.shader': shaderOf('return tex2D(_MainTex, i.uv);', { declarations: 'sampler2D _MainTex;' }),
  });
  await visit.becomes([255, 0, 0]);
});

test('a video stops and scrubs with the time bar', async () => {
  box.write('clock.shader', shaderOf('return float4(_Time.y < 1, 0, _Time.y >= 1, 1);'));
  await box.run('render clock.shader --size 32x32 --duration 2 --fps 5 -o clock.webm');
  await start();
  await visit.drop({
    'clock.webm': readFileSync(box.path('clock.webm')),
    'show.shader': flat('Show', 'return round(tex2D(_MainTex, i.uv));'),
  });
  for (const [time, color] of [
    ['1.5', [0, 0, 255]],
    ['0.5', [255, 0, 0]],
    ['3.5', [0, 0, 255]],
  ]) {
    await visit.shows('Show');
    await visit.field('Time').fill(time);
    await visit.becomes(color);
  }
});

test('a model wears its own texture until another is chosen', async () => {
  box.paint('skin.png', 2, 2, () => [0.2, 0.4, 0.6]);
  await start();
  await visit.drop({
    'model.glb': squareModel(readFileSync(box.path('skin.png'))),
    'show.shader': flat('Show', 'return tex2D(_MainTex, i.uv);', { properties: '_MainTex ("Main", 2D) = "white" {}' }),
  });
  await visit.becomes([51, 102, 153]);
  await visit.field('Main').selectOption('None (white)');
  await visit.becomes([255, 255, 255]);
});

test('a shader that the GPU refuses is an error, and the last good picture stays', async () => {
  await start();
  await visit.type(flat('Big', 'return float4(0, 1, 0, 1) + i.uv.x * 1e-9;'));
  await visit.becomes([0, 255, 0]);
  const names = Array.from({ length: 200 }, (_, at) => `_Map${at}`);
  const body = `float4 sum = 0; ${names.map((name) => `sum += tex2D(${name}, i.uv);`).join(' ')} return sum;`;
  await visit.type(flat('Big', body, { declarations: `sampler2D ${names};` }));
  await visit.page.locator('.problems', { hasText: 'this browser cannot run the shader' }).waitFor();
  await visit.field('Time').fill('1');
  expect(await visit.color()).toEqual([0, 255, 0]);
});

test('another shader opens at its top', async () => {
  await start();
  await visit.paste(flat('Long', 'return 1;') + '\n// more'.repeat(300));
  await visit.shows('Long');
  await expect
    .poll(
      () =>
        visit.page
          .locator('.cm-scroller')
          .first()
          .evaluate((pane) => pane.scrollTop),
      PATIENT,
    )
    .toBeLessThan(10);
});

test('the cursor stays where a broken paste is mended', async () => {
  await start();
  await visit.page.locator('.cm-content').first().focus();
  await visit.paste(flat('Mended', 'return 1;').trimEnd().slice(0, -1));
  await visit.page.waitForSelector('.status:has-text("error")');
  await visit.page.keyboard.press('ControlOrMeta+End');
  await visit.page.keyboard.insertText('}');
  await visit.shows('Mended');
  await visit.page.keyboard.insertText(' // here');
  expect(await visit.page.locator('.cm-content').first().locator('.cm-line').last().textContent()).toMatch(
    /} \/\/ here$/,
  );
});
