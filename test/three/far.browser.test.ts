import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { LitMaterial, UnityMaterial } from '../../src/three/index.ts';
import shaderV1 from '../release/stored/shader-v1.json';
import { differences, lambert, material, pass, rig, urpPass } from './rig.ts';

/** A ball and its camera, in a group that is `distance` along each of two axes. */
function drawBall(view, ball, distance) {
  view.camera = new THREE.PerspectiveCamera(30, 1, 0.1, 100);
  view.camera.position.set(1, 1, 2);
  view.camera.lookAt(0, 0, 0);
  const sun = new THREE.DirectionalLight();
  sun.position.set(1, 2, 3);
  view.scene.clear().add(sun);
  view.add(new THREE.Group().add(ball, view.camera), distance, 0, -distance).updateMatrixWorld(true);
  view.render();
  return view.bytes();
}

const geometry = new THREE.SphereGeometry(0.5, 24, 16);

describe.each([5e5, 5e6])('%d from the origin', (distance) => {
  test.each([
    ['UnityObjectToClipPos', () => new THREE.Mesh(geometry, material(pass('1')))],
    [
      'UNITY_MATRIX_MVP',
      () => new THREE.Mesh(geometry, material(pass('1').replace('UnityObjectToClipPos(', 'mul(UNITY_MATRIX_MVP, '))),
    ],
    ['a URP shader', () => new THREE.Mesh(geometry, material(urpPass('1')))],
    ['a surface shader', () => new THREE.Mesh(geometry, lambert())],
    ['LitMaterial', () => new THREE.Mesh(geometry, new LitMaterial({ specular: 0 }))],
    ['a displaced mesh', () => new THREE.Mesh(geometry, material(pass('1', { vertex: 'v.vertex.y *= 0.6;' })))],
    ['an instance', () => new THREE.InstancedMesh(geometry, material(pass('1')), 1)],
    ['a stored shader of version 1', () => new THREE.Mesh(geometry, new UnityMaterial(shaderV1))],
  ])('%s draws the ball that it draws at the origin', (_, make) => {
    const [view, ball] = [rig(), make()];
    const near = drawBall(view, ball, 0);
    expect(new Set(near).size).toBeGreaterThan(1);
    // One pixel of the outline may fall the other way.
    expect(differences(drawBall(view, ball, distance), near)).toBeLessThanOrEqual(3);
  });

  test('a shader still sees its true place in the world', () => {
    const view = rig();
    const vertex = 'v.vertex.xyz *= unity_ObjectToWorld[0][3] > 1e5 ? 4 : 99;';
    const ball = new THREE.Mesh(geometry, material(pass(`float4(i.world.xz / ${distance}.0 * 0.6, 0, 1)`, { vertex })));
    drawBall(view, ball, distance);
    view.sees([0.6, 0.6, 0]);
  });
});
