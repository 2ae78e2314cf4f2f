import type { Mesh } from 'three';
import { ShapeWatch } from './shape-watch.ts';

/** A mesh is still again once it has rested for this many looks. */
const REST = 30;

/**
 * Tells ground that was put somewhere else from a thing that moves. One move makes a still mesh `shifted`, and another
 * before it has rested makes it `moving`.
 */
export class Motion {
  state: 'still' | 'shifted' | 'moving' = 'still';

  readonly #watch = new ShapeWatch();
  #rested = 0;

  constructor(mesh: Mesh) {
    this.#watch.hasMoved(mesh);
  }

  /** Returns whether the mesh has moved since the last look. */
  look(mesh: Mesh): boolean {
    const hasMoved = this.#watch.hasMoved(mesh);
    this.#rested = hasMoved ? 0 : this.#rested + 1;
    if (hasMoved) this.state = this.state === 'still' ? 'shifted' : 'moving';
    else if (this.#rested >= REST) this.state = 'still';
    return hasMoved;
  }
}
