import { Vector2, type Vector3Like } from 'three';
import { demand, type OptionSpecs, resolveOptions } from '../../../runtime/options.ts';

/** The size of a drop on a sea or a pool. */
export interface SplashOptions {
  /** The radius of the first ring, in the world's units. */
  radius: number;
  /** How steep the rings are, from 0 to 1. */
  strength: number;
}

/** A raycast hit, or a place in the world. */
export type DropPlace = Vector3Like | { point: Vector3Like };

export interface Drop extends SplashOptions {
  x: number;
  z: number;
}

/** Checks a drop's place and options. `radius` is the default. */
export function resolveDrop(
  owner: string,
  at: DropPlace,
  options: Partial<SplashOptions> | undefined,
  radius: number,
): Drop {
  const place = (at as { point?: Vector3Like })?.point ?? (at as Vector3Like);
  demand(Number.isFinite(place?.x + place?.z), owner, 'at', 'a raycast hit or a place in the world', at);
  const specs: OptionSpecs<SplashOptions> = {
    radius: { default: radius, min: 0.001, max: 1000 },
    strength: { default: 0.5, min: 0, max: 1 },
  };
  return { ...resolveOptions(owner, specs, options), x: place.x, z: place.z };
}

/** The drops that a ripple field gives its backend, on a square of this side around a place. */
export function dropsOf(
  vertices: Float32Array,
  count: number,
  centre: Vector3Like,
  side: number,
  cells: number,
): Drop[] {
  return Array.from({ length: count / 3 }, (_, i) => {
    const [u, v, radius, strength] = vertices.subarray(12 * i);
    return {
      x: centre.x + (u - 0.5) * side,
      z: centre.z - (v - 0.5) * side,
      radius: (radius * side) / cells,
      strength,
    };
  });
}

/** The uv of a point on that square. */
export function uvOnSquare({ x, z }: Vector3Like, centre: Vector3Like, side: number): Vector2 {
  return new Vector2(x - centre.x, centre.z - z).divideScalar(side).addScalar(0.5);
}
