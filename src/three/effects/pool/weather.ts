// Rain and breeze are functions of the step's index, so that they fall the same way in every run.
import { MathUtils } from 'three';
import { random } from '../../../effects/random.ts';
import { STEPS_PER_SECOND } from '../../../runtime/clock.ts';
import type { PoolShape } from './shape.ts';

const PUFFS_PER_STEP = 3;

/** `rain` is in drops a second. They fall all over the raster, so there are more by the share of it that is dry. */
export function rainOn(shape: PoolShape, step: number, rain: number): void {
  const { cellX, columns, rows } = shape.wet;
  const mean = shape.area > 0 ? ((rain / STEPS_PER_SECOND) * columns * rows * cellX * cellX) / shape.area : 0;
  const count = Math.floor(mean + random(step, 0));
  for (let i = 0; i < count; i++) dent(shape, step, PUFFS_PER_STEP + i, 4, 6, 0.12);
}

/** Wide, faint dents and bumps, which add up to a gentle chop. */
export function blow(shape: PoolShape, step: number, breeze: number): void {
  if (breeze === 0) return;
  for (let i = 0; i < PUFFS_PER_STEP; i++) dent(shape, step, i, 8, 20, 0.05 * breeze * (i % 2 ? 1 : -1));
}

/** At a random place, with a radius between two numbers of cells, and this share of that radius deep. */
function dent(
  { basin, wet }: PoolShape,
  step: number,
  index: number,
  least: number,
  most: number,
  depth: number,
): void {
  const x = wet.left + random(step, 3 * index + 1) * wet.columns * wet.cellX;
  const z = wet.top + random(step, 3 * index + 2) * wet.rows * wet.cellX;
  const radius = wet.cellX * MathUtils.lerp(least, most, random(step, 3 * index + 3));
  basin.drop(x, z, radius, radius * depth);
}
