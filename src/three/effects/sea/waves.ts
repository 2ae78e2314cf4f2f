import { MathUtils, Vector2, Vector3, Vector4 } from 'three';
import { CASCADES, chopVariances, periodOf, SWELL_WAVES } from '../../../effects/water/spectrum.ts';
import { Swell } from '../../../effects/water/swell.ts';
import { Caustics, STRAY } from '../water/caustics.ts';
import type { WaterView } from '../water/view.ts';
import { type CascadeSettings, Cascades, fftPasses } from './cascades.ts';
import type { SeaOptions } from './options.ts';

/** The side of the tile of gusts, in peak wavelengths. */
const GUSTS = 43;
/** Offsets wrap after this many tiles, so the shaders may scale a uv by any number of eighths. */
const WRAP = 8;
/** The depth of the floor that caustics are worked out for, and the depth at which they are shown in full. */
const CAUSTIC_FLOOR = 0.2;
const CAUSTIC_FOCUS = 0.07;
const NORMAL_MAP_SLOPE = -0.3;

/** A sea's waves, on the CPU and as sea.shader wants them. Places are Unity's, and move with a steady current. */
export class Waves {
  readonly swell = new Swell();
  readonly passes = fftPasses();
  /** The peak's, in seconds. */
  period = 1;

  readonly caustics = new Caustics(true);
  readonly #tiles = [0, 1, 2, 3, 4].map(() => new Vector4());
  readonly #causticRows = [new Vector4(), new Vector4()];
  readonly #values = {
    _SwellX: new Float32Array(SWELL_WAVES),
    _SwellZ: new Float32Array(SWELL_WAVES),
    _SwellSize: new Float32Array(SWELL_WAVES),
    _SwellPhase: new Float32Array(SWELL_WAVES),
    _Sea: new Vector4(),
    _Tiles: this.#tiles,
    _Variance: new Vector4(),
    _Normals: new Vector2(),
    _Whitecaps: new Vector2(),
    _Sharpness: new Vector3(),
    _CausticRows: this.#causticRows,
    _CausticShape: new Vector4(),
  };
  #options!: Required<SeaOptions>;
  #settings!: CascadeSettings;
  #cascades: Cascades | undefined;
  #areCausticsStale = true;

  /** `foam` is the shader's `_Foam`. */
  set(options: Required<SeaOptions>, foam: number): this {
    if (options === this.#options) return this;
    this.#options = options;
    const { waveHeight, waveLength, heading, detail, normalMap } = options;
    const { swell } = this;
    const values = this.#values;
    swell.set(options);
    this.period = periodOf(waveLength);
    values._SwellX.set(swell.alongX);
    values._SwellZ.set(swell.alongZ);
    values._SwellSize.set(swell.amplitudes);

    // Small waves grow with the wind that raised the large ones, but never die down or steepen as those can.
    const steepness = waveHeight / waveLength;
    const phillips = MathUtils.clamp(0.25 * steepness, 0.0022, 0.016) * detail ** 2;
    const variances = chopVariances().map((variance, i) => variance * phillips + (swell.steepness[i] ?? 0) ** 2);
    const breaking = MathUtils.lerp(3.5, 1, foam ** 0.8);
    values._Variance.fromArray(variances);
    values._Whitecaps.set(breaking, 1 / (Math.sqrt(variances[0] + variances[1]) + 1e-9));
    values._Normals.set(Math.cos(heading), Math.sin(heading)).multiplyScalar(normalMap ? NORMAL_MAP_SLOPE * detail : 0);
    this.#settings = {
      swell: steepness,
      chop: Math.sqrt(phillips),
      heading,
      steepness: variances.map(Math.sqrt),
      breaking,
    };
    return this;
  }

  /** `x` and `z` are the place of the view's origin in the water. */
  describe(view: WaterView, x: number, z: number, periods: number): void {
    const { waveHeight, waveLength, heading, normalMap, detail } = this.#options;
    const { budget, values } = view;
    if (this.#cascades?.budget !== budget) {
      this.#cascades?.dispose();
      this.#cascades = new Cascades(budget, this.passes);
    }
    const cascades = this.#cascades;
    if (cascades.update(view.renderer, this.#settings, periods)) this.#areCausticsStale = true;

    const own = this.#values;
    this.swell.phasesAt(x, z, periods, own._SwellPhase);
    own._Sea.set(waveLength, Math.min((20 * waveHeight) / waveLength, 1), this.swell.pinch, periods % 1);
    own._Sharpness.set(budget.anisotropy ** -2, Number(budget.cascades > 3), Math.log2(waveLength));
    for (let i = 0; i < this.#tiles.length; i++) {
      const { side = GUSTS, twist = 0 } = CASCADES[i] ?? {};
      const isMap = normalMap !== null && i > 1;
      const angle = heading + (isMap ? 0 : twist);
      const [cosine, sine] = [Math.cos(angle) / (side * waveLength), -Math.sin(angle) / (side * waveLength)];
      // Gusts and a normal map do not move by themselves, so the wind blows them along.
      const blown = isMap || side === GUSTS ? (periods * (side === GUSTS ? 0.4 : 0.05 / (i - 1))) / side : 0;
      const middle = 0.5 / budget.cascade;
      this.#tiles[i].set(
        cosine,
        sine,
        (x * cosine - z * sine + middle - blown) % WRAP,
        (x * sine + z * cosine + middle) % WRAP,
      );
    }
    const tile = this.#tiles[2];
    this.#causticRows[0].set(tile.x, 0, -tile.y, tile.z);
    this.#causticRows[1].set(tile.y, 0, tile.x, tile.w);
    own._CausticShape.set(1 / (CAUSTIC_FOCUS * waveLength), 0.045, 0.3, 2 * budget.caustics);

    Object.assign(values, own);
    const smallest = detail > 0 ? normalMap : null;
    values._Cascade0 = cascades.textureOf(0);
    values._Cascade1 = cascades.textureOf(1);
    values._Cascade2 = smallest ?? cascades.textureOf(2);
    values._Cascade3 = smallest ?? cascades.textureOf(3);
  }

  /** The third cascade's waves are those that focus light at the depths where a bed is seen. */
  drawCaustics({ host, budget, values }: WaterView): void {
    const caustics = this.caustics;
    values._CausticTex = this.#options.caustics > 0 ? caustics.target.texture : null;
    if (!this.#areCausticsStale || !this.#cascades || !values._CausticTex) return;
    this.#areCausticsStale = false;
    const { x, y } = this.#tiles[2];
    caustics.bend.set(x, -y, y, x).multiplyScalar(STRAY * CAUSTIC_FLOOR * this.#options.waveLength);
    const level = Math.log2(budget.cascade / 128) + 0.75;
    caustics.draw(host, this.#cascades.textureOf(2), level, budget.caustics, budget.caustics, 2);
  }

  dispose(): void {
    this.#cascades?.dispose();
    for (const part of [this.caustics, ...this.passes]) part.dispose();
  }
}
