import type { Object3D, Vector2, Vector3 } from 'three';
import type { RippleBackend } from '../../../effects/ripples/field.ts';

/** Takes a `RippleSurface`'s drops in place of its simulation. */
export interface DropReceiver extends RippleBackend {
  /** The cells along the square's side, and the share of its height that a ripple loses in a step. */
  cells: number;
  damping: number;
  dispose(): void;
}

/** Water with ripples of its own, which lie in the world. Its uvs run over a square, and on beyond it. */
export interface WorldRipples {
  rippleUv(point: Vector3, object: Object3D): Vector2;
  receiveDrops(object: Object3D): DropReceiver;
}

export function hasWorldRipples(material: object): material is WorldRipples {
  return 'receiveDrops' in material;
}
