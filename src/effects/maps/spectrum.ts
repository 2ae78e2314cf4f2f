import { random } from '../random.ts';
import { MAP_SIZE } from './pixel-map.ts';

export interface Band {
  seed: number;
  waves: number;
  /** Cycles across the map. */
  lowest: number;
  highest: number;
  /** A wave's height is its frequency to the minus this. */
  falloff: number;
  /** The angle, in radians, over which the waves' directions fan out. Default: every direction. */
  spread?: number;
}

/** A value for each texel. Heights have a root mean square of 1, and so has the length of the slope. */
export interface Surface {
  height: Float32Array;
  slopeU: Float32Array;
  slopeV: Float32Array;
}

/** A sum of random sine waves. Each fits a whole number of times across the map, so the sum has no seam. */
export function sumWaves({ seed, waves, lowest, highest, falloff, spread = Math.PI }: Band): Surface {
  const sines = Float32Array.from({ length: MAP_SIZE }, (_, i) => Math.sin((2 * Math.PI * i) / MAP_SIZE));
  const [height, slopeU, slopeV] = [0, 1, 2].map(() => new Float32Array(MAP_SIZE * MAP_SIZE));
  let heightPower = 0;
  let slopePower = 0;
  for (let wave = 0; wave < waves; wave++) {
    const frequency = lowest * (highest / lowest) ** (wave / waves);
    const angle = (random(seed, wave * 2) - 0.5) * spread;
    const across = Math.round(frequency * Math.sin(angle));
    const along = Math.round(frequency * Math.cos(angle));
    const start = Math.floor(random(seed, wave * 2 + 1) * MAP_SIZE);
    const size = frequency ** -falloff;
    heightPower += size ** 2 / 2;
    slopePower += (size ** 2 * (across ** 2 + along ** 2)) / 2;
    for (let y = 0, texel = 0; y < MAP_SIZE; y++) {
      for (let x = 0; x < MAP_SIZE; x++, texel++) {
        const phase = start + across * x + along * y;
        const cosine = size * sines[(phase + MAP_SIZE / 4) & (MAP_SIZE - 1)];
        height[texel] += size * sines[phase & (MAP_SIZE - 1)];
        slopeU[texel] += across * cosine;
        slopeV[texel] += along * cosine;
      }
    }
  }
  const normalise = (values: Float32Array, power: number): Float32Array =>
    values.map((value) => value / Math.sqrt(power));
  return {
    height: normalise(height, heightPower),
    slopeU: normalise(slopeU, slopePower),
    slopeV: normalise(slopeV, slopePower),
  };
}
