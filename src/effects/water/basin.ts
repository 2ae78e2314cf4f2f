import { STEPS_PER_SECOND } from '../../runtime/clock.ts';
import type { Raster } from './raster.ts';
import { GRAVITY } from './spectrum.ts';

/** Ripples travel at the speed of a real wave that is this many cells long. */
const TYPICAL_WAVE = 9;
/** In cells a step. Past 0.7 the simulation is not stable. */
const FASTEST = 0.62;
/** Takes out the ripples that are too short for the grid, as viscosity does. */
const VISCOSITY = 0.006;
/** Water whose steepest ripple rises less than this across a cell is made level. */
const CALM_SLOPE = 2e-4;

/**
 * The wave equation on square cells, between walls of any outline. No water passes a wall, so ripples reflect from it
 * the right way up. It runs on the CPU, so that its heights can be asked for at any moment.
 */
export class Basin {
  readonly heights: Raster;
  /** Each cell's rise in the latest step. */
  readonly rises: Raster;
  isMoving = false;

  readonly #wet: Uint8Array;
  /** Pairs of a dry cell by the wall and the wet one whose height it shows. */
  readonly #rim: number[] = [];
  readonly #stiffness: number;
  readonly #ahead: Float32Array;
  #wetCells = 0;

  /** `outline` is above zero where there is water. Its border must be dry. */
  constructor(outline: Raster) {
    const { columns, cellX, values } = outline;
    this.heights = outline.twin();
    this.rises = outline.twin();
    this.#ahead = new Float32Array(values.length);
    const wet = Uint8Array.from(values, (value) => Number(value > 0));
    this.#wet = wet;
    const speed = Math.sqrt((GRAVITY * TYPICAL_WAVE * cellX) / (2 * Math.PI));
    this.#stiffness = Math.min(speed / STEPS_PER_SECOND / cellX, FASTEST) ** 2;
    const around = [1, -1, columns, -columns, columns + 1, columns - 1, 1 - columns, -1 - columns];
    const reach = [...around, ...around.map((offset) => 2 * offset)];
    for (let cell = 0; cell < wet.length; cell++) {
      this.#wetCells += wet[cell];
      const offset = wet[cell] ? undefined : reach.find((each) => wet[cell + each]);
      if (offset) this.#rim.push(cell, cell + offset);
    }
  }

  /** How far a ripple travels in a second. */
  get speed(): number {
    return Math.sqrt(this.#stiffness) * this.heights.cellX * STEPS_PER_SECOND;
  }

  /** Lifts the water within an ellipse by `profile` of the squared share of the way to its edge. */
  lift(x: number, z: number, radiusX: number, radiusZ: number, profile: (squared: number) => number): void {
    const { left, top, cellX, columns, rows, values } = this.heights;
    const [u, v] = [(x - left) / cellX - 0.5, (z - top) / cellX - 0.5];
    const [reachU, reachV] = [radiusX / cellX, radiusZ / cellX];
    for (let row = Math.max(Math.ceil(v - reachV), 0); row < Math.min(v + reachV, rows); row++) {
      for (let column = Math.max(Math.ceil(u - reachU), 0); column < Math.min(u + reachU, columns); column++) {
        const squared = ((column - u) / reachU) ** 2 + ((row - v) / reachV) ** 2;
        if (squared >= 1 || !this.#wet[row * columns + column]) continue;
        values[row * columns + column] += profile(squared);
        this.isMoving = true;
      }
    }
  }

  /** A dent with rings around it. */
  drop(x: number, z: number, radius: number, depth: number): void {
    const reach = Math.max(radius, 4 * this.heights.cellX);
    // Rings that are too fine for the cells would come out square.
    const rings = Math.min(3 * Math.PI, (0.9 * reach) / this.heights.cellX);
    this.lift(x, z, reach, reach, (squared) => -depth * Math.cos(rings * Math.sqrt(squared)) * (1 - squared) ** 2);
  }

  /** `damping` is the share of a ripple's height that is lost in a second. */
  step(damping: number): void {
    if (!this.isMoving) return;
    const { columns, cellX, values: heights } = this.heights;
    const [wet, ahead, rises, stiffness] = [this.#wet, this.#ahead, this.rises.values, this.#stiffness];
    const kept = (1 - damping) ** (2 / STEPS_PER_SECOND);
    // Pulling toward where the neighbours are about to be is what makes the water viscous.
    const lead = VISCOSITY / stiffness;
    for (let cell = 0; cell < wet.length; cell++) ahead[cell] = heights[cell] + lead * rises[cell];

    let sum = 0;
    let steepest = 0;
    for (let cell = columns; cell < wet.length - columns; cell++) {
      if (wet[cell] === 0) continue;
      const here = ahead[cell];
      const alongX = wet[cell + 1] * (ahead[cell + 1] - here);
      const alongZ = wet[cell + columns] * (ahead[cell + columns] - here);
      const behind = wet[cell - 1] * (ahead[cell - 1] - here) + wet[cell - columns] * (ahead[cell - columns] - here);
      const rise = (rises[cell] + stiffness * (alongX + alongZ + behind)) * kept;
      rises[cell] = rise;
      heights[cell] += rise;
      sum += heights[cell];
      const motion = alongX * alongX + alongZ * alongZ + (rise * rise) / stiffness;
      if (motion > steepest) steepest = motion;
    }
    if (steepest < (CALM_SLOPE * cellX) ** 2) this.level();
    else this.#settle(sum / this.#wetCells);
  }

  level(): void {
    this.heights.values.fill(0);
    this.rises.values.fill(0);
    this.isMoving = false;
  }

  /** Keeps the mean level at zero, and carries the surface on under the walls so that it can be sampled up to them. */
  #settle(mean: number): void {
    const [{ values }, wet, rim] = [this.heights, this.#wet, this.#rim];
    for (let cell = 0; cell < wet.length; cell++) values[cell] -= mean * wet[cell];
    for (let i = 0; i < rim.length; i += 2) values[rim[i]] = values[rim[i + 1]];
  }
}
