import type { Material, Object3D, WebGLRenderer } from 'three';
import { Patch } from './patch.ts';

/** Calls `listener` before each draw of a user's object, which has one hook for this and no event. */
export function listenBeforeRender(
  object: Object3D,
  listener: (renderer: WebGLRenderer, material: Material) => void,
): { remove(): void } {
  return new Patch<Object3D['onBeforeRender']>(
    object,
    'onBeforeRender',
    (original, isOn) => (renderer, scene, camera, geometry, material, group) => {
      original(renderer, scene, camera, geometry, material, group);
      if (isOn()) listener(renderer, material);
    },
  );
}
