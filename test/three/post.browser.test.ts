import * as THREE from 'three';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { ShaderPass } from 'three/addons/postprocessing/ShaderPass.js';
import { CopyShader } from 'three/addons/shaders/CopyShader.js';
import { describe, expect, test } from 'vitest';
import { blit, UnityPass } from '../../src/three/index.ts';
import { dataTexture, flat, HALF_PIXEL, imagePass as image, material, rig } from './rig.ts';

describe('blit', () => {
  const source = () =>
    dataTexture(
      [
        [51, 0, 0, 255],
        [204, 0, 0, 255],
      ],
      1,
      2,
    );

  test('fills the canvas from the bottom left, with the source as _MainTex and as the grab', () => {
    const view = rig();
    blit(
      view.renderer,
      source(),
      null,
      material(`GrabPass {} ${image('float4(c.r, tex2D(_GrabTexture, i.uv).r * _MainTex_TexelSize.y, i.uv.x, 1)')}`),
    );
    view.sees([0.2, 0.1, 0.25 + HALF_PIXEL / 2], -0.5, -0.5);
    view.sees([0.8, 0.4, 0.75 + HALF_PIXEL / 2], 0.5, 0.5);
  });

  test.each([
    ['', 'float4(vertex.xy * 2 - 1, 0, 1)'],
    ['"RenderPipeline" = "UniversalPipeline"', 'float4(vertex.xyz, 1)'],
    ['"RenderPipeline" = "UniversalPipeline"', 'UnityObjectToClipPos(vertex)'],
  ])('gives the tags {%s} and the position %s the square that they expect', (tags, position) => {
    const view = rig();
    const passes = `Pass { CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      float4 vert(float4 vertex : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION { return ${position}; }
      float4 frag(float2 uv : TEXCOORD0) : SV_Target { return float4(uv, 0, 1); }
      ENDCG }`;
    blit(view.renderer, null, null, material(passes, { tags }));
    view.sees([0.25 + HALF_PIXEL / 2, 0.75 + HALF_PIXEL / 2, 0], -0.5, 0.5);
  });

  test('draws one pass or all', () => {
    const view = rig();
    const two = material(image('0.2') + image('0.4', 'Blend One One'));
    blit(view.renderer, null, null, two, { pass: 0 });
    view.sees([0.2]);
    blit(view.renderer, null, null, two);
    view.sees([0.6]);
    expect(() => blit(view.renderer, null, null, two, { pass: 2 })).toThrow(/passes 0 to 1, not 2/);
  });

  test('keeps plain data in a target with no colour space, even onto itself', () => {
    const { renderer } = rig();
    const target = new THREE.WebGLRenderTarget(1, 1, {
      type: THREE.FloatType,
      minFilter: THREE.NearestFilter,
      magFilter: THREE.NearestFilter,
    });
    blit(renderer, null, target, material(image('float4(-2, 0.5, 3, 0.25)')));
    blit(renderer, target.texture, target, material(image('c * 2')));
    const values = new Float32Array(4);
    renderer.readRenderTargetPixels(target, 0, 0, 1, 1, values);
    expect([...values]).toEqual([-4, 1, 6, 0.5]);
    expect(renderer.getRenderTarget()).toBeNull();
  });
});

const WAYS = {
  'with no composer': (view, effect, options) => {
    const pass = new UnityPass(effect, options);
    return () => {
      view.render();
      pass.apply(view.renderer);
    };
  },
  'before the output pass': (view, effect, options) => composed(view, { passes: [new UnityPass(effect, options)] }),
  'as the last pass': (view, effect, options) =>
    composed(view, { passes: [new UnityPass(effect, options)], output: false }),
  'after the output pass': (view, effect, options) =>
    composed(view, { passes: [new OutputPass(), new UnityPass(effect, options)], output: false }),
  'after the output pass and another effect': (view, effect, options) =>
    composed(view, {
      passes: [new OutputPass(), new UnityPass(material(image('c'))), new UnityPass(effect, options)],
      output: false,
    }),
  'told that its input is sRGB': (view, effect, options) =>
    composed(view, {
      passes: [
        new OutputPass(),
        new ShaderPass(CopyShader),
        new UnityPass(effect, { ...options, colorSpace: THREE.SRGBColorSpace }),
      ],
      output: false,
    }),
};

function composed(view, options) {
  const composer = view.composer(options);
  return () => composer.render();
}

describe.each(Object.entries(WAYS))('an image effect %s', (_, prepare) => {
  test.each([
    ['inverts gamma colours', image('1 - c'), [0.8, 0.6, 0.4, 1], [1, 1, 1, 1]],
    ['blends over the picture', image('0.2', 'Blend One One'), [0.4, 0.6, 0.8], [0.2, 0.2, 0.2]],
    ['reads the depth of the scene', image('tex2D(_CameraDepthTexture, i.uv).r'), [0.4], [1]],
  ])('%s', (_name, passes, above, below) => {
    const view = rig();
    view.quad(flat(0.2, 0.4, 0.6), 0, 1);
    const render = prepare(view, material(passes), { scene: view.scene, camera: view.camera });
    for (let frame = 0; frame < 2; frame++) {
      render();
      view.sees(above, 0, 0.5);
      view.sees(below, 0, -0.5);
    }
  });

  test('keeps a clear canvas clear, and an opaque one opaque', () => {
    const view = rig({ alpha: true });
    view.quad(flat(0.2, 0.4, 0.6), 0, 1);
    const render = prepare(view, material(image('float4(c.bgr, c.a * 0.8)')), {});
    // A RenderPass clears its first frame before three.js has set the clear colour.
    render();
    render();
    view.sees([0.6, 0.4, 0.2, 0.8], 0, 0.5);
    view.sees([0, 0, 0, 0], 0, -0.5);
    view.quad(flat(0, 0, 1), 0, -1);
    render();
    view.sees([0.6, 0.4, 0.2, 1], 0, 0.5);
  });

  test("is not cut by the renderer's clipping planes", () => {
    const view = rig();
    view.renderer.clippingPlanes = [new THREE.Plane(new THREE.Vector3(-1, 0, 0), 0.25)];
    prepare(view, material(image('1 - c')), {})();
    view.sees([1, 1, 1], 0.75);
  });
});

test('an effect that reads depth asks for the scene and its camera', () => {
  const view = rig();
  const effect = new UnityPass(material(image('tex2D(_CameraDepthTexture, i.uv)')));
  expect(() => effect.apply(view.renderer)).toThrow(/_CameraDepthTexture.*"scene" and "camera"/);
});

describe.each([THREE.NoToneMapping, THREE.LinearToneMapping])(
  'with a half-float output buffer and tone mapping %d',
  (curve) => {
    const invert = () => new UnityPass(material(image('1 - c')));
    function buffered() {
      const view = rig({ outputBufferType: THREE.HalfFloatType });
      view.renderer.toneMapping = curve;
      view.quad(flat(0.2, 0.4, 0.6));
      return view;
    }

    test('apply works on the finished picture', () => {
      const view = buffered();
      view.render();
      invert().apply(view.renderer);
      view.sees([0.8, 0.6, 0.4]);
    });

    test("a pass is one of the renderer's effects, and those do not run again on a later apply or blit", () => {
      const view = buffered();
      view.renderer.setEffects([invert()]);
      view.shows([0.8, 0.6, 0.4]);
      invert().apply(view.renderer);
      view.sees([0.2, 0.4, 0.6]);
      blit(view.renderer, null, null, material(image('0.6')));
      view.sees([0.6, 0.6, 0.6]);
    });
  },
);
