import * as THREE from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { expect, test } from 'vitest';
import { devDependencies, peerDependencies } from '../../package.json';
import { flat, gamma, HALF_PIXEL, material, pass, picture, rig, urpPass } from './rig.ts';

const tags = '"Queue" = "Transparent"';
const ADDING = pass('0.2', { state: 'Blend One One' });

test('the tests run on both ends of the stated range of three.js', () => {
  const version = typeof OLDEST_THREE === 'undefined' ? devDependencies.three : peerDependencies.three;
  expect(version).toContain(`0.${THREE.REVISION}.`);
});

test('a surface shader takes every light and its shadow', () => {
  const view = rig();
  view.renderer.shadowMap.enabled = true;
  const surface = `CGPROGRAM
    #pragma surface surf Lambert fullforwardshadows
    struct Input { float2 uv_MainTex; };
    void surf(Input i, inout SurfaceOutput o) { o.Albedo = 0.5; }
    ENDCG`;
  view.quad(material(surface)).receiveShadow = true;
  view.quad(material(surface, { fallback: 'Fallback "Diffuse"' }), -0.75, 0, 1, 0.4).castShadow = true;
  view.add(new THREE.DirectionalLight(gamma(1, 0, 0)), -3, 0, 4).castShadow = true;
  view.add(new THREE.PointLight(gamma(0, 1, 0), 4), HALF_PIXEL, HALF_PIXEL, 2);
  view.add(new THREE.AmbientLight(gamma(0, 0, 0.4)));
  view.shows([0, 0.5, 0.2]);
  expect(view.pixel(0.75)[0]).toBeCloseTo(0.4, 2);
});

test('URP water refracts the opaque texture and reads scene depth', () => {
  const view = rig();
  const library = 'Packages/com.unity.render-pipelines.universal/ShaderLibrary';
  const water = `Pass { Tags { "LightMode" = "UniversalForward" } HLSLPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #include "${library}/Core.hlsl"
    #include "${library}/DeclareOpaqueTexture.hlsl"
    #include "${library}/DeclareDepthTexture.hlsl"
    float4 vert(float3 position : POSITION) : SV_POSITION { return TransformObjectToHClip(position); }
    float4 frag(float4 pixel : SV_POSITION) : SV_Target {
      float2 uv = pixel.xy / _ScaledScreenParams.xy + float2(0.5, 0);
      return float4(SampleSceneColor(uv).rg, SampleSceneDepth(uv), 1);
    }
    ENDHLSL }`;
  view.quad(flat(0.2, 0.8, 0), 1, 0, -2);
  view.quad(material(water, { tags }));
  view.render();
  view.sees([0.2, 0.8, 0.6], -0.5);
});

test('a blended material shows in a mirror, which renders inside the frame', () => {
  const view = rig();
  view.camera = new THREE.PerspectiveCamera(20, 1, 1, 50);
  view.camera.position.z = 5;
  // Reflector overlays its colour, for which a linear half changes nothing.
  const options = { textureWidth: 32, textureHeight: 32, color: new THREE.Color().setScalar(0.5) };
  view.add(new Reflector(new THREE.PlaneGeometry(4, 4), options));
  view.quad(material(ADDING + ADDING + ADDING, { tags }), 0, 0, 7, 9).rotateY(Math.PI);
  view.quad(material(ADDING, { tags }), 1, 0, 1);
  for (let frame = 0; frame < 2; frame++) {
    view.render();
    view.sees([0.6, 0.6, 0.6], -0.5);
    view.sees([0.8, 0.8, 0.8], 0.5);
  }
});

test('a first frame that is drawn again ends on the canvas, though a mirror renders inside it', () => {
  const view = rig();
  view.renderer.shadowMap.enabled = true;
  view.camera = new THREE.PerspectiveCamera(20, 1, 1, 50);
  view.camera.position.z = 5;
  view.quad(material(pass('0.6')), 0, 0, 1);
  view.add(new Reflector(new THREE.PlaneGeometry(4, 4), { textureWidth: 8, textureHeight: 8 }));
  view.shows([0.6, 0.6, 0.6]);
});

test("the renderer's own half-float output buffer gives the same colours", () => {
  const view = rig({ outputBufferType: THREE.HalfFloatType, antialias: true });
  view.renderer.toneMapping = THREE.LinearToneMapping;
  view.quad(flat(0.2, 0.4, 0.6), 0, 0, -1);
  view.quad(material(ADDING, { tags }));
  view.shows([0.4, 0.6, 0.8]);
  view.shows([0.4, 0.6, 0.8]);
});

test("a cube camera's picture is read with Unity's directions", () => {
  const view = rig();
  const target = new THREE.WebGLCubeRenderTarget(8, {
    type: THREE.HalfFloatType,
    colorSpace: THREE.LinearSRGBColorSpace,
  });
  const around = new THREE.Scene();
  const wall = new THREE.Mesh(new THREE.PlaneGeometry(), material(ADDING + ADDING));
  around.add(wall.translateX(0.5).translateY(0.5).translateZ(-1));
  const color =
    'float4(texCUBE(_Cube, float3(0.5, 0.5, 1)).r, texCUBE(_Cube, float3(-0.5, 0.5, 1)).r, texCUBE(_Cube, float3(0.5, 0.5, -1)).r, 1)';
  view.quad(material(pass(color, { declare: 'samplerCUBE _Cube;' })).set('_Cube', target.texture));
  for (let frame = 0; frame < 2; frame++) {
    new THREE.CubeCamera(0.1, 10, target).update(view.renderer, around);
    view.shows([0.4, 0, 0]);
  }
});

test('a playing video is a texture', async () => {
  const view = rig();
  const canvas = picture();
  const video = Object.assign(document.createElement('video'), { muted: true, srcObject: canvas.captureStream() });
  const texture = Object.assign(new THREE.VideoTexture(video), { colorSpace: THREE.SRGBColorSpace });
  view.quad(material(pass('tex2D(_Film, i.uv)', { declare: 'sampler2D _Film;' })).set('_Film', texture));
  view.shows([0.5, 0.5, 0.5]);
  const shown = new Promise((resolve) => video.requestVideoFrameCallback(resolve));
  canvas.getContext('2d').fillRect(0, 7, 1, 1);
  await Promise.all([video.play(), shown]);
  view.render();
  view.sees([200 / 255, 0, 0], 0, 0.75, 12);
});

test('split screens each have their own camera and grab', () => {
  const view = rig();
  const halves = [-1, 1].map((side) => {
    const half = Object.assign(new THREE.PerspectiveCamera(10, 0.5, 1, 20), {
      viewport: new THREE.Vector4(8 + 8 * side, 0, 16, 32),
    });
    half.position.set(side, 0, 5);
    half.updateMatrixWorld();
    return half;
  });
  view.camera = new THREE.ArrayCamera(halves);
  view.quad(flat(0.8, 0, 0), -1, 0, -1).frustumCulled = false;
  view.quad(flat(0.4, 0, 0), 1, 0, -1).frustumCulled = false;
  const color = 'float4(0, tex2Dproj(_Behind, i.screen).r, _WorldSpaceCameraPos.x, 1)';
  view.quad(
    material(`GrabPass { "_Behind" } ${pass(color, { declare: 'sampler2D _Behind;' })}`, { tags }),
    0,
    0,
    0,
    4,
  ).frustumCulled = false;
  view.render();
  view.sees([0, 0.8, 0], -0.5);
  view.sees([0, 0.4, 1], 0.5);
});

test('it serves as the override material, and survives renderer.compile', () => {
  const view = rig();
  view.quad(material(pass('0.8')));
  view.renderer.compile(view.scene, view.camera);
  view.shows([0.8, 0.8, 0.8]);
  view.scene.overrideMaterial = material(pass('0.4'));
  view.shows([0.4, 0.4, 0.4]);
});

test.each([
  ['a viewport of the canvas', (view) => view.renderer.setViewport(16, 8, 16, 24)],
  [
    'the second eye of an ArrayCamera',
    (view) => {
      const eyes = [0, 16].map((x) =>
        Object.assign(new THREE.PerspectiveCamera(10), { viewport: new THREE.Vector4(x, 8, 16, 24) }),
      );
      for (const eye of eyes) eye.translateZ(5).updateMatrixWorld();
      view.camera = new THREE.ArrayCamera(eyes);
    },
  ],
])('SV_Position is measured from the corner of %s', (_, split) => {
  const view = rig();
  view.quad(material(urpPass('float4(GetNormalizedScreenSpaceUV(pixel), 0, 1)'))).frustumCulled = false;
  split(view);
  view.render();
  view.sees([8.5 / 16, 12.5 / 24], 0.5, 0.25);
});

test("three.js's stencil fields apply to a pass with no Stencil block", () => {
  const view = rig({ stencil: true });
  const marks = { stencilWrite: true, stencilRef: 1, stencilZPass: THREE.ReplaceStencilOp };
  view.quad(flat(0, 0, 1, marks), 1, 0, -1).renderOrder = -1;
  view.quad(
    Object.assign(material(pass('0.6')), { stencilWrite: true, stencilRef: 1, stencilFunc: THREE.NotEqualStencilFunc }),
  );
  view.render();
  view.sees([0.6, 0.6, 0.6], -0.5);
  view.sees([0, 0, 1], 0.5);
});
