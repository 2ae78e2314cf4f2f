// The sea's spectrum, with lengths in peak wavelengths and times in peak periods. It is the same for every sea:
// options only scale it and turn it.
import { random } from '../random.ts';

export const GRAVITY = 9.81;

/** Every wave makes a whole number of cycles in this many peak periods, so time can wrap there. */
export const REPEAT = 512;

/** One square tile of waves. Each holds the band of wavenumbers, over the peak's, that the one before is too coarse for. */
export interface Cascade {
  side: number;
  /** The angle from the wind to the tile's own x axis. No two tiles line up. */
  twist: number;
  lowest: number;
  highest: number;
}

export const CASCADES: readonly Cascade[] = [
  { side: 14, twist: 0.21, lowest: 0.5, highest: 3 },
  { side: 2.63, twist: -0.47, lowest: 3, highest: 16 },
  { side: 0.437, twist: 0.83, lowest: 16, highest: 85 },
  { side: 0.0871, twist: -1.19, lowest: 85, highest: 450 },
];

/** No band reaches this many cycles across its tile. */
const REACH = 43;

/** How many waves of the first two cascades move the mesh. They are few, so that the CPU can add them up too. */
const SWELL_COUNTS = [80, 48];
export const SWELL_WAVES = 128;

/** A cosine that travels across a tile. */
export interface Wave {
  cascade: number;
  /** Whole cycles along the tile's sides. */
  column: number;
  row: number;
  /** Its wavenumber over the peak's, and its angle to the wind. */
  number: number;
  angle: number;
  /** Its share of the surface's variance. */
  variance: number;
  /** In cycles: for each peak period, and at the start. */
  rate: number;
  phase: number;
}

export interface Spectrum {
  /** The waves that move the mesh, longest first. Their variances add up to 1. */
  swell: Wave[];
  /** All the rest, which only tilt the surface. */
  chop: Wave[];
}

/** The area under `jonswap`. */
export const JONSWAP_AREA = 0.305;

/** The JONSWAP spectrum (Hasselmann and others, 1973) at a frequency over the peak's. */
export function jonswap(frequency: number): number {
  const width = frequency < 1 ? 0.07 : 0.09;
  const peak = 3.3 ** Math.exp(-((frequency - 1) ** 2) / (2 * width ** 2));
  return (Math.exp(-1.25 / frequency ** 4) / frequency ** 5) * peak;
}

/** Donelan and Banner's spreading: the share of a frequency's energy for each radian, at an angle to the wind. */
export function spreading(frequency: number, angle: number): number {
  let focus = 10 ** (-0.4 + 0.8393 * frequency ** -1.134);
  if (frequency < 1.6) focus = frequency < 0.95 ? 2.61 * Math.max(frequency, 0.56) ** 1.3 : 2.28 * frequency ** -1.3;
  return focus / (2 * Math.tanh(focus * Math.PI) * Math.cosh(focus * angle) ** 2);
}

/** For the first two cascades: a typical wavenumber, and the share of their height that still washes up a shore. */
const SHOALING = [
  { number: 8, least: 0.16 },
  { number: 36, least: 0.3 },
];

/**
 * The share of a cascade's height that is left at a depth. Its square is the factor that turns JONSWAP into the TMA
 * spectrum, as Thompson and Vincent approximated it, but for the last stretch, where waves break.
 */
export function calmInShallows(cascade: number, depth: number): number {
  const { number, least } = SHOALING[cascade];
  const relative = Math.max(depth, 0) * number;
  const energy = relative <= 1 ? relative / 2 : 1 - Math.max(2 - Math.sqrt(relative), 0) ** 2 / 2;
  return least + (1 - least) * Math.sqrt(energy) * Math.min(relative + 0.3, 1);
}

/** Seconds from crest to crest on deep water. */
export function periodOf(waveLength: number): number {
  return Math.sqrt((2 * Math.PI * waveLength) / GRAVITY);
}

let spectrum: Spectrum | undefined;

export function seaSpectrum(): Spectrum {
  if (spectrum) return spectrum;
  const bands = CASCADES.map((_, cascade) => wavesOf(cascade));
  const swell = SWELL_COUNTS.flatMap((count, cascade) => represent(bands[cascade], count));
  const total = swell.reduce((sum, wave) => sum + wave.variance, 0);
  for (const wave of swell) wave.variance /= total;

  const chop = bands.slice(1).flat();
  for (const [i, wave] of chop.entries()) {
    // A Gaussian sea gives each wave an exponentially distributed energy.
    wave.variance *= (1 - swellShare(wave.number)) * -Math.log(1 - random(31, i));
  }
  spectrum = { swell, chop };
  return spectrum;
}

/** The swell carries all of the longest waves' energy, and hands over to the chop across the second cascade. */
function swellShare(number: number): number {
  const { lowest, highest } = CASCADES[1];
  return number >= highest ? 0 : Math.min(1, (lowest / number) ** 0.55);
}

function wavesOf(cascade: number): Wave[] {
  const { side, twist, lowest, highest } = CASCADES[cascade];
  const waves: Wave[] = [];
  for (let row = -REACH; row <= REACH; row++) {
    for (let column = -REACH; column <= REACH; column++) {
      const number = Math.sqrt(column * column + row * row) / side;
      if (number < lowest || number >= highest) continue;
      const frequency = Math.sqrt(number);
      const turned = Math.atan2(row, column) + twist;
      const angle = turned - 2 * Math.PI * Math.round(turned / (2 * Math.PI));
      // From frequency and angle to the area of one cell of wavenumbers.
      const cell = 1 / (2 * frequency * number * side * side);
      const variance = (jonswap(frequency) * spreading(frequency, angle) * cell) / JONSWAP_AREA;
      const rate = Math.round(frequency * REPEAT) / REPEAT;
      waves.push({ cascade, column, row, number, angle, variance, rate, phase: random(7 + cascade, waves.length) });
    }
  }
  return waves;
}

/** Splits a band into rings that matter equally to the eye, and gives each ring's energy to one of its waves. */
function represent(band: Wave[], count: number): Wave[] {
  const energy = (wave: Wave): number => wave.variance * swellShare(wave.number);
  const weight = (wave: Wave): number => energy(wave) * wave.number ** 1.3;
  const total = band.reduce((sum, wave) => sum + weight(wave), 0);
  const rings: Wave[][] = Array.from({ length: count }, () => []);
  let passed = 0;
  for (const wave of [...band].sort((a, b) => a.number - b.number)) {
    rings[Math.min(Math.floor((passed / total) * count), count - 1)].push(wave);
    passed += weight(wave);
  }
  return rings.map((ring, i) => {
    const variance = ring.reduce((sum, wave) => sum + energy(wave), 0);
    // The golden ratio spreads the chosen angles evenly over any run of rings.
    let left = variance * ((0.5 + i * 0.618034) % 1);
    for (const wave of ring.sort((a, b) => a.angle - b.angle)) {
      left -= energy(wave);
      if (left <= 0) return { ...wave, variance };
    }
    return { ...ring[0], variance };
  });
}

/** A wave's steepest slope, on a sea as high as it is long if it is swell, or else with a Phillips constant of 1. */
export function steepnessOf({ number, variance }: Wave, isSwell: boolean): number {
  return number * Math.sqrt(2 * variance) * (isSwell ? Math.PI / 2 : Math.sqrt(JONSWAP_AREA));
}

/** The source of fft.shader's Evolve: the cascades one above another, with the cell of each wave. */
export function spectrumTexels(size: number): Float32Array {
  const texels = new Float32Array(4 * size * size * CASCADES.length);
  const { swell, chop } = seaSpectrum();
  const sinc = (cycles: number): number =>
    cycles ? Math.sin((Math.PI * cycles) / size) / ((Math.PI * cycles) / size) : 1;
  for (const waves of [chop, swell]) {
    for (const wave of waves) {
      const { cascade, column, row, phase, rate } = wave;
      // Blending between texels flattens short waves by this much, so they start out steeper.
      const steepness = steepnessOf(wave, waves === swell) / (sinc(column) * sinc(row)) ** 2;
      const texel = (cascade * size + (row & (size - 1))) * size + (column & (size - 1));
      texels.set(waves === swell ? [steepness, 0, phase, rate] : [0, steepness, phase, rate], 4 * texel);
    }
  }
  return texels;
}

let chopSquares: number[] | undefined;

/** The mean square slope of each cascade's chop, with a Phillips constant of 1. */
export function chopVariances(): number[] {
  if (!chopSquares) {
    chopSquares = CASCADES.map(() => 0);
    for (const wave of seaSpectrum().chop) chopSquares[wave.cascade] += steepnessOf(wave, false) ** 2 / 2;
  }
  return chopSquares;
}
