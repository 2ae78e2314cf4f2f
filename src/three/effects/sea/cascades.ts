import {
  DataTexture,
  FloatType,
  NearestFilter,
  RGBAFormat,
  type Texture,
  Vector2,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import shader from '../../../effects/water/fft.shader?compiled&linear';
import type { Budget } from '../../../effects/water/options.ts';
import { CASCADES, REPEAT, spectrumTexels } from '../../../effects/water/spectrum.ts';
import { blit } from '../../blit.ts';
import { dataTarget, TILING, WaterPass } from '../water/pass.ts';

/** How the spectrum is scaled and turned, and how readily its waves break. */
export interface CascadeSettings {
  /** The wave height over the peak wavelength, and the square root of the small waves' Phillips constant. */
  swell: number;
  chop: number;
  heading: number;
  /** Each cascade's root mean square slope. */
  steepness: number[];
  /** The squeeze at which a crest breaks, in standard deviations. */
  breaking: number;
}

const RADIX = 16;
/** Foam fades to a third in this many peak periods. */
const FOAM_LIFE = 0.75;
/** After a longer step than this, in peak periods, the foam starts afresh. */
const LONGEST_STEP = 0.25;
/** The time between the places along a crest's path at which fresh foam is laid. */
const TRAIL_STEP = 0.11;

export function fftPasses(): WaterPass[] {
  return [0, 1, 2].map((index) => new WaterPass(shader, index));
}

/** The slopes, squeeze and foam of each cascade, by an inverse FFT of the spectrum on the GPU. */
export class Cascades {
  readonly passes: WaterPass[];
  readonly budget: Budget;

  readonly #spectrum: DataTexture;
  readonly #work: WebGLRenderTarget[];
  /** For each cascade, this frame's target and the last's. */
  readonly #tiles: WebGLRenderTarget[][];
  readonly #gains = new Vector2();
  readonly #stage = new Vector4();
  readonly #tile = new Vector4();
  readonly #froth = new Vector4();
  #settings: CascadeSettings | undefined;
  #periods = Number.NaN;
  #info: WebGLRenderer['info'] | undefined;

  /** The passes are those of `fftPasses`, which their owner frees. */
  constructor(budget: Budget, passes: WaterPass[]) {
    this.passes = passes;
    const { cascade: size, cascades, anisotropy } = budget;
    this.budget = budget;
    this.#spectrum = new DataTexture(spectrumTexels(size), size, size * CASCADES.length, RGBAFormat, FloatType);
    this.#spectrum.needsUpdate = true;
    const unfiltered = { minFilter: NearestFilter, magFilter: NearestFilter };
    this.#work = [0, 1].map(() => dataTarget(size, size * cascades, unfiltered));
    // The fine cascades are the dearest to filter, as nearly every pixel shrinks them.
    this.#tiles = Array.from({ length: cascades }, (_, cascade) =>
      [0, 1].map(() =>
        dataTarget(size, size, { ...TILING, anisotropy: cascade < 2 ? anisotropy : Math.ceil(anisotropy / 2) }),
      ),
    );
    for (const pass of this.passes) pass.set('_Size', size);
  }

  textureOf(cascade: number): Texture {
    return this.#tiles[Math.min(cascade, this.#tiles.length - 1)][0].texture;
  }

  /** Returns whether anything changed. */
  update(renderer: WebGLRenderer, settings: CascadeSettings, periods: number): boolean {
    const elapsed = this.#info === renderer.info ? periods - this.#periods : Number.NaN;
    if (elapsed === 0 && settings === this.#settings) return false;
    this.#info = renderer.info;
    this.#settings = settings;
    this.#periods = periods;
    const [evolve] = this.passes;
    evolve.set('_Periods', periods % REPEAT).set('_Gains', this.#gains.set(settings.swell, settings.chop));
    blit(renderer, null, this.#work[0], evolve.set('_Source', this.#spectrum));
    this.#transform(renderer);
    this.#finish(renderer, settings, elapsed > 0 && elapsed < LONGEST_STEP ? Math.exp(-elapsed / FOAM_LIFE) : 0);
    return true;
  }

  dispose(): void {
    for (const part of [this.#spectrum, ...this.#work, ...this.#tiles.flat()]) part.dispose();
    this.#info = undefined;
  }

  #transform(renderer: WebGLRenderer): void {
    const work = this.#work;
    const size = this.budget.cascade;
    for (let axis = 0; axis < 2; axis++) {
      for (let done = 1; done < size; done *= RADIX) {
        this.passes[1].set('_Stage', this.#stage.set(1 - axis, axis, Math.min(RADIX, size / done), done));
        blit(renderer, null, work[1], this.passes[1].set('_Source', work[0].texture));
        work.reverse();
      }
    }
  }

  #finish(renderer: WebGLRenderer, { heading, steepness, breaking }: CascadeSettings, kept: number): void {
    const finish = this.passes[2].set('_Source', this.#work[0].texture);
    for (let cascade = 0; cascade < this.#tiles.length; cascade++) {
      const { side, twist, lowest } = CASCADES[cascade];
      const targets = this.#tiles[cascade].reverse();
      // A crest moves at its wavelength's square root, and the wind is turned back by the twist on its tile.
      const stride = ((TRAIL_STEP / Math.sqrt(2.5 * lowest) / side) * this.budget.cascade) / (1 + cascade);
      this.#tile.set(cascade, Math.cos(heading + twist), Math.sin(heading + twist), 1 / (steepness[cascade] + 1e-9));
      this.#froth.set(breaking - Math.min(cascade, 1) * 0.7, kept, stride * Math.cos(twist), -stride * Math.sin(twist));
      finish.set('_Tile', this.#tile).set('_Froth', this.#froth).set('_Before', targets[1].texture);
      blit(renderer, null, targets[0], finish);
    }
  }
}
