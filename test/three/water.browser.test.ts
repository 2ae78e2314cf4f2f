// The water in each of the ways that the host can draw.
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { Pool, Sea } from '../../src/three/index.ts';
import { differences, flat, rig } from './rig.ts';

describe.each([
  ['Sea', () => new Sea({ quality: 'low', waveHeight: 0.2 })],
  ['Pool', () => new Pool(undefined, { quality: 'low', resolution: 32 })],
])('%s', (_, make) => {
  /** A red post stands in the water, on a pale bed. */
  function shallows(parameters) {
    const view = rig(parameters);
    view.camera = new THREE.PerspectiveCamera(50, 1, 0.5, 100);
    view.add(view.camera, 0, 4, 4).lookAt(0, 0, 0);
    view.add(new THREE.DirectionalLight(0xffffff, 3), 1, 3, 2);
    view.add(new THREE.Mesh(new THREE.BoxGeometry(9, 1, 9), flat(0.9, 0.8, 0.6)), 0, -1.5, 0);
    view.add(new THREE.Mesh(new THREE.BoxGeometry(1, 3, 1), flat(1, 0, 0)));
    view.add(make()).time = 1;
    return view;
  }

  test('looks the same with a reversed or a logarithmic depth buffer', () => {
    const [ordinary, ...others] = [{}, { reversedDepthBuffer: true }, { logarithmicDepthBuffer: true }].map((each) => {
      const view = shallows(each);
      view.render();
      return view.bytes();
    });
    expect(new Set(ordinary).size).toBeGreaterThan(20);
    for (const other of others) expect(differences(ordinary, other, 8)).toBeLessThan(ordinary.length / 100);
  });

  test('has its own shaders compiled by compileAsync', async () => {
    const view = shallows();
    const ours = () => view.renderer.info.programs.filter(({ name }) => name.startsWith('Ripplelab'));
    await view.renderer.compileAsync(view.scene, view.camera);
    const compiled = ours().map(({ name }) => name);
    view.render();
    expect(compiled).not.toEqual([]);
    expect(ours().map(({ name }) => name)).toEqual(compiled);
  });
});
