import * as THREE from 'three';
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test } from 'vitest';
import { flat, gamma, HALF_PIXEL, material, pass, picture, rig } from './rig.ts';

const signed = (vector) => `float4(${vector} * 0.5 + 0.5, 1)`;
const TANGENT = signed('i.tangent.xyw');

test("a plane is Unity's quad, with defaults for what it lacks", () => {
  const view = rig();
  const mesh = view.quad(material(pass(signed('i.normal'))));
  view.shows([0.5, 0.5, 0]);
  mesh.material = material(pass(TANGENT));
  view.shows([1, 0.5, 0]);
  expect(mesh.geometry.attributes.tangent).toBeUndefined();
  mesh.material = material(pass('i.color * float4(i.uv1, 1, 1)'));
  view.shows([0.5 + HALF_PIXEL / 2, 0.5 + HALF_PIXEL / 2, 1]);
});

test('one material serves geometries with different attributes', () => {
  const view = rig();
  const shared = material(pass('i.color'));
  const { geometry } = view.quad(shared, -0.5, 0, 0, 1);
  geometry.setAttribute('color', new THREE.Float32BufferAttribute(Array(4).fill([0.2, 0.4, 0.6]).flat(), 3));
  view.quad(shared, 0.5, 0, 0, 1);
  view.render();
  view.sees([0.2, 0.4, 0.6], -0.5);
  view.sees([1, 1, 1], 0.5);
});

test.each([
  ['turned', (u, v) => [v, 1 - u], [0.5, 1, 0]],
  ['mirrored', (u, v) => [1 - u, v], [0, 0.5, 1]],
  ['collapsed', () => [0, 0], [1, 0.5, 0]],
])('tangents are made for %s uvs with no index', (_, remap, expected) => {
  const view = rig();
  const mesh = view.quad(material(pass(TANGENT)));
  mesh.geometry = mesh.geometry.toNonIndexed();
  const { uv } = mesh.geometry.attributes;
  for (let i = 0; i < uv.count; i++) uv.setXY(i, ...remap(uv.getX(i), uv.getY(i)));
  view.shows(expected);
});

test('normals and the inverse transform hold under uneven and negative scale', () => {
  const view = rig();
  const mesh = view.quad(material(pass(signed('i.normal'))), HALF_PIXEL, HALF_PIXEL);
  mesh.geometry.rotateY(Math.PI / 4);
  mesh.scale.set(-2, 1, 1.5);
  view.shows([0.5 - 0.3, 0.5, 0.5 - 0.4]);
  mesh.material = material(
    pass(
      'float4(mul(unity_WorldToObject, float4(i.world + float3(-1, 0.2, 0.6), 1)).xyz, 1) * -unity_WorldTransformParams.w',
    ),
  );
  view.shows([0.5, 0.2, 0.4]);
});

describe.each(['instanced', 'batched'])('%s meshes', (kind) => {
  test('each have their own transform and colour, in both stages', () => {
    const view = rig();
    const drawn = material(pass('float4(unity_ObjectToWorld._m03 + 0.5, i.world.z, i.color.b, 1)'));
    const geometry = new THREE.PlaneGeometry(0.5, 0.5);
    const mesh =
      kind === 'instanced' ? new THREE.InstancedMesh(geometry, drawn, 2) : new THREE.BatchedMesh(2, 4, 6, drawn);
    const shape = mesh.addGeometry?.(geometry);
    for (const i of [0, 1]) {
      mesh.addInstance?.(shape);
      mesh.setMatrixAt(i, new THREE.Matrix4().makeTranslation(i - 0.5, 0, -0.2 * i));
      mesh.setColorAt(i, gamma(0.4 + 0.4 * i));
    }
    view.add(mesh, 0, 0, -0.2);
    view.quad(drawn, 0, 0.75, -1, 0.4);
    view.render();
    view.sees([0, 0.2, 0.4], -0.5);
    view.sees([1, 0.4, 0.8], 0.5);
    view.sees([0.5, 1, 1], 0, 0.75);
  });
});

test('a skinned mesh follows its bones', () => {
  const view = rig();
  const geometry = new THREE.PlaneGeometry(0.5, 0.5);
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(Array(4).fill([1, 0, 0, 0]).flat(), 4));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(Array(4).fill([1, 0, 0, 0]).flat(), 4));
  const mesh = view.add(new THREE.SkinnedMesh(geometry, material(pass(signed('i.normal')))));
  const bones = [new THREE.Bone(), new THREE.Bone()];
  mesh.add(...bones).bind(new THREE.Skeleton(bones));
  bones[1].position.x = 0.5;
  bones[1].rotation.y = Math.asin(0.6);
  view.shows([0, 0, 0]);
  view.sees([0.8, 0.5, 0.1], 0.5);
});

test('morph targets move positions and normals', () => {
  const view = rig();
  const geometry = new THREE.PlaneGeometry(0.5, 0.5);
  const moved = geometry
    .clone()
    .rotateY(Math.PI / 3)
    .translate(1, 0, 0).attributes;
  geometry.morphAttributes = { position: [moved.position], normal: [moved.normal] };
  view.add(new THREE.Mesh(geometry, material(pass(signed('i.normal'))))).morphTargetInfluences[0] = 0.5;
  view.shows([0, 0, 0]);
  view.sees([0.75, 0.5, 0.5 - Math.sqrt(3) / 4], 0.5);
});

test.each(['indexed', 'unindexed'])(
  'meshes that share a material and an %s geometry keep what is their own',
  (kind) => {
    const view = rig();
    const shared = material(
      pass('float4(unity_ObjectToWorld._m03 / 2 + 0.5, _Level, 0, 1)', { declare: 'float _Level;' }),
    );
    const plane = new THREE.PlaneGeometry(0.25, 0.25);
    const geometry = kind === 'indexed' ? plane : plane.toNonIndexed();
    const places = [-0.75, -0.5, -0.25, 0, 0.25, 0.5, 0.75];
    const meshes = places.map((x, i) => view.add(new THREE.Mesh(geometry, shared), x, 0, -i / 10));
    meshes[2].scale.x = -1;
    meshes[0].onBeforeRender = () => shared.set('_Level', 0.2);
    meshes[4].onAfterRender = () => shared.set('_Level', 0.4);
    meshes[6].onBeforeRender = () => shared.set('_Level', 0.6);
    view.render();
    view.render();
    for (const [i, x] of places.entries()) view.sees([x / 2 + 0.5, [0.2, 0.2, 0.2, 0.2, 0.2, 0.4, 0.6][i]], x);
    expect(view.renderer.info.render).toMatchObject({ calls: 7, triangles: 14 });
  },
);

test("a mesh's groups can mix Unity materials with three.js's", () => {
  const view = rig();
  const geometry = new THREE.PlaneGeometry(2, 2, 2, 1);
  geometry.addGroup(0, 6, 0);
  geometry.addGroup(6, 6, 1);
  view.add(new THREE.Mesh(geometry, [material(pass('0.2') + pass('0.2', { state: 'Blend One One' })), flat(0, 1, 0)]));
  view.render();
  view.sees([0.4, 0.4, 0.4], -0.5);
  view.sees([0, 1, 0], 0.5);
});

test('camera uniforms, for both kinds of camera', () => {
  const view = rig();
  const color =
    'float4(unity_OrthoParams.w, _ProjectionParams.z / 20, mul(unity_WorldToCamera, float4(i.world, 1)).z / _ScreenParams.x, 1)';
  view.quad(material(pass(color)));
  view.shows([1, 11 / 20, 5 / 32]);
  view.camera = new THREE.PerspectiveCamera(60, 1, 1, 16);
  view.camera.position.z = 8;
  view.shows([0, 0.8, 0.25]);
});

test.each([{ logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }])(
  "sorts against three.js's materials with %o",
  (parameters) => {
    const view = rig(parameters);
    view.camera = new THREE.PerspectiveCamera(20, 1, 1, 100);
    view.camera.position.z = 5;
    view.quad(material(pass('float4(1, 0, 0, 1)')));
    view.quad(flat(0, 0, 1), -1, 0, -0.1);
    view.quad(flat(0, 0, 1), 1, 0, 0.1);
    view.render();
    view.sees([1, 0, 0], -0.5);
    view.sees([0, 0, 1], 0.5);
  },
);

describe.each(['made', 'stored'])('a glTF model with %s tangents', (tangents) => {
  /** A quad with the top of its picture at the top, as glTF means it, through the exporter and the loader. */
  async function load(view) {
    const geometry = new THREE.PlaneGeometry(2, 2);
    if (tangents === 'stored') geometry.computeTangents();
    const { uv } = geometry.attributes;
    for (let i = 0; i < uv.count; i++) uv.setY(i, 1 - uv.getY(i));
    const map = Object.assign(new THREE.CanvasTexture(picture()), { flipY: false });
    const file = await new GLTFExporter().parseAsync(
      new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ map })),
      { binary: true },
    );
    return view.add((await new GLTFLoader().parseAsync(file, '')).scene.children[0]);
  }
  const textured = (color) =>
    material(pass(color, { declare: 'sampler2D _MainTex;' }), { properties: '_MainTex ("", 2D) = "" {}' });

  test('has its own texture, and any other, the right way up', async () => {
    const view = rig();
    const mesh = await load(view);
    const color = 'float4(tex2D(_MainTex, i.uv).rb, i.uv.y, 1)';
    const own = textured(color).set('_MainTex', mesh.material.map);
    const other = textured(color).set('_MainTex', new THREE.CanvasTexture(picture()));
    for (mesh.material of [own, other]) {
      view.render();
      view.sees([200 / 255, 0, 0.75 + HALF_PIXEL / 2], 0, 0.5);
      view.sees([0, 100 / 255, 0.25 + HALF_PIXEL / 2], 0, -0.5);
    }
  });

  test('shares a material with a mesh that is not from glTF', async () => {
    const view = rig();
    const mesh = await load(view);
    mesh.material = material(pass('i.uv.y'));
    mesh.position.x = -1;
    view.quad(mesh.material, 1);
    view.render();
    for (const x of [-0.5, 0.5]) view.sees([0.75 + HALF_PIXEL / 2], x, 0.5);
    mesh.material.flipV = false;
    view.render();
    view.sees([0.25 - HALF_PIXEL / 2], -0.5, 0.5);
  });

  test("has a normal map's green pointing up", async () => {
    const view = rig();
    const mesh = await load(view);
    mesh.material = textured(signed('cross(i.normal, i.tangent.xyz) * i.tangent.w')).set('_MainTex', mesh.material.map);
    view.shows([0.5, 1, 0.5]);
  });
});
