import type { Vector3 } from 'three';
import type { Stamps } from './stamps.ts';

/** A drop's rings. Lengths are the world's, and times are the seconds of the clock that it was made by. */
export interface Ring {
  x: number;
  z: number;
  radius: number;
  strength: number;
  speed: number;
  life: number;
  born: number;
}

/** Beyond this many, the oldest make way. */
const MOST_RINGS = 4096;

/** Rings that share a clock. */
export class Rings {
  readonly all: Ring[] = [];
  #seconds = 0;

  add(ring: Ring): void {
    if (this.all.push(ring) > MOST_RINGS) this.all.shift();
  }

  /** Forgets those that have died away. */
  advance(seconds: number): void {
    const { all } = this;
    this.#seconds = seconds;
    let count = 0;
    for (const ring of all) if (seconds - ring.born < ring.life) all[count++] = ring;
    all.length = count;
  }

  /** A current of `flowX` and `flowZ` carries them along. */
  stamp(stamps: Stamps, origin: Vector3, flowX: number, flowZ: number): void {
    for (const { x, z, radius, strength, speed, life, born } of this.all) {
      const age = this.#seconds - born;
      if (age < 0) continue;
      stampRing(
        stamps,
        x + flowX * age - origin.x,
        z + flowZ * age - origin.z,
        radius,
        (age * speed) / radius,
        strength,
        age / life,
      );
    }
  }
}

/** The rings have gone this many radii, and lived this share of their life. */
export function stampRing(
  stamps: Stamps,
  x: number,
  z: number,
  radius: number,
  gone: number,
  strength: number,
  lived: number,
): void {
  const reach = 1 + 1.3 * gone;
  for (let corner = 0; corner < 4; corner++) {
    const u = corner & 1 ? reach : -reach;
    const v = corner & 2 ? reach : -reach;
    stamps.corner(x + u * radius, z - v * radius, u, v, gone, 1.6 * strength * (1 - lived) ** 2);
  }
}
