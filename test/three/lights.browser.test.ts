import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { globals } from '../../src/three/index.ts';
import { dataTexture, flat, gamma, HALF_PIXEL, material, pass, ROUTES, rig } from './rig.ts';

const LAMBERT = {
  declare: '#include "Lighting.cginc"\n#include "AutoLight.cginc"',
  fragment: `float3 toLight = normalize(UnityWorldSpaceLightDir(i.world));
    float3 lit = _LightColor0 * saturate(dot(i.normal, toLight)) * ripplelab_LightAttenuation(i.world) * ripplelab_Shadow(i.world);`,
};
const BASE = pass('float4(lit, 1)', { ...LAMBERT, state: 'Tags { "LightMode" = "ForwardBase" }' });
const ADD = pass('float4(lit, 1)', { ...LAMBERT, state: 'Tags { "LightMode" = "ForwardAdd" } Blend One One' });
const H = HALF_PIXEL;

test('a pass with no LightMode gets the brightest directional light, and the ambient light', () => {
  const view = rig();
  view.quad(material(pass('float4(lit + UNITY_LIGHTMODEL_AMBIENT.rgb, 1)', LAMBERT)));
  view.shows([0, 0, 0]);
  view.add(new THREE.DirectionalLight(0xffffff, 0.1), 0, 0, 1);
  view.add(new THREE.DirectionalLight(gamma(1, 0.5, 0), 1), 0, 4, 3);
  view.add(new THREE.DirectionalLight(0xffffff, 9), 0, 0, 1).visible = false;
  view.add(new THREE.AmbientLight(gamma(0.2, 0.4, 0.6), 0.5));
  view.shows([0.7, 0.5, 0.3]);
  globals.lightScale = 0.5;
  view.shows([0.35, 0.25, 0.15]);
});

test("the light, the camera and the object are in Unity's space", () => {
  const view = rig();
  view.add(new THREE.DirectionalLight(), 0, 3, -4);
  view.quad(material(pass('float4(_WorldSpaceLightPos0.z, -_WorldSpaceCameraPos.z / 10, i.world.z, 1)')), 0, 0, -0.25);
  view.shows([0.8, 0.5, 0.25]);
});

describe.each(ROUTES)('through %s', (_, parameters, route) => {
  test('ForwardAdd sums directional, point and spot lights', () => {
    const view = rig(parameters);
    view.quad(material(BASE + ADD));
    view.add(new THREE.DirectionalLight(gamma(1, 0, 0), 0.4), 0, 0, 1);
    view.add(new THREE.DirectionalLight(gamma(1, 0, 0), 0.25), 0, 3, 4);
    view.add(new THREE.PointLight(gamma(0, 1, 0), 2, 4), H, H, 2);
    view.add(new THREE.PointLight(0xffffff, 9, 1), 0, 0, 3);
    view.add(new THREE.SpotLight(gamma(0, 0, 1), 1.6, 0, 0.2, 0.1, 1), H, H, 2);
    route(view)();
    view.sees([0.6, (2 / 4) * (1 - 0.5 ** 4) ** 2, 1.6 / 2]);
    expect(view.pixel(0.5)[2]).toBe(0);
  });
});

test('the lights beyond the main one are listed for single-pass shaders', () => {
  const view = rig();
  const fragment = `float3 sum = 0;
    for (int n = 0; n < ripplelab_ExtraLightCount(); n++) {
      float3 direction, color; float attenuation;
      ripplelab_ExtraLight(n, i.world, direction, color, attenuation);
      sum += color * attenuation * dot(direction, i.normal);
    }`;
  view.quad(material(pass('float4(sum, 1)', { fragment })));
  view.add(new THREE.DirectionalLight(), 0, 0, 1);
  view.add(new THREE.DirectionalLight(gamma(1, 0, 0), 0.5), 0, 3, 4);
  view.add(new THREE.PointLight(gamma(0, 1, 0), 2), H, H, 2);
  view.shows([0.4, 0.5, 0]);
});

test('a shader with its own falloff gets light space and the ramp', () => {
  const view = rig();
  const fragment = 'float3 p = mul(unity_WorldToLight, float4(i.world, 1)).xyz;';
  const color = 'float4(length(p), tex2D(_LightTexture0, dot(p, p).rr).r, 0, 1)';
  const state = 'Tags { "LightMode" = "ForwardAdd" } Blend One One';
  view.quad(
    material(
      pass('0') + pass(color, { state, fragment, declare: 'float4x4 unity_WorldToLight; sampler2D _LightTexture0;' }),
    ),
  );
  view.add(new THREE.PointLight(0xffffff, 1, 4), H, H, 2);
  view.shows([0.5, 1 / (1 + 25 * 0.25)], 3);
});

describe('spherical harmonics', () => {
  const probe = (normal) => material(pass(`float4(ShadeSH9(float4(${normal}, 1)), 1)`));

  test("a hemisphere light's poles have its two colours", () => {
    const view = rig();
    view.add(new THREE.HemisphereLight(gamma(0.8, 0.4, 0.2), gamma(0.2, 0.2, 0.6)), 0, 0, 1);
    view.quad(probe('0, 0, -1'), -0.5, 0, 0, 1);
    view.quad(probe('0, 0, 1'), 0.5, 0, 0, 1);
    view.render();
    view.sees([0.8, 0.4, 0.2], -0.5);
    view.sees([0.2, 0.2, 0.6], 0.5);
  });

  test("a light probe gives three.js's irradiance", () => {
    const view = rig();
    const light = view.add(new THREE.LightProbe());
    for (const [i, term] of light.sh.coefficients.entries())
      term.set(i ? 0.05 * i : 1, i ? -0.03 * i : 1.5, i % 2 ? 0.2 : 0.6);
    view.quad(probe('2.0 / 7, 3.0 / 7, -6.0 / 7'));
    const { x, y, z } = light.sh
      .getIrradianceAt(new THREE.Vector3(2, 3, 6).normalize(), new THREE.Vector3())
      .divideScalar(Math.PI);
    view.shows(new THREE.Color(x, y, z).convertLinearToSRGB().toArray());
  });
});

describe('the environment', () => {
  /** Red toward three.js's +Z, and blue toward −Z. */
  const halves = () =>
    dataTexture(
      Array.from({ length: 64 * 32 }, (_, i) => (i % 64 >= 32 ? [204, 0, 0, 255] : [0, 0, 102, 255])),
      64,
      32,
      { mapping: THREE.EquirectangularReflectionMapping, colorSpace: THREE.SRGBColorSpace },
    );
  const reflecting = (z) =>
    material(
      pass(
        `float4(DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, float3(0, 0, ${z}), 2), unity_SpecCube0_HDR), 1)`,
      ),
    );

  test.each(['panorama', 'prefiltered'])('is unity_SpecCube0, from a %s texture', (kind) => {
    const view = rig();
    view.quad(reflecting(-1), -0.5, 0, 0, 1);
    view.quad(reflecting(1), 0.5, 0, 0, 1);
    view.shows([0, 0, 0]);
    view.scene.environment =
      kind === 'panorama' ? halves() : new THREE.PMREMGenerator(view.renderer).fromEquirectangular(halves()).texture;
    view.render();
    view.sees([0.8, 0, 0], -0.5, 0, 3);
    view.sees([0, 0, 0.4], 0.5, 0, 3);
    view.scene.environmentRotation.y = Math.PI;
    view.render();
    view.sees([0.8, 0, 0], 0.5, 0, 3);
  });

  test('gives ambient light: a surface that faces the red half gets all of it', () => {
    const view = rig();
    view.scene.environment = halves();
    view.quad(material(pass('ShadeSH9(float4(i.normal, 1)).r')));
    view.shows([0.8], 3);
  });
});

test.each([
  ['linear', new THREE.Fog(gamma(0, 0, 1), 4, 8), 1 - (3 * 0.25 ** 2 - 2 * 0.25 ** 3)],
  ['exponential', new THREE.FogExp2(gamma(0, 0, 1), 0.2), Math.exp(-1)],
])("%s fog matches three.js's beside it", (_, fog, visibility) => {
  const view = rig();
  view.camera = new THREE.PerspectiveCamera(20, 1, 1, 20);
  view.camera.position.z = 5;
  view.scene.fog = fog;
  const fogged = `Pass { CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #pragma multi_compile_fog
    #include "UnityCG.cginc"
    struct v2f { float4 pos : SV_POSITION; UNITY_FOG_COORDS(0) };
    v2f vert(float4 v : POSITION) { v2f o; o.pos = UnityObjectToClipPos(v); UNITY_TRANSFER_FOG(o, o.pos); return o; }
    float4 frag(v2f i) : SV_Target { float4 c = float4(1, 0, 0, 1); UNITY_APPLY_FOG(i.fogCoord, c); return c; }
    ENDCG }`;
  view.quad(material(fogged), -1);
  view.quad(flat(1, 0, 0), 1);
  view.render();
  for (const x of [-0.5, 0.5]) view.sees([visibility, 0, 1 - visibility], x);
});

describe('shadows', () => {
  /** A light at 45°, so that a caster at x = −0.5 and z = 1 shades the floor at x = 0.5. */
  function stage(light, floor, caster) {
    const view = rig();
    view.renderer.shadowMap.enabled = true;
    view.add(light, -3.5, 0, 4).castShadow = true;
    light.shadow.mapSize.set(256, 256);
    const ground = Object.assign(view.quad(floor), { receiveShadow: true, castShadow: true });
    const mesh = view.add(new THREE.Mesh(new THREE.BoxGeometry(0.5, 0.5, 0.1), caster), -0.5, 0, 1);
    mesh.castShadow = true;
    return { ...view, ground, mesh };
  }
  const LIGHTS = {
    directional: () => new THREE.DirectionalLight(),
    point: () => new THREE.PointLight(0xffffff, 1, 0, 0),
    spot: () => new THREE.SpotLight(0xffffff, 1, 0, 0.5, 0, 0),
  };
  const cosine = (kind, x, y) => 4 / (kind === 'directional' ? Math.hypot(3.5, 4) : Math.hypot(3.5 + x + H, y + H, 4));

  test.each([
    ['directional', THREE.PCFShadowMap],
    ['directional', THREE.BasicShadowMap],
    ['point', THREE.PCFShadowMap],
    ['spot', THREE.PCFShadowMap],
  ])('are received from a %s light (map type %d), with no acne', (kind, type) => {
    const view = stage(LIGHTS[kind](), material(BASE + ADD), flat(1, 1, 1));
    view.renderer.shadowMap.type = type;
    view.render();
    view.sees([0], 0.5);
    for (const x of [-0.75, -0.25, 0.5]) view.sees([cosine(kind, x, 0.75)], x, 0.75);
    view.ground.receiveShadow = false;
    view.render();
    view.sees([cosine(kind, 0.5, 0)], 0.5);
  });

  const raise = { vertex: 'v.vertex.y += 0.5;' };
  test.each([
    [
      'its caster pass',
      'directional',
      pass('1') + pass('0', { ...raise, state: 'Tags { "LightMode" = "ShadowCaster" }' }),
    ],
    ['its caster pass', 'point', pass('1') + pass('0', { ...raise, state: 'Tags { "LightMode" = "ShadowCaster" }' })],
    ['its own shape', 'spot', pass('1', raise)],
  ])("are cast on three.js's materials by %s, from a %s light, in the first frame", (_, kind, passes) => {
    const view = stage(LIGHTS[kind](), new THREE.MeshLambertMaterial(), material(passes));
    view.render();
    view.sees([0], 0.5, 0.5);
    view.sees(
      new THREE.Color()
        .setScalar(cosine(kind, 0.5, 0) / Math.PI)
        .convertLinearToSRGB()
        .toArray(),
      0.5,
      0,
    );
  });

  test('a cutout fallback casts the shape of its texture', () => {
    const properties = '_MainTex ("", 2D) = "white" {} _Cutoff ("", Float) = 0.5';
    const leaf = material(pass('1'), { properties, fallback: 'Fallback "Transparent/Cutout/VertexLit"' });
    leaf.set(
      '_MainTex',
      dataTexture(
        [
          [0, 0, 0, 0],
          [0, 0, 0, 255],
        ],
        1,
        2,
      ),
    );
    const view = stage(LIGHTS.directional(), material(BASE), leaf);
    view.mesh.geometry = new THREE.PlaneGeometry(0.5, 1);
    view.render();
    view.sees([0], 0.375, 0.25);
    view.sees([cosine('directional')], 0.375, -0.25);
  });
});
