// The same scenes at 1080p, with our sea or with three.js's Water, each at its defaults.
import { Fog, type Object3D, PerspectiveCamera, PlaneGeometry, Scene, Vector3, WebGLRenderer } from 'three';
import { Water } from 'three/addons/objects/Water.js';
import { Boat } from '../../playground/island/boat.ts';
import { createFloats } from '../../playground/island/floats.ts';
import { createLand } from '../../playground/island/land.ts';
import { Daylight } from '../../playground/island/weather.ts';
import { waterNormals as normals } from '../../src/effects/maps/water-normals.ts';
import { Maps } from '../../src/three/effects/maps.ts';
import { Sea } from '../../src/three/index.ts';
import type { Contender } from '../page/timing.ts';
import { createSky, HAZE, SUN } from './panorama.ts';

function water(): Object3D {
  const waterNormals = new Maps().textureOf(normals());
  const mesh = new Water(new PlaneGeometry(10000, 10000), { waterNormals, sunDirection: SUN, fog: true });
  mesh.receiveShadow = true;
  return mesh.rotateX(-Math.PI / 2);
}

export const CONTENDERS = {
  water,
  sea: () => new Sea(),
  'sea, low': () => new Sea({ quality: 'low' }),
  'sea, high': () => new Sea({ quality: 'high' }),
  'no water': () => undefined,
};

/** Where the camera stands, and what it looks at. */
export const VIEWS = {
  island: [new Vector3(-3, 9, 40), new Vector3(2, 0, 6)],
  'open sea': [new Vector3(0, 9, 90), new Vector3(0, 0, 130)],
};

/** For each view, one from 3 m under the same place. */
export function dive([from, to]: Vector3[]): Vector3[] {
  return [from.clone().setY(-3), to.clone().setY(-3)];
}

/** The island under a panorama, which is the cheapest of skies, so that most of the frame's cost is the water's. */
export function stage(surface: Object3D | undefined, [from, to]: Vector3[]): Required<Contender> {
  const renderer = new WebGLRenderer();
  renderer.setSize(1920, 1080);
  renderer.shadowMap.enabled = true;
  const daylight = new Daylight();
  daylight.sun.position.copy(SUN).multiplyScalar(60);
  const scene = new Scene().add(daylight, createLand(), new Boat(), ...createFloats());
  scene.background = createSky();
  scene.fog = new Fog(HAZE, 60, 1400);
  if (surface) scene.add(surface);
  const camera = new PerspectiveCamera(45, 16 / 9, 0.5, 2000);
  camera.position.copy(from);
  camera.lookAt(to);
  const gl = renderer.getContext();
  const pixel = new Uint8Array(4);
  let frame = 0;
  return {
    draw() {
      // Running time stands still within one script, and the sea would then skip its simulation.
      if (surface instanceof Sea) surface.time = frame++ / 60;
      renderer.render(scene, camera);
    },
    wait: () => gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel),
    dispose: () => renderer.forceContextLoss(),
  };
}
