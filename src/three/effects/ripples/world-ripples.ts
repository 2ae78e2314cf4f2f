import type { Object3D, Texture, Vector2, Vector3 } from 'three';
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

export const WAVE_TEXTURE = '_WaveTex';

/** By each `RippleSurface`'s texture, the water that was given it. Such water takes the drops, and never reads it. */
const audiences = /* @__PURE__ */ new WeakMap<object, Map<object, DropReceiver>>();
const shownIn = /* @__PURE__ */ new WeakMap<object, Map<object, DropReceiver>>();

/** Makes a texture known as a surface's. The result stays up to date with the water that shows it. */
export function audienceOf(texture: Texture): Map<object, DropReceiver> {
  const audience = new Map<object, DropReceiver>();
  audiences.set(texture, audience);
  return audience;
}

/** Has the water show the drops of the surface that owns the texture, or of none. False for any other texture. */
export function showWaveTexture(water: { receiveDrops(): DropReceiver }, texture: unknown): boolean {
  const audience = audiences.get(texture as object);
  if (audience?.has(water)) return true;
  const former = shownIn.get(water);
  former?.get(water)?.dispose();
  former?.delete(water);
  if (audience) shownIn.set(water, audience.set(water, water.receiveDrops()));
  return audience !== undefined || texture === null;
}
