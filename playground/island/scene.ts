import { DirectionalLight, Fog, type Group, HemisphereLight, PerspectiveCamera, Scene, Vector3 } from 'three';
import { createFloats } from './floats.ts';
import { createLand } from './land.ts';
import { createSky, HAZE, SUN } from './sky.ts';

export const FOCUS = new Vector3(2, 0, 6);

export interface Island {
  scene: Scene;
  camera: PerspectiveCamera;
  floats: Group;
}

/** An ordinary three.js scene, with everything but the water. */
export function createIsland(): Island {
  const sun = new DirectionalLight('#fff4e0', 3);
  sun.position.copy(SUN).multiplyScalar(60);
  sun.castShadow = true;
  sun.shadow.mapSize.setScalar(1024);
  sun.shadow.bias = -0.002;
  Object.assign(sun.shadow.camera, { left: -32, right: 32, top: 20, bottom: -20, far: 120 });

  const floats = createFloats();
  const scene = new Scene().add(sun, new HemisphereLight('#e4efff', '#e8dcb8', 2.2), createLand(), floats);
  scene.background = createSky();
  scene.fog = new Fog(HAZE, 60, 1400);

  const camera = new PerspectiveCamera(45, 16 / 9, 0.5, 2000);
  camera.position.set(-3, 9, 40);
  camera.lookAt(FOCUS);
  return { scene, camera, floats };
}
