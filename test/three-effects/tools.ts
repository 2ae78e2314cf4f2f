import * as THREE from 'three';
import { expect } from 'vitest';
import { dataTexture, sharedRig } from '../three/rig.ts';

/** A rig with a canvas of any size, whose pixels can all be read. */
export function wide(width, height = width, parameters = {}, makeRig = sharedRig) {
  const view = makeRig(parameters);
  view.renderer.setSize(width, height);
  return Object.assign(view, {
    /** `at(column, row)` is a pixel's red, green and blue from 0 to 1, with row 0 at the bottom. */
    read() {
      const gl = view.renderer.getContext();
      const bytes = new Uint8Array(4 * width * height);
      gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      const at = (column, row) => [0, 1, 2].map((channel) => bytes[4 * (row * width + column) + channel] / 255);
      return { bytes, at };
    },
    shoot() {
      view.render();
      return view.read();
    },
  });
}

/** Red is u and green is v, so a pixel tells where it was sampled. */
export function ramp() {
  const texels = [];
  for (let v = 0; v < 256; v++) for (let u = 0; u < 256; u++) texels.push([u, v, 0, 255]);
  return dataTexture(texels, 256, 256, { magFilter: THREE.LinearFilter, minFilter: THREE.LinearFilter });
}

export function largestDifference(a, b) {
  return a.reduce((most, value, i) => Math.max(most, Math.abs(value - b[i])), 0);
}

export function expectColor(actual, expected, steps = 2) {
  expect(largestDifference(actual, expected), `${actual} is not ${expected}`).toBeLessThanOrEqual(steps / 255);
}

export async function loseAndRestore({ renderer }) {
  const event = (name) =>
    new Promise((resolve) => renderer.domElement.addEventListener(name, () => setTimeout(resolve), { once: true }));
  renderer.forceContextLoss();
  await event('webglcontextlost');
  renderer.getContext().getError();
  renderer.forceContextRestore();
  await event('webglcontextrestored');
}
