// The waves that move the sea's mesh, added up on the CPU exactly as sea.shader adds them. Space is Unity's.
import { periodOf, REPEAT, SWELL_WAVES, seaSpectrum } from './spectrum.ts';

export interface SeaState {
  /** From trough to crest, for the larger waves: four times the surface's standard deviation. 0 is flat. */
  waveHeight: number;
  /** The length of the longest and tallest waves, at the spectrum's peak. Ripples and foam are sized to match. */
  waveLength: number;
  /** The way the waves travel, in radians: 0 is along +X, and more turns anticlockwise, seen from above. */
  heading: number;
  /** How far crests are drawn together into peaks. 0 gives sine waves. */
  choppiness: number;
}

/** The water at one place on the surface. */
export class SurfacePoint {
  height = 0;
  slopeX = 0;
  slopeZ = 0;
  velocityX = 0;
  velocityY = 0;
  velocityZ = 0;
  /** How far the waves have carried this water from its place at rest. */
  shiftX = 0;
  shiftZ = 0;
}

/** What a body feels of the waves: it averages out those that are short beside it. */
export interface Footprint {
  length: number;
  width: number;
  /** The unit vector along its length. */
  axisX: number;
  axisZ: number;
}

/** Writes the share of the first and of the second cascade's height that is left at a place. */
export type Calm = (x: number, z: number, shares: Float64Array) => void;

/** The standard deviation of the surface's squeeze is held to this, so that it folds at one place in 20,000. */
const MOST_SQUEEZE = 0.255;
const NEWTON_STEPS = 24;
/** As a share of the peak wavelength. */
const CLOSE_ENOUGH = 1e-5;

const TABLE_SIZE = 1024;
const TABLE_STEP = (2 * Math.PI) / TABLE_SIZE;
let sines: Float64Array | undefined;

export class Swell {
  /** For each wave: radians for each unit of x and of z, and the amplitude. */
  readonly alongX = new Float64Array(SWELL_WAVES);
  readonly alongZ = new Float64Array(SWELL_WAVES);
  readonly amplitudes = new Float64Array(SWELL_WAVES);
  /** How far the water moves sideways for each unit that it rises. */
  pinch = 0;
  /** The root mean square slope of each cascade's share of the swell. */
  readonly steepness = [0, 0];
  calm: Calm | undefined;

  readonly #rates = new Float64Array(SWELL_WAVES);
  readonly #phases = new Float64Array(SWELL_WAVES);
  readonly #inverseNumbers = new Float64Array(SWELL_WAVES);
  readonly #shares = new Float64Array(2);
  /** How the water's place changes with its place at rest: xx, xz and zz of a symmetric matrix. */
  readonly #stretch = new Float64Array(3);
  #firstShort = 0;
  #period = 1;
  #tolerance = 0;

  set({ waveHeight, waveLength, heading, choppiness }: SeaState): this {
    const squares = [0, 0];
    for (const [i, wave] of seaSpectrum().swell.entries()) {
      const number = (2 * Math.PI * wave.number) / waveLength;
      this.alongX[i] = number * Math.cos(heading + wave.angle);
      this.alongZ[i] = number * Math.sin(heading + wave.angle);
      this.amplitudes[i] = (Math.sqrt(2 * wave.variance) * waveHeight) / 4;
      this.#inverseNumbers[i] = 1 / number;
      this.#rates[i] = wave.rate;
      this.#phases[i] = wave.phase;
      squares[wave.cascade] += (number * this.amplitudes[i]) ** 2 / 2;
      if (wave.cascade === 0) this.#firstShort = i + 1;
    }
    for (const cascade of [0, 1]) this.steepness[cascade] = Math.sqrt(squares[cascade]);
    this.pinch = Math.min(choppiness, MOST_SQUEEZE / Math.hypot(...this.steepness));
    this.#period = periodOf(waveLength);
    this.#tolerance = CLOSE_ENOUGH * waveLength;
    return this;
  }

  /** Each wave's phase at a place, in radians. It is worked out here, as 32 bits are too few far from the origin. */
  phasesAt(x: number, z: number, periods: number, out: Float32Array): void {
    for (let i = 0; i < SWELL_WAVES; i++) {
      const radians = this.alongX[i] * x + this.alongZ[i] * z;
      const cycles = radians / (2 * Math.PI) + this.#phases[i] - this.#rates[i] * (periods % REPEAT);
      out[i] = 2 * Math.PI * (cycles - Math.round(cycles));
    }
  }

  /** The surface above a place. Waves move water sideways too, so Newton's method first finds which water is there. */
  above(x: number, z: number, periods: number, out: SurfacePoint): void {
    const stretch = this.#stretch;
    let restX = x;
    let restZ = z;
    for (let step = 0; step < NEWTON_STEPS; step++) {
      this.follow(restX, restZ, periods, out);
      const missX = restX + out.shiftX - x;
      const missZ = restZ + out.shiftZ - z;
      if (Math.abs(missX) + Math.abs(missZ) < this.#tolerance) {
        out.height -= out.slopeX * missX + out.slopeZ * missZ;
        return;
      }
      // Under a sharp crest a full step would overshoot. Steps that only walk downhill are slower, and always arrive.
      const determinant = stretch[0] * stretch[2] - stretch[1] * stretch[1];
      const isSafe = step < NEWTON_STEPS / 3 && determinant > 0.2;
      restX -= isSafe ? (stretch[2] * missX - stretch[1] * missZ) / determinant : missX;
      restZ -= isSafe ? (stretch[0] * missZ - stretch[1] * missX) / determinant : missZ;
    }
  }

  /** The water whose place at rest this is. */
  follow(x: number, z: number, periods: number, out: SurfacePoint, body?: Footprint): void {
    sines ??= Float64Array.from({ length: TABLE_SIZE * 1.25 }, (_, i) => Math.sin(i * TABLE_STEP));
    const table = sines;
    const { alongX, alongZ, amplitudes, pinch } = this;
    const [rates, phases, inverseNumbers] = [this.#rates, this.#phases, this.#inverseNumbers];
    const shares = this.#shares.fill(1);
    this.calm?.(x, z, shares);
    const time = periods % REPEAT;
    let height = 0;
    let riseX = 0;
    let riseZ = 0;
    let shiftX = 0;
    let shiftZ = 0;
    let xx = 0;
    let xz = 0;
    let zz = 0;
    let speedX = 0;
    let speedY = 0;
    let speedZ = 0;
    for (let i = 0; i < SWELL_WAVES; i++) {
      const kx = alongX[i];
      const kz = alongZ[i];
      let amplitude = amplitudes[i] * shares[i < this.#firstShort ? 0 : 1];
      if (body) amplitude *= feltShare(kx, kz, body);

      // A table and its slope are several times as fast as Math.sin and Math.cos.
      const cycles = (kx * x + kz * z) * (0.5 / Math.PI) + phases[i] - rates[i] * time;
      const place = (cycles - Math.floor(cycles)) * TABLE_SIZE;
      const index = place & (TABLE_SIZE - 1);
      const past = (place - (place | 0)) * TABLE_STEP;
      const sine = amplitude * (table[index] + table[index + TABLE_SIZE / 4] * past);
      const cosine = amplitude * (table[index + TABLE_SIZE / 4] - table[index] * past);

      const towardX = kx * inverseNumbers[i];
      const towardZ = kz * inverseNumbers[i];
      height += cosine;
      riseX -= kx * sine;
      riseZ -= kz * sine;
      shiftX -= towardX * sine;
      shiftZ -= towardZ * sine;
      xx -= towardX * kx * cosine;
      xz -= towardX * kz * cosine;
      zz -= towardZ * kz * cosine;
      speedX += towardX * rates[i] * cosine;
      speedY += rates[i] * sine;
      speedZ += towardZ * rates[i] * cosine;
    }
    xx = this.#stretch[0] = 1 + pinch * xx;
    xz = this.#stretch[1] = pinch * xz;
    zz = this.#stretch[2] = 1 + pinch * zz;
    const determinant = Math.max(xx * zz - xz * xz, 0.02);
    const frequency = (2 * Math.PI) / this.#period;
    out.height = height;
    out.slopeX = (zz * riseX - xz * riseZ) / determinant;
    out.slopeZ = (xx * riseZ - xz * riseX) / determinant;
    out.shiftX = pinch * shiftX;
    out.shiftZ = pinch * shiftZ;
    out.velocityX = pinch * frequency * speedX;
    out.velocityY = frequency * speedY;
    out.velocityZ = pinch * frequency * speedZ;
  }
}

/** Near the mean of a wave over a rectangle, over its height at the middle, but with no lobes. */
function feltShare(kx: number, kz: number, { length, width, axisX, axisZ }: Footprint): number {
  const along = (kx * axisX + kz * axisZ) * length;
  const across = (kz * axisX - kx * axisZ) * width;
  const spread = (along * along + across * across) / 24;
  return 1 / (1 + spread + spread * spread);
}
