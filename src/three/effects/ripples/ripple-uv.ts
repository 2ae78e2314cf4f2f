import type { Object3D, Vector2, Vector3 } from 'three';

/** A material that lays its ripples out in the world, on a square, whatever the mesh's uvs are. */
export interface RippleUvSource {
  rippleUv(point: Vector3, object: Object3D): Vector2;
}

export function hasRippleUv(material: object): material is RippleUvSource {
  return 'rippleUv' in material;
}
