import { Vector3 } from 'three';
import { random } from '../../../effects/random.ts';
import type { WaterView } from '../water/view.ts';
import { stampRing } from './rings.ts';
import type { Stamps } from './stamps.ts';

/** Rain is drawn in this many squares along each side, around a place ahead of the camera. Beyond, it is too small. */
const SQUARES = 44;
export const RAIN_STAMPS = SQUARES * SQUARES;
const SQUARE = 0.55;
const RADIUS = 0.075;
const LIFE_SECONDS = 0.9;

const ahead = /* @__PURE__ */ new Vector3();

/** Each square of the world has at most one drop at a time, which depends only on the square and the time. */
export function stampRain(stamps: Stamps, { camera, origin }: WaterView, rain: number, seconds: number): void {
  ahead
    .set(0, 0, -1)
    .transformDirection(camera.matrixWorld)
    .multiplyScalar(0.42 * SQUARES * SQUARE)
    .add(origin);
  const [firstColumn, firstRow] = [
    Math.round(ahead.x / SQUARE) - SQUARES / 2,
    Math.round(ahead.z / SQUARE) - SQUARES / 2,
  ];
  for (let i = 0; i < RAIN_STAMPS; i++) {
    const [across, down] = [i % SQUARES, Math.floor(i / SQUARES)];
    const square = (firstColumn + across + 7919 * (firstRow + down)) | 0;
    const lives = seconds / LIFE_SECONDS + random(square, 0);
    const index = 3 * Math.floor(lives);
    if (random(square, index + 1) >= rain) continue;
    const x = (firstColumn + across + random(square, index + 2)) * SQUARE - origin.x;
    const z = (firstRow + down + random(square, index + 3)) * SQUARE - origin.z;
    const edge = Math.min(1, (SQUARES / 2 - Math.hypot(across - SQUARES / 2, down - SQUARES / 2)) / 5);
    if (edge > 0) stampRing(stamps, x, z, RADIUS, 3.5 * (lives % 1), 0.8 * edge, lives % 1);
  }
}
