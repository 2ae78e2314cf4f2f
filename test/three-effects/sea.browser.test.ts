import * as THREE from 'three';
import { Reflector } from 'three/addons/objects/Reflector.js';
import { Sky } from 'three/addons/objects/Sky.js';
import { describe, expect, test } from 'vitest';
import { oceanEffect } from '../../src/effects/ocean/ocean.ts';
import { RippleSurface, Sea, SeaMaterial, UnityMaterial } from '../../src/three/index.ts';
import { dataTexture, flat, gamma, material, pass, ROUTES } from '../three/rig.ts';
import { expectColor, largestDifference, ramp, wide } from './tools.ts';

const SHALLOW = [0.2, 0.8, 0.7];
const DEEP = [0.1, 0.2, 0.5];
/** Level water that does nothing, for each test to add one thing to. */
const PLAIN = {
  ...{ waveHeight: 0, detail: 0, foam: 0, shoreFoam: 0, caustics: 0, reflection: 0, highlights: 0 },
  ...{ shallowColor: SHALLOW, deepColor: DEEP, clarity: 10, mirror: false },
};
/** Leaves the reflection alone. */
const BLACK = { shallowColor: '#000', deepColor: '#000' };
const WAVES = { waveHeight: 0.8, waveLength: 12 };

const mix = (a, b, share) => a.map((value, i) => value + (b[i] - value) * share);
const scaled = (color, factor) => color.map((value) => value * factor);
const fresnel = (cosine) => 0.02 + 0.98 * (1 - cosine) ** 5;
/** Level water glows with 0.3² × 0.4 of the shallow colour. */
const OPEN = mix(DEEP, SHALLOW, 0.036);

/** Seen from straight above: a square `side` wide, with −Z at the top. */
function overhead(options = {}, { side = 8, size = 64, parameters = {} } = {}) {
  const view = wide(size, size, parameters);
  const sea = view.add(Object.assign(new Sea({ ...PLAIN, ...options }), { time: 3 }));
  view.camera = new THREE.OrthographicCamera(-side / 2, side / 2, side / 2, -side / 2, 1, 100);
  view.camera.translateY(20).rotateX(-Math.PI / 2);
  const place = (column, row) => [((column + 0.5) / size - 0.5) * side, (0.5 - (row + 0.5) / size) * side];
  const floor = (drawn, y, width = 400) =>
    view.add(new THREE.Mesh(new THREE.PlaneGeometry(width, width).rotateX(-Math.PI / 2), drawn), 0, y, 0);
  return { view, sea, place, floor };
}

/** Looks toward −Z at the origin, from 10 away. The canvas has a middle pixel. */
function slanted(degrees, options = {}, parameters = {}, fov = 2) {
  const setting = overhead(options, { size: 33, parameters });
  const sine = Math.sin(THREE.MathUtils.degToRad(degrees));
  setting.view.camera = new THREE.PerspectiveCamera(fov, 1, 0.5, 500);
  setting.view.camera.position.set(0, 10 * sine, 10 * Math.sqrt(1 - sine ** 2));
  setting.view.camera.lookAt(0, 0, 0);
  return { ...setting, sine, middle: () => setting.view.shoot().at(16, 16) };
}

/** The documented gradient over a bed `depth` down, where `sine` is that of the view's angle to the water. */
function overBed(bed, depth, sine) {
  const clear = Math.max(0, 1 - (depth * (0.7 + 0.3 / sine)) / PLAIN.clarity);
  const tinted = mix(SHALLOW, [1, 1, 1], clear ** 7).map((tint, i) => tint * bed[i]);
  return mix(mix(OPEN, SHALLOW, clear ** 2), tinted, clear ** 3);
}

describe('waves', () => {
  /** The sea's own pixels, measured: black fog from 19 to 21 below the camera turns their height into brightness. */
  function heights(setting) {
    setting.sea.set({ shallowColor: '#fff', deepColor: '#fff' });
    setting.view.scene.fog = new THREE.Fog(0x000000, 19, 21);
    const { at } = setting.view.shoot();
    const unsmooth = (value) => 0.5 - Math.sin(Math.asin(1 - 2 * value) / 3);
    return (column, row) => 2 * unsmooth(at(column, row)[0]) - 1;
  }

  test.each([
    ['at first', {}, 0],
    ['with sharp crests', { choppiness: 3, heading: 2 }, 7.3],
    ['after a day', { speed: 1.7 }, 86400.4],
  ])('heightAt agrees with the drawn surface %s', (_, options, time) => {
    const setting = overhead({ ...WAVES, ...options }, { side: 6 });
    setting.sea.time = time;
    setting.sea.position.set(5, 0.1, 2);
    setting.view.camera.position.set(130, 20, -70);
    const drawnAt = heights(setting);
    const [drawn, computed] = [[], []];
    for (let pixel = 0; pixel < 64 * 64; pixel += 37) {
      const [x, z] = setting.place(pixel % 64, pixel >> 6);
      drawn.push(drawnAt(pixel % 64, pixel >> 6));
      computed.push(setting.sea.heightAt(130 + x, z - 70));
    }
    expect(Math.max(...drawn) - Math.min(...drawn)).toBeGreaterThan(0.3);
    expect(largestDifference(drawn, computed)).toBeLessThan(0.015);
  });

  test('a mesh of your own has the same waves, however it is placed', () => {
    const setting = overhead(WAVES);
    const lake = new THREE.Mesh(new THREE.PlaneGeometry(1, 1, 96, 96), new SeaMaterial({ ...PLAIN, ...WAVES }));
    lake
      .rotateX(-Math.PI / 2)
      .rotateZ(0.5)
      .scale.setScalar(14);
    lake.material.time = 3;
    setting.sea.visible = false;
    const drawnAt = heights({ view: setting.view, sea: setting.view.add(lake, 0.5).material });
    for (const at of [5, 20, 41, 60]) {
      expect(Math.abs(drawnAt(at, 63 - at) - setting.sea.heightAt(...setting.place(at, 63 - at)))).toBeLessThan(0.015);
    }
  });

  /** The surface's slope along x, read from how far it shifts a ramp on the bed. */
  function refractedSlopes(options) {
    const setting = overhead({ clarity: 10000, shallowColor: '#fff', refraction: 4, bedResolution: 1, ...options });
    const picture = Object.assign(ramp(), { colorSpace: THREE.SRGBColorSpace });
    setting.floor(new THREE.MeshBasicMaterial({ map: picture }), -2, 8);
    const slopes = () => {
      const { at } = setting.view.shoot();
      return (column, row) => {
        const [x, z] = setting.place(column, row);
        const [u, v] = at(column, row).map((value) => (value * 255 + 0.5) / 256);
        const reach = 2 * (2 + setting.sea.heightAt(x, z));
        return [(8 * (u - 0.5) - x) / reach, (8 * (0.5 - v) - z) / reach];
      };
    };
    return { ...setting, slopes };
  }

  test('the drawn normals are those of the drawn heights, and bend the bed', () => {
    const { sea, place, slopes } = refractedSlopes(WAVES);
    const slopeAt = slopes();
    const [drawn, computed] = [[], []];
    for (let at = 14; at < 50; at += 3) {
      const [x, z] = place(at, 60 - at);
      drawn.push(...slopeAt(at, 60 - at));
      computed.push((sea.heightAt(x + 0.01, z) - sea.heightAt(x - 0.01, z)) / 0.02);
      computed.push((sea.heightAt(x, z + 0.01) - sea.heightAt(x, z - 0.01)) / 0.02);
    }
    expect(Math.max(...computed.map(Math.abs))).toBeGreaterThan(0.12);
    expect(largestDifference(drawn, computed)).toBeLessThan(0.02);
  });

  test('two layers of the normal map tilt the water, one of them turned', () => {
    const { slopes } = refractedSlopes({ detail: 1, normalMap: dataTexture([[191, 128, 238, 255]], 1) });
    // The map leans by one half along u. The layers weigh 0.24 and 0.34, and the second is turned by (0.8, 0.6).
    expect(largestDifference(slopes()(32, 32), [-0.5 * (0.24 + 0.34 * 0.8), 0.5 * 0.34 * 0.6])).toBeLessThan(0.01);
  });

  test('the normal layers move with time, and lie in world space', () => {
    const { view, sea } = refractedSlopes({ detail: 1 });
    const first = view.shoot().bytes;
    sea.position.set(3, 0, 1);
    expect(largestDifference(view.shoot().bytes, first)).toBe(0);
    sea.time = 4;
    expect(largestDifference(view.shoot().bytes, first)).toBeGreaterThan(20);
  });

  test.each(['the sea', 'an oblong lake'])('a raycast hit makes a round ring on %s where the ray met it', (kind) => {
    const { view, sea, slopes, floor } = refractedSlopes({ rippleArea: 16, refraction: 0.5 });
    sea.removeFromParent();
    const water = kind === 'the sea' ? sea : floor(sea.material, 0, 20).rotateY(1);
    water.scale.x = 3;
    view.add(water, 2, 0, -3);
    const surface = Object.assign(new RippleSurface(water, { radius: 8 }), { time: 0 });
    const level = slopes();
    const ray = new THREE.Raycaster(new THREE.Vector3(5, 4, 1), new THREE.Vector3(-1, -1, 0).normalize());
    surface.drop(ray.intersectObject(view.scene)[0]);
    surface.time = 0.2;
    const rippled = slopes();
    const moved = [];
    for (let pixel = 0; pixel < 64 * 64; pixel++) {
      const at = [pixel % 64, pixel >> 6];
      if (largestDifference(rippled(...at), level(...at)) > 0.02) moved.push(at);
    }
    const mean = (axis) => moved.reduce((sum, at) => sum + at[axis] + 0.5, 0) / moved.length;
    // The ray meets the water at x = 1, z = 1.
    expect(Math.hypot(mean(0) - 40, mean(1) - 24)).toBeLessThan(1);
    const span = (axis) => Math.max(...moved.map((at) => at[axis])) - Math.min(...moved.map((at) => at[axis]));
    expect(Math.abs(span(0) - span(1))).toBeLessThanOrEqual(1);
  });

  test('however the camera is turned, leaving out the sectors that it cannot see changes no pixel', () => {
    const { view, sea } = slanted(10, { waveHeight: 1.5, choppiness: 3 }, {}, 60);
    const placeGrid = sea.onBeforeRender.bind(sea);
    const triangles = new Set();
    for (let i = 0; i < 24; i++) {
      view.camera.position.y = 1.6 + (i % 5) ** 2;
      view.camera.rotation.set(0.1 - 0.2 * (i % 8), i * 0.83, (i % 3) * 0.7, 'YXZ');
      sea.onBeforeRender = placeGrid;
      const { bytes } = view.shoot();
      triangles.add(view.renderer.info.render.triangles);
      sea.onBeforeRender = () => sea.geometry.setDrawRange(0, sea.geometry.index.count / 2);
      expect(largestDifference(view.shoot().bytes, bytes)).toBe(0);
    }
    expect(Math.min(...triangles)).toBeLessThan(Math.max(...triangles) / 3);
  });

  test('an antialiased horizon vanishes in fog', () => {
    const { view } = slanted(10, {}, { antialias: true }, 0.5);
    view.scene.background = gamma(1, 1, 1);
    view.scene.fog = new THREE.Fog(0xffffff, 10, 100);
    view.camera.position.set(0, 1, 0);
    for (const rows of [0.1, 0.2, 0.3, 0.4]) {
      view.camera.rotation.set(THREE.MathUtils.degToRad((0.5 * rows) / 33), 0, 0);
      expect(Math.min(...view.shoot().bytes)).toBe(255);
    }
  });

  test('it reaches the horizon, past the far plane', () => {
    const { view } = slanted(10, {}, {}, 20);
    view.camera.position.set(0, 40, 0);
    view.camera.rotation.set(0, 0, 0);
    view.camera.far = 100;
    view.camera.updateProjectionMatrix();
    const { at } = view.shoot();
    expectColor(at(16, 15), OPEN);
    expectColor(at(16, 17), [0, 0, 0]);
  });
});

describe('colour', () => {
  const SAND = [0.9, 0.8, 0.6];

  test.each(ROUTES)('runs from the bed through shallow to deep, on %s', (_, parameters, route) => {
    const { view, floor, sine } = slanted(50, {}, parameters);
    const bed = floor(flat(...SAND), 0);
    const render = route(view);
    for (const depth of [0.05, 1, 4, 12]) {
      bed.position.y = -depth;
      render();
      expectColor(view.read().at(16, 16), overBed(SAND, depth, sine), 3);
    }
  });

  test.each([
    ['a Unity material', () => material(pass(`float4(${SAND}, 1)`)), {}],
    ['a transparent material', () => flat(...SAND, { transparent: true }), {}],
    ['a logarithmic depth buffer', () => flat(...SAND), { logarithmicDepthBuffer: true }],
  ])('the bed is found with %s', (_, make, parameters) => {
    const { floor, sine, middle } = slanted(50, {}, parameters);
    floor(make(), -2);
    expectColor(middle(), overBed(SAND, 2, sine));
  });

  test('the shader gives the same colour by itself, with its GrabPass and the depth texture, as it does in Unity', () => {
    const { view, sea, floor, sine, middle } = slanted(50);
    sea.visible = false;
    floor(flat(...SAND), -2);
    floor(new UnityMaterial(oceanEffect.shader, { properties: oceanEffect.uniforms(sea.options, 1, 1) }), 0);
    expectColor(middle(), overBed(SAND, 2, sine));
    view.camera = overhead().view.camera;
    expectColor(middle(), overBed(SAND, 2, 1));
  });

  test('the bed is found in a viewport that is part of the canvas', () => {
    const { view, floor } = overhead();
    floor(flat(...SAND), -2, 4);
    view.renderer.setViewport(32, 32, 32, 32);
    const { at } = view.shoot();
    expectColor(at(48, 48), overBed(SAND, 2, 1));
    expectColor(at(35, 48), OPEN);
  });

  test('each eye of an array camera finds the bed in its own viewport', () => {
    const { view, floor } = overhead({ mirror: true });
    floor(flat(...SAND), -2, 4);
    const eyes = [0, 32].map((x) => Object.assign(view.camera.clone(), { viewport: new THREE.Vector4(x, 0, 32, 64) }));
    for (const eye of eyes) eye.updateMatrixWorld();
    view.camera = new THREE.ArrayCamera(eyes).translateY(20).rotateX(-Math.PI / 2);
    const { at } = view.shoot();
    for (const left of [0, 32]) {
      expectColor(at(left + 16, 32), overBed(SAND, 2, 1));
      expectColor(at(left + 3, 32), OPEN);
    }
  });

  test('the bed is found by a camera in a scaled rig', () => {
    const { view, floor, sine, middle } = slanted(50);
    view.add(new THREE.Group().add(view.camera)).scale.setScalar(2);
    floor(flat(...SAND), -2);
    expectColor(middle(), overBed(SAND, 2, sine));
  });

  test('the sea casts no shadow on its bed, even when every mesh is told to cast', () => {
    const { view, floor } = overhead();
    view.renderer.shadowMap.enabled = true;
    view.add(new THREE.DirectionalLight(0xffffff, Math.PI), 0, 9, 0);
    floor(new THREE.MeshLambertMaterial({ color: gamma(...SAND) }), -2);
    view.scene.traverse((object) => Object.assign(object, { castShadow: true, receiveShadow: true }));
    expectColor(view.shoot().at(20, 20), overBed(SAND, 2, 1), 4);
  });

  test('stencil masks work in the bed, in their order', () => {
    const { view, floor } = overhead({}, { parameters: { stencil: true } });
    floor(flat(...SAND, { stencilWrite: true, stencilRef: 1, stencilFunc: THREE.EqualStencilFunc }), -2);
    const mask = { stencilWrite: true, stencilRef: 1, stencilZPass: THREE.ReplaceStencilOp };
    floor(flat(0, 0, 0, { ...mask, colorWrite: false, depthWrite: false }), -1, 4).renderOrder = -0.5;
    const { at } = view.shoot();
    expectColor(at(32, 32), overBed(SAND, 2, 1));
    expectColor(at(5, 5), OPEN);
  });

  test('things that render the scene from their hooks may stand in the water', () => {
    const { view, floor, sine, middle } = slanted(50, { mirror: true }, {}, 40);
    view.add(new Reflector(new THREE.PlaneGeometry(), { textureWidth: 8, textureHeight: 8 }), 2.5);
    const probe = new THREE.CubeCamera(0.1, 50, new THREE.WebGLCubeRenderTarget(4)).translateY(3);
    const bed = floor(flat(...SAND), -2);
    const ball = view.add(new THREE.Mesh(new THREE.SphereGeometry(0.5), bed.material), -2.5);
    ball.onBeforeRender = () => {
      ball.visible = false;
      probe.update(view.renderer, view.scene);
      ball.visible = true;
    };
    expectColor(middle(), overBed(SAND, 2, sine), 4);
  });

  test('glass may stand in the water', () => {
    const { view, floor } = overhead();
    floor(flat(...SAND), -2);
    view.add(new THREE.Mesh(new THREE.BoxGeometry(), new THREE.MeshPhysicalMaterial({ transmission: 1 })));
    expectColor(view.shoot().at(5, 5), overBed(SAND, 2, 1));
  });

  test('meshes at one level share one drawing of the bed, and another level has its own', () => {
    const { view, sea, floor } = overhead();
    sea.visible = false;
    floor(flat(...SAND), -2);
    const shared = new SeaMaterial(PLAIN);
    const tiles = [-2, 0, 2].map((x) => floor(shared, 0, 2).translateX(x));
    view.render();
    expect(view.renderer.info.render.calls).toBe(3 + 2);
    tiles[2].position.y = 2;
    const { at } = view.shoot();
    expectColor(at(16, 32), overBed(SAND, 2, 1));
    expectColor(at(48, 32), overBed(SAND, 4, 1));
  });

  test('the bed keeps the tone mapping of the canvas', () => {
    const { view, sea, floor, middle } = slanted(50, { clarity: 10000 });
    view.renderer.toneMapping = THREE.ReinhardToneMapping;
    floor(flat(...SAND), -0.1);
    const through = middle();
    sea.visible = false;
    expectColor(through, middle());
    expect(through[0]).toBeLessThan(0.75);
  });

  test.each([
    ['above the waves', 3, {}],
    ['above the waves, antialiased', 3, { antialias: true }],
    ['just over the water', 0.5, {}],
  ])('a thing %s is not refracted', (_, height, parameters) => {
    const options = { waveHeight: 0.7, waveLength: 400, detail: 4, refraction: 4, clarity: 10000 };
    const { view, sea, floor } = overhead(options, { parameters });
    floor(flat(0, 1, 0), -3);
    floor(flat(1, 0, 0), sea.heightAt(0, 0) + height - 0.3, 2);
    sea.set({ ...BLACK, shallowColor: [0.5, 1, 0] });
    const { at } = view.shoot();
    let leaks = 0;
    for (let pixel = 0; pixel < 64 * 64; pixel++) {
      const [column, row] = [pixel % 64, pixel >> 6];
      const isBeside = Math.max(Math.abs(column - 31.5), Math.abs(row - 31.5)) > (height > 1 ? 8 : 9);
      if (isBeside && at(column, row)[0] > 0.02) leaks++;
    }
    expectColor(at(32, 32), [1, 0, 0]);
    expect(leaks).toBe(0);
  });

  test('caustics brighten the bed by the square of two nets', () => {
    const { view, floor } = overhead({ caustics: 1, clarity: 10, foamMap: dataTexture([[0, 204, 0, 255]], 1) });
    view.add(new THREE.DirectionalLight(), 0, 1, 0);
    floor(flat(0.5, 0.5, 0.5), -1);
    const gain = 1 + 0.3 * (2 * 0.8 ** 2) ** 2 - 0.08;
    expectColor(view.shoot().at(9, 9), overBed(scaled([0.5, 0.5, 0.5], gain), 1, 1));
  });

  test('fog covers it as it does a three.js material', () => {
    const { view, middle } = slanted(30);
    view.scene.fog = new THREE.FogExp2(gamma(0.9, 0.6, 0.3), 0.08);
    expectColor(middle(), mix([0.9, 0.6, 0.3], OPEN, Math.exp(-(0.8 ** 2))));
  });

  test.each([
    ['a sun that has gone out', () => new THREE.DirectionalLight(0xffffff, 0)],
    ['only a lamp', () => new THREE.PointLight()],
  ])('a scene with %s is night', (_, make) => {
    const { view } = overhead();
    view.add(make(), 0, 5, 0);
    expectColor(view.shoot().at(8, 8), [0, 0, 0]);
  });

  test('the first frame is whole when a Unity material is first met in the bed', () => {
    const { view, floor } = overhead();
    view.renderer.shadowMap.enabled = true;
    floor(material(pass(`float4(${SAND}, 1)`)), -2);
    floor(flat(1, 0, 0), 3, 2);
    const { at } = view.shoot();
    expectColor(at(32, 32), [1, 0, 0]);
    expectColor(at(5, 5), overBed(SAND, 2, 1));
  });

  test('in shadow only the ambient light is left, and a strong sun does not bleach it', () => {
    const { view } = overhead();
    view.renderer.shadowMap.enabled = true;
    view.add(new THREE.AmbientLight(0xffffff, 0.5));
    view.add(new THREE.DirectionalLight(0xffffff, 3), 30, 40, 0).castShadow = true;
    view.add(new THREE.Mesh(new THREE.BoxGeometry(), flat(1, 0, 0)), 3, 4, 0).castShadow = true;
    const { at } = view.shoot();
    expectColor(at(8, 8), OPEN);
    expectColor(at(32, 32), scaled(OPEN, 0.5 / (0.5 + Math.sqrt(0.8))));
  });
});

describe('reflection', () => {
  // The sky is red, with a blue cap.
  test.each([
    [8, [1, 0, 0]],
    [25, [1, 0, 0]],
    [80, [0, 0, 1]],
  ])("at %d° the environment is mirrored by Schlick's share", (degrees, color) => {
    const { view, sine, middle } = slanted(degrees, { ...BLACK, reflection: 1, waveLength: 1000 });
    const picture = new Uint8Array(64 * 32 * 4).map((_, i) => (i % 4 === (i >> 8 > 24 ? 2 : 0) ? 255 : 0));
    view.scene.environment = dataTexture([[...picture]], 64, 32, { mapping: THREE.EquirectangularReflectionMapping });
    expectColor(middle(), scaled(color, Math.sqrt(fresnel(sine))), 3);
  });

  test("with no environment, it reflects the background's colour", () => {
    const { view, sine, middle } = slanted(15, { ...BLACK, reflection: 1, waveLength: 1000 });
    view.scene.background = gamma(1, 0.5, 0.2);
    expectColor(middle(), scaled([1, 0.5, 0.2], Math.sqrt(fresnel(sine))));
  });

  test("three.js's Sky mesh is reflected as it changes, and its sun glitters", () => {
    const { view, sea, sine, middle } = slanted(15, { ...BLACK, reflection: 1, waveLength: 10000 });
    const sky = view.add(new Sky());
    const { uniforms } = Object.assign(sky.material, {
      fragmentShader: 'uniform vec3 tint; void main() { gl_FragColor = vec4(tint, 1); }',
    });
    uniforms.tint = { value: new THREE.Color() };
    for (const color of [
      [1, 0.5, 0.2],
      [0.2, 0.4, 0.9],
    ]) {
      uniforms.tint.value.copy(gamma(...color));
      expectColor(middle(), scaled(color, Math.sqrt(fresnel(sine))));
    }
    const { frame } = view.renderer.info.render;
    view.render();
    expect(view.renderer.info.render.frame).toBe(frame + 1);

    sea.set({ reflection: 0, highlights: 0.02 });
    uniforms.sunPosition.value.set(0, view.camera.position.y, -view.camera.position.z);
    expect(middle()[0]).toBeCloseTo(Math.sqrt((0.02 * 0.04 * fresnel(sine)) / 0.0005), 1.3);
    view.add(new THREE.DirectionalLight(), 5, 1, 0);
    expect(middle()[0]).toBeLessThan(0.02);
  });

  test('the mirror draws nothing that is behind the camera or beyond its far plane', () => {
    const { view } = slanted(5, { mirror: true }, {}, 100);
    for (const z of [40, -600]) view.add(new THREE.Mesh(new THREE.SphereGeometry(28), flat(1, 0, 0)), 0, 0, z);
    view.render();
    expect(view.renderer.info.render.calls).toBe(1);
  });

  test('the mirror shows what is above the water, on the same side, and nothing from beneath', () => {
    const { view, sea, sine } = slanted(
      15,
      { ...BLACK, reflection: 1, clarity: 0.001, waveLength: 10000, mirror: true },
      {},
      10,
    );
    view.scene.background = gamma(0, 0, 1);
    view.quad(flat(1, 0, 0), 1, 1.2, -4);
    // This one is wholly outside the camera's own view.
    view.quad(flat(1, 1, 0), -2.7, 5.4, -20, 1.6);
    view.quad(flat(0, 1, 0), -1, -1.01, 2);
    const { at } = view.shoot();
    const share = Math.sqrt(fresnel(sine));
    expectColor(at(24, 16), [share, 0, 0]);
    expectColor(at(8, 16), [0, 0, share]);
    expectColor(at(0, 16), [share, share, 0]);
    sea.set({ mirror: false });
    expectColor(view.shoot().at(24, 16), [0, 0, share]);
  });

  test.each([
    ['sun', () => new THREE.DirectionalLight(), 1],
    ['lamp', () => new THREE.PointLight(0xffffff, 1), 1 / 100],
  ])('the %s glitters at the mirror angle, and not beside it', (_, make, strength) => {
    const { view, sine, middle } = slanted(40, { ...BLACK, highlights: 0.2, waveLength: 10000 });
    const light = view.add(make(), 0, view.camera.position.y, -view.camera.position.z);
    // At its peak GGX is one over the roughness.
    expect(middle()[0]).toBeCloseTo(Math.sqrt((strength * 0.2 * 0.04 * fresnel(sine)) / 0.0005), 1.6);
    light.position.x = 4;
    expect(middle()[0]).toBeLessThan(0.02);
  });
});

describe('foam', () => {
  const FULL = () => dataTexture([[0, 255, 255, 255]], 1);

  test('lines the shore out to its depth', () => {
    const { view, floor, place } = overhead({ ...BLACK, shoreFoam: 1, clarity: 0.001, foamMap: FULL() });
    floor(flat(1, 0, 0), 0).rotateZ(Math.atan(0.5));
    const { at } = view.shoot();
    for (let column = 0; column < 31; column++) {
      const depth = -place(column, 0)[0] / 2;
      if (depth < 0.2) expectColor(at(column, 9), [0.95, 0.95, 0.95]);
      if (depth < 0.9) expect(at(column, 9)[1]).toBeGreaterThan(0.01);
      if (depth > 1.05) expectColor(at(column, 9), [0, 0, 0], 0);
    }
  });

  test('lies on the crests, and moves with them', () => {
    const { view, sea, place } = overhead({ ...BLACK, ...WAVES, foam: 0.625, foamMap: FULL() });
    for (sea.time of [1, 2.5]) {
      const { at } = view.shoot();
      const kinds = new Set();
      for (let pixel = 0; pixel < 64 * 64; pixel += 7) {
        // At this setting foam begins at the mean level.
        const height = sea.heightAt(...place(pixel % 64, pixel >> 6));
        if (Math.abs(height) > 0.04) kinds.add(`${height > 0} ${at(pixel % 64, pixel >> 6)[0] > 0}`);
      }
      expect([...kinds].sort()).toEqual(['false false', 'true true']);
    }
  });
});

test('at its defaults it looks the same a day later, and has no jump where its time wraps', () => {
  const view = wide(64);
  const sea = view.add(new Sea());
  view.add(new THREE.DirectionalLight(), 0, 1, -2);
  view.quad(flat(0.9, 0.8, 0.6), 0, 0, -12, 40).rotateX(-1.4);
  view.camera = new THREE.PerspectiveCamera().translateY(4).rotateX(-0.6);
  const at = (time) => {
    sea.time = time;
    return view.shoot().bytes;
  };
  const meanDifference = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;
  expect(largestDifference(at(87012.5), at(12.5))).toBe(0);
  const frame = meanDifference(at(1), at(1.02));
  expect(frame).toBeGreaterThan(0.1);
  expect(meanDifference(at(999.99), at(1000.01))).toBeLessThan(1.5 * frame);
});
