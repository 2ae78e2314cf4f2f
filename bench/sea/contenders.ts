// The same scenes at 1080p, with our sea or with three.js's Water, each at its defaults.
import { type Object3D, PlaneGeometry, Vector3, WebGLRenderer } from 'three';
import { Water } from 'three/addons/objects/Water.js';
import { createIsland } from '../../playground/island/scene.ts';
import { SUN } from '../../playground/island/sky.ts';
import { chopNormals } from '../../src/effects/ocean/chop-normals.ts';
import { Maps } from '../../src/three/effects/maps.ts';
import { Sea } from '../../src/three/index.ts';

function water(): Object3D {
  const waterNormals = new Maps().textureOf(chopNormals());
  const mesh = new Water(new PlaneGeometry(10000, 10000), { waterNormals, sunDirection: SUN, fog: true });
  mesh.receiveShadow = true;
  return mesh.rotateX(-Math.PI / 2);
}

export const CONTENDERS = {
  water,
  sea: () => new Sea(),
  'sea with no mirror': () => new Sea({ mirror: false }),
  'no water': () => undefined,
};

/** Where the camera stands, and what it looks at. */
export const VIEWS = {
  island: [new Vector3(-3, 9, 40), new Vector3(2, 0, 6)],
  'open sea': [new Vector3(0, 9, 90), new Vector3(0, 0, 130)],
};

export function stage(
  contender: keyof typeof CONTENDERS,
  view: keyof typeof VIEWS,
): { draw(): void; wait(): void; dispose(): void } {
  const renderer = new WebGLRenderer();
  renderer.setSize(1920, 1080);
  renderer.shadowMap.enabled = true;
  const { scene, camera } = createIsland();
  camera.position.copy(VIEWS[view][0]);
  camera.lookAt(VIEWS[view][1]);
  const surface = CONTENDERS[contender]();
  if (surface) scene.add(surface);
  const gl = renderer.getContext();
  const pixel = new Uint8Array(4);
  return {
    draw: () => renderer.render(scene, camera),
    wait: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel),
    dispose: () => renderer.forceContextLoss(),
  };
}
