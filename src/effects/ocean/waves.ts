import { LONG_PERIOD } from '../effect.ts';

export interface Swell {
  /** From trough to crest, for the larger waves: four times the surface's standard deviation. 0 is flat. */
  waveHeight: number;
  /** The length of the longest wave. Ripples and foam are sized to match. */
  waveLength: number;
  /** The way the waves travel, in radians: 0 is along +X, and more turns anticlockwise, seen from above. */
  heading: number;
  /** How far crests are drawn together into peaks. 0 gives sine waves. */
  choppiness: number;
}

/** Radians for each unit of x and of z, the amplitude, and cycles a second: a `_Wave` of ocean.shader. */
export type Wave = [x: number, z: number, amplitude: number, rate: number];

export interface WaveSet {
  waves: Wave[];
  /** How far the water moves sideways for each unit that it rises. */
  pinch: number;
}

export interface SurfacePoint {
  height: number;
  slopeX: number;
  slopeZ: number;
}

/** Each wave's length as a share of the longest, its angle to the heading, and its relative amplitude. */
const SPECTRUM = [
  [1, 0.05, 1],
  [0.77, -0.47, 0.8],
  [0.59, 0.61, 0.62],
  [0.43, -0.19, 0.5],
  [0.33, 1.07, 0.3],
  [0.257, -0.93, 0.25],
  [0.191, 0.33, 0.2],
  [0.149, -0.58, 0.13],
];

const GRAVITY = 9.81;
/** As in ocean.shader. At time zero, every crest would meet at the origin. */
const HEAD_START = 37;
/** At 1 the crests could fold over, and the surface would have two heights. */
const MOST_PINCH = 0.9;
const NEWTON_STEPS = 12;
const CLOSE_ENOUGH = 1e-7;

/** Gerstner waves on deep water, in Unity's space. */
export function createWaves({ waveHeight, waveLength, heading, choppiness }: Swell): WaveSet {
  const deviation = Math.sqrt(SPECTRUM.reduce((sum, [, , size]) => sum + size ** 2 / 2, 0));
  const waves = SPECTRUM.map(([share, angle, size]): Wave => {
    const number = (2 * Math.PI) / (share * waveLength);
    // A whole number of cycles must pass in a period.
    const rate = Math.round((Math.sqrt(GRAVITY * number) / (2 * Math.PI)) * LONG_PERIOD) / LONG_PERIOD;
    const amplitude = (size * waveHeight) / (4 * deviation);
    return [number * Math.cos(heading + angle), number * Math.sin(heading + angle), amplitude, rate];
  });
  const steepness = waves.reduce((sum, [x, z, amplitude]) => sum + Math.hypot(x, z) * amplitude, 0);
  return { waves, pinch: Math.min(choppiness, MOST_PINCH / steepness) };
}

/** The surface above a point. Waves move water sideways too, so Newton's method first finds which water is there. */
export function sampleWaves({ waves, pinch }: WaveSet, x: number, z: number, seconds: number, out: SurfacePoint): void {
  let restX = x;
  let restZ = z;
  for (let step = 0; step < NEWTON_STEPS; step++) {
    let missX = restX - x;
    let missZ = restZ - z;
    let height = 0;
    let riseX = 0;
    let riseZ = 0;
    // How the water's place changes with its place at rest: a symmetric matrix.
    let xx = 1;
    let xz = 0;
    let zz = 1;
    for (let i = 0; i < waves.length; i++) {
      const wave = waves[i];
      const kx = wave[0];
      const kz = wave[1];
      const phase = kx * restX + kz * restZ - 2 * Math.PI * wave[3] * (seconds + HEAD_START);
      const sine = wave[2] * Math.sin(phase);
      const cosine = wave[2] * Math.cos(phase);
      const sideways = pinch / Math.sqrt(kx * kx + kz * kz);
      height += sine;
      riseX += kx * cosine;
      riseZ += kz * cosine;
      missX += sideways * kx * cosine;
      missZ += sideways * kz * cosine;
      xx -= sideways * kx * kx * sine;
      xz -= sideways * kx * kz * sine;
      zz -= sideways * kz * kz * sine;
    }
    const determinant = xx * zz - xz * xz;
    out.height = height;
    out.slopeX = (zz * riseX - xz * riseZ) / determinant;
    out.slopeZ = (xx * riseZ - xz * riseX) / determinant;
    if (Math.abs(missX) + Math.abs(missZ) < CLOSE_ENOUGH) return;
    // Under a sharp crest a full step would overshoot.
    const stride = 1 / Math.max(determinant, 0.35);
    restX -= (zz * missX - xz * missZ) * stride;
    restZ -= (xx * missZ - xz * missX) * stride;
  }
}
