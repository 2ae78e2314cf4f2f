import * as THREE from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { Sky } from 'three/addons/objects/Sky.js';
import { describe, expect, test } from 'vitest';
import { SeaMaterial } from '../../src/three/index.ts';
import { dataTexture, flat, gamma, material, pass, ROUTES } from '../three/rig.ts';
import { expectColor, largestDifference } from './tools.ts';
import { encoded, FLAT, level, linear, overBed, overhead, slanted } from './water.ts';

const SAND = [0.9, 0.8, 0.6];
const CLEAR = { clarity: 10000, bedResolution: 1 };
const schlick = (cosine) => 0.02 + 0.98 * (1 - cosine) ** 5;
const sandAt = (depth, path) => SAND.map((value) => encoded(overBed(linear(value), depth, path)));
const dimmed = (color, share) => color.map((value) => encoded(linear(value) * share));
/** Mostly the bent ray's way to the bed, by Snell's law, and a little of the straight one's. */
const pathTo = (depth, sine) => depth * (0.88 / Math.sqrt(1 - (1 - sine * sine) / 1.333 ** 2) + 0.12 / sine);

describe('the bed', () => {
  test.each(ROUTES)("fades by Beer and Lambert's law, on %s", (_, parameters, route) => {
    const { view, floor, sine } = slanted(50, {}, parameters);
    const bed = floor(flat(...SAND), 0);
    const render = route(view);
    for (const depth of [0.05, 1, 2, 4, 15]) {
      bed.position.y = -depth;
      render();
      expectColor(view.read().at(16, 16), depth < 15 ? sandAt(depth, pathTo(depth, sine)) : [0, 0, 0], 3);
    }
  });

  test('loses first the colours that the water lacks, and gives way to the deep colour', () => {
    const { floor, view } = overhead({ shallowColor: [0.2, 0.8, 0.8], deepColor: [0.1, 0.2, 0.5] });
    const bed = floor(flat(1, 1, 1), -2);
    const [red, green] = view.shoot().at(9, 9);
    expect(red).toBeLessThan(0.7 * green);
    bed.position.y = -15;
    expectColor(view.shoot().at(9, 9), [0.1, 0.2, 0.5]);
  });

  test.each([
    ['a Unity material', () => material(pass(`float4(${SAND}, 1)`)), {}],
    ['a transparent material', () => flat(...SAND, { transparent: true }), {}],
    ['a material that writes no depth', () => flat(...SAND, { depthWrite: false }), {}],
    ['a logarithmic depth buffer', () => flat(...SAND), { logarithmicDepthBuffer: true }],
    ['a reversed depth buffer', () => flat(...SAND), { reversedDepthBuffer: true }],
  ])('is found with %s', (_, make, parameters) => {
    const { floor, sine, middle } = slanted(50, {}, parameters);
    floor(make(), -2);
    expectColor(middle(), sandAt(2, pathTo(2, sine)));
  });

  test('is found in a viewport that is part of the canvas', () => {
    const { view, floor } = overhead();
    floor(flat(...SAND), -2, 4);
    view.renderer.setViewport(32, 32, 32, 32);
    const { at } = view.shoot();
    expectColor(at(48, 48), sandAt(2));
    expectColor(at(35, 48), [0, 0, 0]);
  });

  test('is found by each eye of an array camera, in its own viewport', () => {
    const { view, floor } = overhead({ mirror: true });
    floor(flat(...SAND), -2, 4);
    const eyes = [0, 32].map((x) => Object.assign(view.camera.clone(), { viewport: new THREE.Vector4(x, 0, 32, 64) }));
    for (const eye of eyes) eye.updateMatrixWorld();
    view.camera = new THREE.ArrayCamera(eyes).translateY(20).rotateX(-Math.PI / 2);
    const { at } = view.shoot();
    for (const left of [0, 32]) {
      expectColor(at(left + 16, 32), sandAt(2));
      expectColor(at(left + 3, 32), [0, 0, 0]);
    }
  });

  test('is found by a camera in a scaled rig', () => {
    const { view, floor, sine, middle } = slanted(50);
    view.add(new THREE.Group().add(view.camera)).scale.setScalar(2);
    floor(flat(...SAND), -2);
    expectColor(middle(), sandAt(2, pathTo(2, sine)));
  });

  test('is not shadowed by the sea, even when every mesh is told to cast', () => {
    const { view, floor, ambient } = overhead();
    view.renderer.shadowMap.enabled = true;
    ambient.visible = false;
    view.add(new THREE.DirectionalLight(0xffffff, Math.PI), 0, 9, 0);
    floor(new THREE.MeshLambertMaterial({ color: gamma(...SAND) }), -2);
    view.scene.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true }));
    expectColor(view.shoot().at(20, 20), sandAt(2), 4);
  });

  test('keeps its stencil masks, in their order', () => {
    const { view, floor } = overhead({}, { parameters: { stencil: true } });
    floor(flat(...SAND, { stencilWrite: true, stencilRef: 1, stencilFunc: THREE.EqualStencilFunc }), -2);
    const mask = { stencilWrite: true, stencilRef: 1, stencilZPass: THREE.ReplaceStencilOp };
    floor(flat(0, 0, 0, { ...mask, colorWrite: false, depthWrite: false }), -1, 4).renderOrder = -0.5;
    const { at } = view.shoot();
    expectColor(at(32, 32), sandAt(2));
    expectColor(at(5, 5), [0, 0, 0]);
  });

  test('may hold things that render the scene from their hooks', () => {
    const { view, floor, sine, middle } = slanted(50, { mirror: true }, {}, 40);
    const probe = new THREE.CubeCamera(0.1, 50, new THREE.WebGLCubeRenderTarget(4)).translateY(3);
    const bed = floor(flat(...SAND), -2);
    const ball = view.add(new THREE.Mesh(new THREE.SphereGeometry(0.5), bed.material), -2.5);
    ball.onBeforeRender = () => {
      ball.visible = false;
      probe.update(view.renderer, view.scene);
      ball.visible = true;
    };
    expectColor(middle(), sandAt(2, pathTo(2, sine)), 4);
  });

  test('is shared by meshes at one level, and another level has its own', () => {
    const { view, sea, floor } = overhead();
    sea.visible = false;
    let draws = 0;
    floor(flat(...SAND), -2).onAfterRender = () => draws++;
    const shared = new SeaMaterial(FLAT);
    const tiles = [-2, 0, 2].map((x) => floor(shared, 0, 2).translateX(x));
    view.render();
    draws = 0;
    view.render();
    expect(draws).toBe(2);
    tiles[2].position.y = 2;
    const { at } = view.shoot();
    expectColor(at(16, 32), sandAt(2));
    expectColor(at(48, 32), sandAt(4));
  });

  test('shows no trace of a thing that stands over the water', () => {
    const { view, sea, floor, pixels } = overhead({
      ...CLEAR,
      waveHeight: 0.7,
      waveLength: 400,
      detail: 4,
      refraction: 4,
      bedResolution: 0.5,
    });
    floor(flat(0, 1, 0), -300, 4000);
    Object.assign(view.camera, { far: 400 }).updateProjectionMatrix();
    floor(flat(1, 0, 0), sea.heightAt(0, 0) + 0.2, 2.2);
    const beside = pixels().filter(({ x, z }) => Math.max(Math.abs(x), Math.abs(z)) > 1.1);
    expect(Math.max(...beside.map(({ color }) => color[0]))).toBe(0);
  });

  test('darkens smoothly down the side of a box', () => {
    const { view } = slanted(6, { clarity: 4 }, {}, 10);
    view.quad(flat(1, 1, 1), 0, -1.5, 0, 4);
    const { at } = view.shoot();
    for (let row = 1; row < 15; row++) expect(at(16, row + 1)[0]).toBeGreaterThan(at(16, row)[0]);
  });
});

describe("three.js's kinds of object look the same", () => {
  const quad = (drawn) => new THREE.Mesh(new THREE.PlaneGeometry(2, 2), drawn);
  const red = (options) => flat(1, 0.2, 0.1, options);
  function skinned() {
    const geometry = new THREE.PlaneGeometry(2, 2);
    geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(new Array(16).fill(0), 4));
    geometry.setAttribute(
      'skinWeight',
      new THREE.Float32BufferAttribute(
        [0, 1, 2, 3].flatMap(() => [1, 0, 0, 0]),
        4,
      ),
    );
    const mesh = new THREE.SkinnedMesh(geometry, red()).add(new THREE.Bone());
    mesh.bind(new THREE.Skeleton(mesh.children));
    return mesh;
  }
  function batched() {
    const mesh = new THREE.BatchedMesh(1, 4, 6, red());
    mesh.addInstance(mesh.addGeometry(new THREE.PlaneGeometry(2, 2)));
    return mesh;
  }
  const KINDS = [
    ['a sprite', () => new THREE.Sprite(new THREE.SpriteMaterial({ color: 'red', opacity: 0.6 }))],
    [
      'points',
      () =>
        new THREE.Points(
          new THREE.BufferGeometry().setFromPoints([new THREE.Vector3()]),
          new THREE.PointsMaterial({ color: 'red', size: 12, sizeAttenuation: false }),
        ),
    ],
    ['an instanced mesh', () => new THREE.InstancedMesh(new THREE.PlaneGeometry(2, 2), red(), 1)],
    ['a skinned mesh', skinned],
    ['a batched mesh', batched],
    ['a glow', () => quad(red({ transparent: true, depthWrite: false, blending: THREE.AdditiveBlending }))],
  ];
  const GLASS = [
    ['glass', () => quad(new THREE.MeshPhysicalMaterial({ color: '#f88', transmission: 1, roughness: 0 }))],
    ['a Reflector', () => new Reflector(new THREE.PlaneGeometry(2, 2), { textureWidth: 8, textureHeight: 8 })],
    [
      'a ShaderMaterial',
      () =>
        quad(new THREE.ShaderMaterial({ fragmentShader: 'void main() { gl_FragColor = vec4(0.8, 0.3, 0.1, 1); }' })),
    ],
    ['a veil', () => quad(red({ transparent: true, opacity: 0.4, depthWrite: false }))],
  ];

  test.each([...KINDS, ...GLASS])('through clear water: %s', (_, make) => {
    const { view, sea, floor } = overhead({ ...CLEAR, bedResolution: 0.5 });
    floor(flat(0.1, 0.5, 0.4), -4);
    view.add(make(), 0, -2, 0).rotateX(-Math.PI / 2);
    const through = view.shoot();
    sea.visible = false;
    const direct = view.shoot();
    expect(largestDifference(direct.at(32, 32), direct.at(2, 2))).toBeGreaterThan(0.1);
    for (const column of [2, 21, 30, 32]) expectColor(through.at(column, 32), direct.at(column, 32), 4);
  });

  test.each(KINDS)('in the mirror, from outside the view: %s', (_, make) => {
    const { view, sine, middle } = slanted(15, { reflection: 4, mirror: true });
    view.scene.background = gamma(0, 0, 0);
    view.add(make(), 0, 20 * sine, -20 * Math.sqrt(1 - sine * sine));
    expect(middle()[0]).toBeGreaterThan(0.5);
  });

  test.each([
    ['the sky', 2, false],
    ['a wall', 2, true],
    ['a wall, with the glass in view too', 70, true],
  ])('in the mirror, glass shows what is behind it there: %s', (_, fov, hasWall) => {
    const { view, sine, middle } = slanted(15, { reflection: 4, mirror: true }, {}, fov);
    const along = (distance) => [0, distance * sine, -distance * Math.sqrt(1 - sine * sine)];
    view.scene.background = hasWall ? gamma(0, 0, 1) : gamma(0.8, 0.8, 0);
    if (hasWall) view.quad(flat(0.8, 0.8, 0), ...along(30), 14);
    // An index of 1 reflects nothing, so the glass only takes out the green.
    const pane = view.quad(new THREE.MeshPhysicalMaterial({ color: '#f0f', transmission: 1, roughness: 0, ior: 1 }));
    pane.position.set(...along(20));
    pane.scale.setScalar(4);
    view.scene.getObjectByProperty('isAmbientLight', true).intensity = 0;
    expectColor(middle(), dimmed([0.8, 0, 0], Math.min(4 * schlick(sine), 1)), 5);
  });

  test('glass in the mirror leaves no picture behind when the sea is disposed', () => {
    const { view, sea, sine } = slanted(15, { mirror: true });
    view.quad(new THREE.MeshPhysicalMaterial({ transmission: 1 }), 0, 20 * sine, -20 * Math.sqrt(1 - sine * sine));
    // This sea stays, and keeps the programs linked.
    view.render();
    view.scene.remove(sea);
    const { textures } = view.renderer.info.memory;
    const another = view.add(sea.clone());
    for (let frame = 0; frame < 3; frame++) view.render();
    another.dispose();
    expect(view.renderer.info.memory.textures).toBe(textures);
  });

  test('under tone mapping', () => {
    const { view, sea, floor, middle } = slanted(50, CLEAR);
    view.renderer.toneMapping = THREE.ACESFilmicToneMapping;
    floor(flat(...SAND), -0.1);
    const through = middle();
    sea.visible = false;
    expectColor(through, middle());
  });
});

test('a lake whose height is in its vertices is drawn as one whose height is its position', () => {
  const pictures = [0, 5].map((inVertices) => {
    const { view, sea, floor } = slanted(30, {}, {}, 40);
    sea.visible = false;
    const lake = floor(new SeaMaterial({ ...FLAT, mirror: true, reflection: 4 }), 5 - inVertices, 30);
    lake.geometry.translate(0, inVertices, 0);
    view.camera.position.y += 5;
    floor(flat(...SAND), 4);
    view.quad(flat(1, 0, 0), 0, 6.5, -2);
    return view.shoot();
  });
  expect(pictures[0].at(2, 2)[0]).toBeGreaterThan(0.4);
  expect(largestDifference(pictures[0].bytes, pictures[1].bytes)).toBeLessThanOrEqual(1);
});

describe('an open boat', () => {
  function boat(parameters) {
    const setting = overhead({ deepColor: '#00f', clarity: 0.001 }, { parameters });
    const shell = new THREE.SphereGeometry(2, 24, 8, 0, 2 * Math.PI, Math.PI / 2, Math.PI / 2);
    const hull = setting.view.add(new THREE.Mesh(shell, flat(1, 0, 0, { side: THREE.DoubleSide })), 1, 0.5, 0);
    const wetPixels = () =>
      setting.pixels().filter(({ x, z, color }) => Math.hypot(x - hull.position.x, z) < 1.9 && color[2] > 0).length;
    return { ...setting, hull, wetPixels };
  }

  test('is kept dry in one line, wherever it goes, and no water is lost around it', () => {
    const { sea, hull, wetPixels, pixels } = boat();
    expect(wetPixels()).toBeGreaterThan(500);
    const letIn = sea.keepDry(hull);
    expect(wetPixels()).toBe(0);
    hull.translateX(-2).rotateY(1);
    expect(wetPixels()).toBe(0);
    expect(pixels().filter(({ color }) => color[0] + color[2] < 0.3)).toEqual([]);
    letIn();
    expect(wetPixels()).toBeGreaterThan(500);
  });

  test("is kept dry by a stencil mask, with three.js's fields on the sea's material", () => {
    const { sea, hull, wetPixels } = boat({ stencil: true });
    const mask = {
      stencilWrite: true,
      stencilRef: 1,
      stencilZPass: THREE.ReplaceStencilOp,
      colorWrite: false,
      depthWrite: false,
    };
    hull.add(new THREE.Mesh(level(new THREE.CircleGeometry(2)), flat(0, 0, 0, mask)));
    Object.assign(sea.material, { stencilWrite: true, stencilRef: 1, stencilFunc: THREE.NotEqualStencilFunc });
    expect(wetPixels()).toBe(0);
  });
});

describe('light', () => {
  test.each([
    ['a sun that has gone out', () => new THREE.DirectionalLight(0xffffff, 0)],
    ['only a lamp', () => new THREE.PointLight()],
  ])('a scene with %s is night', (_, make) => {
    const { view, ambient } = overhead({ deepColor: '#fff' });
    ambient.visible = false;
    view.add(make(), 0, 5, 0);
    expectColor(view.shoot().at(8, 8), [0, 0, 0]);
  });

  test('a strong sun does not bleach the water, and shadows fall on it', () => {
    const { view } = overhead({ deepColor: SAND });
    view.renderer.shadowMap.enabled = true;
    view.add(new THREE.DirectionalLight(0xffffff, 30), 30, 40, 0).castShadow = true;
    view.add(new THREE.Mesh(new THREE.BoxGeometry(), flat(1, 0, 0)), 3, 4, 0).castShadow = true;
    const { at } = view.shoot();
    expectColor(at(8, 8), SAND);
    expect(at(32, 32)[0]).toBeLessThan(0.8 * SAND[0]);
  });

  test('at sunset, water and foam take the colour of the sky and of its sun', () => {
    const { view, ambient, floor, middle } = slanted(50, { shoreFoam: 9, foamMap: dataTexture([[0, 255, 0, 255]], 1) });
    ambient.visible = false;
    floor(flat(0, 0, 0), -0.1);
    const { material } = view.add(new Sky());
    material.fragmentShader = 'void main() { gl_FragColor = vec4(0.2, 0.2, 0.2, 1); }';
    material.uniforms.sunPosition.value.set(0, 0.04, -1);
    const [red, green, blue] = middle();
    expect(red - green).toBeGreaterThan(0.04);
    expect(green - blue).toBeGreaterThan(0.03);
  });

  test('fog covers it as it does a three.js material', () => {
    const { view, middle } = slanted(30);
    view.scene.fog = new THREE.FogExp2(gamma(...SAND), 0.08);
    expectColor(
      middle(),
      SAND.map((value) => value * (1 - Math.exp(-(0.8 ** 2)))),
    );
  });

  // The sky is red, with a blue cap.
  test.each([
    [8, [1, 0, 0]],
    [25, [1, 0, 0]],
    [80, [0, 0, 1]],
  ])("at %d° the environment is mirrored by Schlick's share", (degrees, color) => {
    const { view, sine, middle } = slanted(degrees, { reflection: 1 });
    const picture = new Uint8Array(64 * 32 * 4).map((_, i) => (i % 4 === (i >> 8 > 24 ? 2 : 0) ? 255 : 0));
    view.scene.environment = dataTexture([[...picture]], 64, 32, { mapping: THREE.EquirectangularReflectionMapping });
    expectColor(middle(), dimmed(color, schlick(sine)), 3);
  });

  test("three.js's Sky mesh is reflected as it changes, and its sun glitters", () => {
    const { view, sea, sine, middle } = slanted(15, { reflection: 1 });
    const { uniforms } = Object.assign(view.add(new Sky()).material, {
      fragmentShader: 'uniform vec3 tint; void main() { gl_FragColor = vec4(tint, 1); }',
    });
    uniforms.tint = { value: new THREE.Color() };
    for (const color of [SAND, [0.2, 0.4, 0.9]]) {
      uniforms.tint.value.copy(gamma(...color));
      expectColor(middle(), dimmed(color, schlick(sine)));
    }
    sea.set({ reflection: 0, highlights: 1 });
    uniforms.sunPosition.value.set(0, view.camera.position.y, -view.camera.position.z);
    expect(middle()[0]).toBeGreaterThan(0.99);
    view.add(new THREE.DirectionalLight(), 5, 1, 0);
    expect(middle()[0]).toBeLessThan(0.02);
  });

  test('the mirror draws nothing that is behind the camera or beyond its far plane', () => {
    const { view } = slanted(5, { mirror: true }, {}, 100);
    const drawn = [];
    for (const z of [40, -100, -600]) {
      view.add(new THREE.Mesh(new THREE.SphereGeometry(28), flat(1, 0, 0)), 0, 0, z).onAfterRender = () =>
        drawn.push(z);
    }
    view.render();
    expect(new Set(drawn)).toEqual(new Set([-100]));
  });

  test('the mirror shows what is above the water, on the same side, and nothing from beneath', () => {
    const { view, sea, sine } = slanted(15, { reflection: 1, clarity: 0.001, mirror: true }, {}, 10);
    view.scene.background = gamma(0, 0, 1);
    view.quad(flat(1, 0, 0), 1, 1.2, -4);
    view.quad(flat(0, 1, 0), -1, -1.01, 2);
    const { at } = view.shoot();
    const share = encoded(schlick(sine));
    expectColor(at(24, 16), [share, 0, 0]);
    expectColor(at(8, 16), [0, 0, share]);
    sea.set({ mirror: false });
    expectColor(view.shoot().at(24, 16), [0, 0, share]);
  });

  test.each([
    ['sun', () => new THREE.DirectionalLight(0xffffff, 0.01)],
    ['lamp', () => new THREE.PointLight(0xffffff, 1)],
  ])('the %s glitters at the mirror angle, and not beside it', (_, make) => {
    const { view, sine, middle } = slanted(40, { highlights: 1 });
    const light = view.add(make(), 0, view.camera.position.y, -view.camera.position.z);
    // At its peak, Beckmann's distribution is one over π times the mean square slope, which is never below 0.0004.
    expect(linear(middle()[0]) / ((0.01 * schlick(sine)) / (Math.PI * 0.0004 * 4 * sine))).toBeCloseTo(1, 0.7);
    light.position.x = 4;
    expect(middle()[0]).toBeLessThan(0.02);
  });
});
