import * as THREE from 'three';
import { flat, rig } from '../three/rig.ts';

// The quad faces the eye, and the light is 36.87° above that line.
export const NL = 0.8;

export function lightFromAbove(view) {
  return view.add(new THREE.DirectionalLight(0xffffff, 1), 0, 3, 4);
}

/** The middle pixel is a little off the axis, which a narrow highlight would show. */
const EYE = new THREE.Vector3(-1 / 32, -1 / 32, 5).normalize();
export const NH = EYE.clone()
  .add(new THREE.Vector3(0, 0.6, 0.8))
  .normalize().z;

/** GGX with height-correlated Smith visibility in its linear approximation, rooted for gamma space, times n·l. */
export function standardHighlight(smoothness) {
  const alpha = (1 - smoothness) ** 2;
  const distribution = alpha ** 2 / (Math.PI * (NH ** 2 * (alpha ** 2 - 1) + 1) ** 2);
  const visibility = 0.5 / (NL + NL * (1 - alpha) + alpha);
  return NL * Math.sqrt(Math.PI * distribution * visibility);
}

/** The red of a receiver, to two places, where a small quad off to the side shades it and where nothing does. */
export function shadowed(receiver, caster = flat(1, 1, 1, { shadowSide: THREE.DoubleSide })) {
  const view = rig();
  view.renderer.shadowMap.enabled = true;
  const light = lightFromAbove(view);
  light.castShadow = true;
  light.shadow.bias = -0.0005;
  light.shadow.mapSize.set(128, 128);
  view.quad(receiver).receiveShadow = true;
  view.quad(caster, 0.5, 1.5, 2, 0.8).castShadow = true;
  view.render();
  return [0.5, -0.5].map((x) => Number(view.pixel(x, 0)[0].toFixed(2)));
}
