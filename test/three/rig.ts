import * as THREE from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { expect, onTestFinished, vi } from 'vitest';
import { compile, formatDiagnostic } from '../../src/compiler/index.ts';
import { globals, UnityMaterial } from '../../src/three/index.ts';

export const SIZE = 32;

/** A pass whose fragment stage returns `color`. `i` has the vertex's attributes, and its place in the world. */
export function pass(color, { state = '', declare = '', vertex = '', fragment = '', params = '' } = {}) {
  return `Pass { ${state}
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #include "UnityCG.cginc"
    ${declare}
    struct Varyings {
      float4 pos : SV_POSITION; float2 uv : TEXCOORD0; float2 uv1 : TEXCOORD1; float3 world : TEXCOORD2;
      float3 normal : TEXCOORD3; float4 tangent : TEXCOORD4; float4 screen : TEXCOORD5; float4 color : COLOR;
    };
    Varyings vert(appdata_full v) {
      ${vertex}
      Varyings o;
      o.pos = UnityObjectToClipPos(v.vertex);
      o.uv = v.texcoord; o.uv1 = v.texcoord1; o.color = v.color; o.tangent = v.tangent;
      o.world = mul(unity_ObjectToWorld, v.vertex);
      o.normal = UnityObjectToWorldNormal(v.normal);
      o.screen = ComputeScreenPos(o.pos);
      return o;
    }
    float4 frag(Varyings i ${params}) : SV_Target { ${fragment} return ${color}; }
    ENDCG
  }`;
}

/** An image effect's pass that returns `color`, where `c` is the picture's. */
export function imagePass(color, state = '', declare = '') {
  return `Pass { ${state} CGPROGRAM
  #pragma vertex vert_img
  #pragma fragment frag
  #include "UnityCG.cginc"
  sampler2D _MainTex, _GrabTexture, _CameraDepthTexture; float4 _MainTex_TexelSize; ${declare}
  float4 frag(v2f_img i) : SV_Target { float4 c = tex2D(_MainTex, i.uv); return ${color}; }
  ENDCG }`;
}

export function compiled(passes, { properties = '', tags = '', fallback = '', ...options } = {}) {
  const result = compile(
    `Shader "Test" { Properties { ${properties} } SubShader { Tags { ${tags} } ${passes} } ${fallback} }`,
    options,
  );
  if (!result.ok) throw new Error(result.diagnostics.map((diagnostic) => formatDiagnostic(diagnostic)).join('\n'));
  return result;
}

export function material(passes, options = {}) {
  return new UnityMaterial(compiled(passes, options).shader);
}

/** One of three.js's own materials, which shows as this gamma colour. */
export function flat(r, g, b, options = {}) {
  return new THREE.MeshBasicMaterial({ color: gamma(r, g, b), ...options });
}

export function gamma(r, g = r, b = r) {
  return new THREE.Color().setRGB(r, g, b, THREE.SRGBColorSpace);
}

export function dataTexture(texels, width, height = 1, settings = {}) {
  return Object.assign(new THREE.DataTexture(new Uint8Array(texels.flat()), width, height), settings, {
    needsUpdate: true,
  });
}

/** Red above and blue below. */
export function picture() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 8, height: 8 });
  const context = canvas.getContext('2d');
  context.fillStyle = 'rgb(200 0 0)';
  context.fillRect(0, 0, 8, 4);
  context.fillStyle = 'rgb(0 0 100)';
  context.fillRect(0, 4, 8, 4);
  return canvas;
}

function newRenderer(parameters) {
  // Sized by its canvas, not by setSize, which would hide that three.js starts with no current viewport.
  const canvas = Object.assign(document.createElement('canvas'), { width: SIZE, height: SIZE });
  return new THREE.WebGLRenderer({ canvas, preserveDrawingBuffer: true, ...parameters });
}

/** A new renderer, so that the test sees a first frame. */
export function rig(parameters = {}) {
  const renderer = newRenderer(parameters);
  return rigOn(renderer, () => {
    renderer.dispose();
    renderer.forceContextLoss();
  });
}

const shared = new Map();

/** The file's tests share one renderer for each set of parameters, and so link each program once. */
export function sharedRig(parameters = {}) {
  const key = JSON.stringify(parameters);
  const renderer = shared.get(key) ?? newRenderer(parameters);
  // A second rig of one test gets a renderer of its own.
  shared.delete(key);
  return rigOn(renderer, () => {
    Object.assign(renderer, { toneMapping: THREE.NoToneMapping, toneMappingExposure: 1 });
    renderer.shadowMap.enabled = false;
    renderer.setRenderTarget(null);
    renderer.setSize(SIZE, SIZE);
    shared.get(key)?.forceContextLoss();
    shared.set(key, renderer);
  });
}

/**
 * The camera looks down −Z from z = 5 at the square from −1 to 1. A test fails if three.js logs an error or WebGL
 * records one.
 */
function rigOn(renderer, release) {
  const gl = renderer.getContext();
  const errors = vi.spyOn(console, 'error');
  const scene = new THREE.Scene();
  const camera = new THREE.OrthographicCamera(-1, 1, 1, -1, 1, 11);
  camera.position.z = 5;
  onTestFinished(() => {
    const logged = errors.mock.calls.flat();
    const glError = gl.getError();
    vi.restoreAllMocks();
    Object.assign(globals, { time: undefined, lightScale: 1 });
    release();
    expect(logged).toEqual([]);
    expect(glError).toBe(gl.NO_ERROR);
  });

  const self = {
    renderer,
    scene,
    camera,
    add(object, x = 0, y = 0, z = 0) {
      object.position.set(x, y, z);
      scene.add(object);
      return object;
    },
    quad: (drawn, x = 0, y = 0, z = 0, size = 2) =>
      self.add(new THREE.Mesh(new THREE.PlaneGeometry(size, size), drawn), x, y, z),
    render: () => renderer.render(scene, self.camera),
    composer({ passes = [], samples = 0, type = THREE.HalfFloatType, output = true } = {}) {
      const composer = new EffectComposer(renderer, new THREE.WebGLRenderTarget(SIZE, SIZE, { type, samples }));
      for (const each of [new RenderPass(scene, self.camera), ...passes]) composer.addPass(each);
      if (output) composer.addPass(new OutputPass());
      return composer;
    },
    /** The canvas's pixel whose lower left corner is at (x, y), each from −1 to 1. */
    pixel(x = 0, y = 0) {
      const bytes = new Uint8Array(4);
      gl.readPixels(((x + 1) * SIZE) / 2, ((y + 1) * SIZE) / 2, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return [...bytes].map((byte) => byte / 255);
    },
    /** Every byte of the canvas. */
    bytes() {
      const bytes = new Uint8Array(4 * SIZE * SIZE);
      gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return bytes;
    },
    sees(expected, x = 0, y = 0, steps = 1.6) {
      const actual = self.pixel(x, y).slice(0, expected.length);
      const close = actual.every((value, i) => Math.abs(value - expected[i]) <= steps / 255);
      expect(close, `at ${x}, ${y}: ${actual.map((value) => value.toFixed(3))} is not ${expected}`).toBe(true);
    },
    /** Renders, and checks the middle. */
    shows(expected, steps = undefined) {
      self.render();
      self.sees(expected, 0, 0, steps);
    },
  };
  return self;
}

/** How many bytes of two pictures differ by more than `steps`. */
export function differences(a, b, steps = 2) {
  return a.filter((byte, i) => Math.abs(byte - b[i]) > steps).length;
}

/** A surface shader with every kind of shadow. */
export function lambert(albedo = '1', options = {}) {
  const surface = `CGPROGRAM
    #pragma surface surf Lambert fullforwardshadows
    struct Input { float3 worldPos; };
    void surf(Input IN, inout SurfaceOutput o) { o.Albedo = ${albedo}; }
    ENDCG`;
  return material(surface, options);
}

/** A URP pass that goes through the world on its way to clip space. `pixel` is its `SV_Position`. */
export function urpPass(color) {
  return `Pass { HLSLPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
    float4 vert(float3 place : POSITION) : SV_POSITION { return TransformWorldToHClip(TransformObjectToWorld(place)); }
    float4 frag(float4 pixel : SV_POSITION) : SV_Target { return ${color}; }
    ENDHLSL }`;
}

/** From a pixel's corner to its centre, in the camera's units. */
export const HALF_PIXEL = 1 / SIZE;

/** Ways to reach the canvas, which must all give the same colours. */
export const ROUTES = [
  ['the canvas', {}, (view) => view.render],
  ['a multisampled canvas', { antialias: true }, (view) => view.render],
  ['a composer', {}, (view) => bound(view.composer())],
  ['a multisampled composer', {}, (view) => bound(view.composer({ samples: 4 }))],
];

function bound(composer) {
  return () => composer.render();
}
