import type { Camera, Object3D } from 'three';

/** Visits, in the scene's order, each visible object on the camera's layers. */
export function forEachVisible(object: Object3D, camera: Camera, visit: (object: Object3D) => void): void {
  if (!object.visible) return;
  if (object.layers.test(camera.layers)) visit(object);
  const { children } = object;
  for (let i = 0; i < children.length; i++) forEachVisible(children[i], camera, visit);
}
