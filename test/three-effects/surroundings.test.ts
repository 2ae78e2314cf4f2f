import * as THREE from 'three';
import { describe, expect, test, vi } from 'vitest';
import { localBox } from '../../src/three/effects/water/bounds.ts';
import { Ground } from '../../src/three/effects/water/ground.ts';
import { Sea, SeaMaterial } from '../../src/three/index.ts';

const level = (width, length = width) => new THREE.PlaneGeometry(width, length).rotateX(-Math.PI / 2);
const floorAt = (y, width = 40) => new THREE.Mesh(level(width)).translateY(y);

/** Returns the function that surveys water at y = 0, and gives the depth in its middle. */
function surveyor(ground, ...meshes) {
  return () => {
    for (const mesh of meshes) mesh.updateMatrixWorld();
    ground.survey(meshes, () => false, new THREE.Vector3(), 9, 100, 2);
    return ground.depthAt(0, 0, 0);
  };
}

function lift({ attributes: { position } }, by) {
  for (let i = 0; i < position.count; i++) position.setY(i, position.getY(i) + by);
  position.needsUpdate = true;
}

describe('the ground', () => {
  const instanced = () => new THREE.InstancedMesh(level(40), undefined, 1).translateY(-4);
  function interleaved() {
    const mesh = floorAt(-4);
    const buffer = new THREE.InterleavedBuffer(mesh.geometry.attributes.position.array, 3);
    mesh.geometry.setAttribute('position', new THREE.InterleavedBufferAttribute(buffer, 3, 0));
    return mesh;
  }
  function liftInstance(mesh, by) {
    const matrix = new THREE.Matrix4();
    mesh.getMatrixAt(0, matrix);
    mesh.setMatrixAt(0, matrix.multiply(new THREE.Matrix4().makeTranslation(0, by, 0)));
    mesh.instanceMatrix.needsUpdate = true;
  }
  const MOVES = [
    ['its position', () => floorAt(-4), (mesh, by) => mesh.translateY(by)],
    ['its vertices', () => floorAt(-4), (mesh, by) => lift(mesh.geometry, by)],
    ['interleaved vertices', interleaved, (mesh, by) => lift(mesh.geometry, by)],
    ['a new geometry', () => floorAt(-4), (mesh, by) => (mesh.geometry = mesh.geometry.clone().translate(0, by, 0))],
    ['an instance', instanced, liftInstance],
  ];

  test.each(MOVES)('follows one move of %s at once, even from out of reach', (_, make, move) => {
    const mesh = make();
    move(mesh, -30);
    (mesh.isInstancedMesh ? mesh : mesh.geometry).computeBoundingBox();
    const depth = surveyor(new Ground(), mesh);
    expect(depth()).toBe(Number.POSITIVE_INFINITY);
    move(mesh, 31);
    expect(depth()).toBeCloseTo(3);
  });

  test.each(MOVES)('leaves out a mesh while %s goes on changing, and takes it back at rest', (_, make, move) => {
    const mesh = make();
    const depth = surveyor(new Ground(), mesh, floorAt(-8));
    expect(depth()).toBeCloseTo(4);
    const everyFifth = Array.from({ length: 20 }, (_, frame) => {
      if (frame % 5 === 0) move(mesh, 0.5);
      return depth();
    });
    for (const each of everyFifth.slice(5)) expect(each).toBeCloseTo(8);
    expect(Array.from({ length: 30 }, depth).at(-1)).toBeCloseTo(2);
  });

  test('is mapped only once while nothing moves', () => {
    const ground = new Ground();
    const depth = surveyor(ground, floorAt(-4));
    depth();
    const { heights } = ground;
    for (let frame = 0; frame < 40; frame++) depth();
    expect(ground.heights).toBe(heights);
  });
});

describe("a mesh's box", () => {
  test('is not left on its geometry, where it would make raycasts miss after a change', () => {
    const mesh = floorAt(0, 2);
    localBox(mesh);
    mesh.geometry.attributes.position.setY(0, 1);
    mesh.geometry.attributes.position.needsUpdate = true;
    const ray = new THREE.Raycaster(new THREE.Vector3(-0.9, 0.5, -5), new THREE.Vector3(0, 0, 1));
    mesh.material.side = THREE.DoubleSide;
    expect(ray.intersectObject(mesh)).toHaveLength(1);
    expect(localBox(mesh).max.y).toBe(1);
  });

  test('holds the instances that a batch shows', () => {
    const batch = new THREE.BatchedMesh(4, 24, 36);
    const cube = batch.addGeometry(new THREE.BoxGeometry());
    const ids = [-9, 2, 4].map((x) => {
      const id = batch.addInstance(cube);
      batch.setMatrixAt(id, new THREE.Matrix4().makeTranslation(x, 0, 0));
      return id;
    });
    batch.deleteInstance(ids[0]);
    expect([localBox(batch).min.x, localBox(batch).max.x]).toEqual([1.5, 4.5]);
  });
});

describe('a SeaMaterial that has not been drawn', () => {
  const lake = () => new THREE.Mesh(level(30), Object.assign(new SeaMaterial(), { time: 2 }));
  function sampled(water) {
    const heights = [0];
    water.sample([1, 0, 2], heights);
    return heights[0];
  }

  test('once bound, answers as a sea at its level does, over the same shoal and after a move', () => {
    const [mesh, sea] = [lake(), Object.assign(new Sea(), { time: 2 })];
    const deep = mesh.material.heightAt(1, 2);
    mesh.material.bind(mesh);
    for (const water of [mesh, sea]) new THREE.Scene().add(water.translateY(5), floorAt(4.5));
    expect(sampled(mesh.material)).toBeCloseTo(sampled(sea), 3);
    expect(Math.abs(mesh.material.heightAt(1, 2) - deep)).toBeGreaterThan(0.02);
    for (const water of [mesh, sea]) water.position.y = 6;
    expect(sampled(mesh.material)).toBeCloseTo(sampled(sea), 3);
  });

  test('warns once that sample has no level to go by, and refuses a mesh that is not its own', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { material } = lake();
    material.heightAt(0, 0);
    expect(warn).not.toHaveBeenCalled();
    sampled(material);
    sampled(material);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('bind(mesh)')]]);
    warn.mockRestore();
    expect(() => material.bind(lake())).toThrow('a Mesh that has this material');
  });
});
