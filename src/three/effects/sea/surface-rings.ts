import { type Object3D, Vector3 } from 'three';
import { STEPS_PER_SECOND } from '../../../runtime/clock.ts';
import type { DropReceiver } from '../ripples/world-ripples.ts';
import { dropsOf } from '../water/drops.ts';
import { Rings } from './rings.ts';

/** The speed of the page's ripples, in cells a step. */
const CELLS_PER_STEP = 0.87;
/** Its waves lose about half the damping in a step, so this over the damping is the steps until they are faint. */
const LIFE_STEPS = 6;

/** A `RippleSurface`'s drops as rings on the sea, with that surface's sizes and clock. */
export class SurfaceRings implements DropReceiver {
  cells = 1;
  damping = 1;

  readonly #rings = new Rings();
  readonly #shown: Set<Rings>;
  readonly #object: () => Object3D | undefined;
  readonly #side: () => number;
  #steps = 0;

  constructor(shown: Set<Rings>, object: () => Object3D | undefined, side: () => number) {
    this.#shown = shown.add(this.#rings);
    this.#object = object;
    this.#side = side;
  }

  step(drops: Float32Array, vertexCount: number): void {
    const born = this.#steps++ / STEPS_PER_SECOND;
    if (vertexCount === 0) return;
    const side = this.#side();
    const speed = (CELLS_PER_STEP * STEPS_PER_SECOND * side) / this.cells;
    const life = LIFE_STEPS / this.damping / STEPS_PER_SECOND;
    const centre = new Vector3();
    this.#object()?.getWorldPosition(centre);
    for (const drop of dropsOf(drops, vertexCount, centre, side, this.cells)) {
      this.#rings.add({ ...drop, speed, life, born });
    }
  }

  clear(): void {
    this.#rings.all.length = 0;
  }

  finish(blend: number): void {
    this.#rings.advance((this.#steps - 1 + blend) / STEPS_PER_SECOND);
  }

  dispose(): void {
    this.#shown.delete(this.#rings);
  }
}
