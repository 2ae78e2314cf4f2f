import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import { Pool, Sea } from '../../src/three/index.ts';

const box = (...size) => new THREE.Mesh(new THREE.BoxGeometry(...size));
const deviation = (values) => Math.sqrt(values.reduce((sum, value) => sum + value * value, 0) / values.length);

/** `play` runs frames as the renderer would, and returns what `each` gives after each one. */
function afloat(object, options, floatOptions, water = new Sea(options)) {
  const scene = new THREE.Scene().add(object, water);
  const float = water.float(object, floatOptions);
  water.time = 0;
  scene.updateMatrixWorld();
  const play = (seconds, each = () => {}, rate = 60) =>
    Array.from({ length: Math.round(seconds * rate) }, () => {
      water.time += 1 / rate;
      scene.updateMatrixWorld();
      return each();
    });
  return { water, float, play, scene };
}

test('a small thing rides the surface, and leans with it', () => {
  const cork = box(0.1, 0.1, 0.1).translateX(5).translateZ(-3);
  const { water, play } = afloat(cork, { waveHeight: 1.5, waveLength: 40 });
  const up = new THREE.Vector3();
  const frames = play(10, () => [
    cork.position.y,
    cork.position.y - water.heightAt(5, -3),
    water.normalAt(5, -3).angleTo(THREE.Object3D.DEFAULT_UP),
    water.normalAt(5, -3).angleTo(up.set(0, 1, 0).applyQuaternion(cork.quaternion)),
  ]);
  const [height, miss, slope, tiltMiss] = [0, 1, 2, 3].map((i) => deviation(frames.map((frame) => frame[i])));
  expect(miss).toBeLessThan(0.05 * height);
  expect(tiltMiss).toBeLessThan(0.25 * slope);
  expect([cork.position.x, cork.position.z]).toEqual([5, -3]);
});

test('a long hull pitches less than it rolls, and a ship hardly feels short waves', () => {
  const motion = (hull, heading) => {
    const frames = afloat(hull, { heading }).play(20, () => [hull.position.y, hull.rotation.x, hull.rotation.z]);
    return [0, 1, 2].map((i) => deviation(frames.map((frame) => frame[i])));
  };
  const [, pitch] = motion(box(2, 1, 20), Math.PI / 2);
  const [heave, , roll] = motion(box(2, 1, 20), 0);
  expect(pitch).toBeLessThan(roll / 2);
  expect(motion(box(20, 8, 100), 0)[0]).toBeLessThan(heave / 5);
});

test('the frame rate does not change how it moves', () => {
  const ends = [20, 60, 144].map((rate) => {
    const hull = box(1, 1, 3);
    afloat(hull).play(3, undefined, rate);
    return [hull.position.y, hull.rotation.x, hull.rotation.z];
  });
  for (const end of ends) expect(end).toEqual(ends[1].map((value) => expect.closeTo(value, 6)));
});

test.each([
  ['rotation.y', (boat) => (boat.rotation.y += 0.02)],
  ['rotateOnWorldAxis', (boat) => boat.rotateOnWorldAxis(THREE.Object3D.DEFAULT_UP, 0.02)],
])('it keeps the heading that %s gives it, all the way round', (_, turn) => {
  const boat = box(1, 1, 3);
  afloat(boat, { waveHeight: 1.5 }).play(4, () => turn(boat));
  const ahead = boat.getWorldDirection(new THREE.Vector3()).setY(0).normalize();
  expect([ahead.x, ahead.z]).toEqual([expect.closeTo(Math.sin(4.8), 5), expect.closeTo(Math.cos(4.8), 5)]);
});

test.each([
  ['its origin, if that is inside it', box(1, 1, 1), {}, 2],
  [
    'a third of the way up, if its origin is at its keel',
    new THREE.Group().add(box(1, 1, 1).translateY(0.5)),
    {},
    1.65,
  ],
  ['the draft that it is given', box(1, 1, 1), { draft: 0.1 }, 2.4],
  ['its middle, if it is a log that lies on its side', box(1, 5, 1).rotateZ(Math.PI / 2), { draft: 0.5 }, 2],
])('its waterline is %s', (_, object, options, y) => {
  const up = new THREE.Vector3(0, 1, 0).applyQuaternion(object.quaternion);
  afloat(object, {}, options, new Sea({ waveHeight: 0 }).translateY(2)).play(1);
  expect(object.position.y).toBeCloseTo(y, 5);
  expect(new THREE.Vector3(0, 1, 0).applyQuaternion(object.quaternion).distanceTo(up)).toBeLessThan(1e-5);
});

test('it floats in a moved and scaled group, and once its meshes have loaded', () => {
  const model = new THREE.Group();
  const { play, scene } = afloat(model, { waveHeight: 0 }, { draft: 0.25 });
  scene.add(new THREE.Group().translateY(7).rotateY(1).add(model));
  model.parent.scale.setScalar(2);
  play(0.1);
  model.add(box(1, 1, 1));
  play(0.1);
  expect(model.getWorldPosition(new THREE.Vector3()).y).toBeCloseTo(0.75, 5);
});

test('on a rising sea it bobs with about the period of a box of its draft, and comes to rest', () => {
  const crate = box(2, 2, 2);
  const { water, play } = afloat(crate, { waveHeight: 0 });
  water.position.y = 0.2;
  const heights = play(12, () => crate.position.y - 0.2);
  const peaks = heights.flatMap((y, i) => (y > heights[i - 1] && y >= heights[i + 1] ? i / 60 : []));
  // Archimedes gives 2π √(draft / g). The water that moves with it doubles its mass.
  expect((peaks[1] - peaks[0]) / (2 * Math.PI * Math.sqrt(2 / 9.81))).toBeCloseTo(1, 0.8);
  expect(heights.at(-1)).toBeCloseTo(0, 2);
});

test('a current carries it, unless it is moored or let go', () => {
  const [free, moored] = [box(1, 1, 1), box(1, 1, 1)];
  const { water, float, play, scene } = afloat(free, { flow: [2, -1] });
  water.float(moored, { drift: false });
  scene.add(moored);
  play(2);
  float.dispose();
  play(1);
  expect([free.position.x, free.position.z, moored.position.x]).toEqual([4, -2, 0].map((x) => expect.closeTo(x, 5)));
});

test('a flow map carries it along u and v', () => {
  const crate = box(1, 1, 1).translateX(-10);
  // The left half flows along u, and the right half along v, which is −Z.
  const flowMap = new THREE.DataTexture(new Uint8Array([255, 128, 0, 0, 128, 255, 0, 0]), 2, 1);
  const { play } = afloat(crate, { flowMap, flowSpeed: 3 });
  play(2);
  expect([crate.position.x, crate.position.z]).toEqual([expect.closeTo(-4, 1), expect.closeTo(0, 1)]);
  play(4);
  expect(crate.position.x).toBeLessThan(0.5);
  expect(crate.position.z).toBeLessThan(-7);
});

test("in a pool it rides a drop's ripples", () => {
  const cork = box(0.1, 0.1, 0.1).translateX(1);
  const { water, play } = afloat(cork, {}, {}, new Pool().translateY(1));
  expect(cork.position.y).toBeCloseTo(1, 9);
  water.drop(new THREE.Vector3(), { radius: 1 });
  expect(Math.max(...play(3, () => Math.abs(cork.position.y - 1)))).toBeGreaterThan(0.005);
});

test('wrong arguments are named', () => {
  expect(() => new Sea().float({})).toThrow('"object" must be an Object3D');
  expect(() => new Sea().float(box(), { draft: -1 })).toThrow('"draft" must be a depth above 0, or null');
  expect(() => new Sea().drop({ x: 1, y: 2 })).toThrow('"at" must be a raycast hit or a place in the world');
  expect(() => new Sea({ quality: 'best' })).toThrow('"quality" must be "low", "medium" or "high"');
  expect(() => new Sea({ flowMap: new THREE.WebGLRenderTarget().texture })).toThrow('nor a render target');
  expect(() => new Pool({ clarity: 3 })).toThrow('"geometry" must be a BufferGeometry');
});

test('a thing laid on its side keeps the heading that is written to it', () => {
  const log = box(1, 4, 1);
  log.rotation.x = -Math.PI / 2;
  const { play } = afloat(log, { waveHeight: 1.5 });
  const side = new THREE.Vector3();
  const misses = play(6, () => {
    side.set(1, 0, 0).applyQuaternion(log.quaternion).setY(0);
    log.rotation.y = 0;
    return side.angleTo(new THREE.Vector3(1, 0, 0));
  });
  expect(Math.max(...misses)).toBeLessThan(0.1);
});

test("the names of the sea's former uniforms are still taken", () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { material } = new Sea();
  material.set('_Detail', 2).set('_Pinch', 0.5).set('_WaveTex', new THREE.Texture());
  expect(material.options).toMatchObject({ detail: 2, choppiness: 0.5 });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('drop()')]]);
  expect(() => material.set('_Nothing', 1)).toThrow('_Nothing');
  warn.mockRestore();
});
