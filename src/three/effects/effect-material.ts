import {
  type BufferGeometry,
  type Camera,
  type Group,
  type Object3D,
  type Scene,
  type Texture,
  Vector4,
  type WebGLRenderer,
} from 'three';
import type { Effect, PixelMap } from '../../effects/effect.ts';
import { globals } from '../globals.ts';
import { hostOf } from '../host/host.ts';
import { UnityMaterial } from '../material.ts';
import type { UniformValue } from '../values/uniform-value.ts';
import { EffectClock } from './clock.ts';
import { Maps } from './maps.ts';
import { exposeOptions } from './option-properties.ts';
import { type Picture, resolveInThree } from './options.ts';
import { typicalAxes } from './uv-axes.ts';

/** Aspect ratios are rounded to this many steps for each doubling, so that like meshes share their uniforms. */
const SHAPE_STEPS = 128;

const viewport = /* @__PURE__ */ new Vector4();

/** A named effect's shader, driven by its options, its own clock, and the shape of whatever it is drawn on. */
export class EffectMaterial<Options extends object> extends UnityMaterial {
  readonly #effect: Effect<Options>;
  readonly #clock = new EffectClock();
  readonly #maps = new Maps();
  readonly #timeVector = new Float32Array(4);
  readonly #uniformsByShape = new Map<number, [name: string, value: UniformValue][]>();
  #current!: Readonly<Options>;
  #shape = 0;
  #period = 0;

  constructor(effect: Effect<Options>, options: Partial<Options> = {}) {
    super(effect.shader);
    this.#effect = effect;
    this.#applyOptions(options);
    // Passes use this class itself, each with other options.
    if (this.constructor !== EffectMaterial) exposeOptions(this);
  }

  /** The current options. Change them with `set`. */
  get options(): Readonly<Options> {
    return this.#current;
  }

  /** Changes some options. If one is wrong, none changes. */
  override set(options: Partial<Options>): this;
  override set(name: string, value: UniformValue | null): this;
  override set(what: string | Partial<Options>, value: UniformValue | null = null): this {
    if (typeof what === 'string') return super.set(what, value);
    this.#applyOptions(what);
    return this;
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: BufferGeometry,
    object: Object3D,
    group: Group,
  ): void {
    super.onBeforeRender(renderer, scene, camera, geometry, object, group);
    const aspect =
      object === hostOf(renderer).screen.mesh
        ? renderer.getCurrentViewport(viewport).z / viewport.w
        : typicalAxes(geometry).aspect(object.matrixWorld);
    const shape = Math.round(Math.log2(aspect) * SHAPE_STEPS) | 0;
    if (shape !== this.#shape) this.#fit(shape, aspect);

    const seconds = Math.fround(this.seconds());
    if (this.#period === 0 || (seconds === this.#timeVector[1] && this.get('_Time') === this.#timeVector)) return;
    this.#timeVector[1] = seconds;
    super.set('_Time', this.#timeVector);
  }

  override clone(): this {
    return new (this.constructor as new () => this)().copy(this);
  }

  override copy(source: this): this {
    super.copy(source);
    this.#current = source.#current;
    this.#period = source.#period;
    this.#shape = source.#shape;
    this.#uniformsByShape.clear();
    this.#bindMaps();
    return this;
  }

  override dispose(): void {
    this.#maps.dispose();
    super.dispose();
  }

  /** @internal */
  override get isAnimated(): boolean {
    const { speed = 1 } = this.#current as { speed?: number };
    return this.#period !== 0 && speed !== 0 && (this.time ?? globals.time) === undefined;
  }

  /** @internal What the shader reads as `_Time.y`. It wraps, so a day later it is as precise as in the first minute. */
  seconds(): number {
    if (this.#period === 0) return 0;
    const seconds = this.#clock.read(this.time, (this.#current as { speed?: number }).speed ?? 1) % this.#period;
    return seconds < 0 ? seconds + this.#period : seconds;
  }

  #applyOptions(changes: Partial<Options>): void {
    this.#current = Object.freeze(resolveInThree(this.#effect, changes, this.#current));
    this.#period = this.#effect.period?.(this.#current) ?? 0;
    this.#uniformsByShape.clear();
    this.#fit(0, 1);
    this.#bindMaps();
    if ('map' in changes && this.has('_MainTex')) super.set('_MainTex', (this.#current as unknown as Picture).map);
  }

  #bindMaps(): void {
    for (const [name, source] of Object.entries(this.#effect.maps?.(this.#current) ?? {})) {
      super.set(name, this.#maps.textureOf(source as PixelMap | Texture));
    }
  }

  /** Uniforms are kept for each shape, so that one material on many meshes allocates nothing. */
  #fit(shape: number, aspect: number): void {
    const uniforms =
      this.#uniformsByShape.get(shape) ?? Object.entries(this.#effect.uniforms(this.#current, aspect, 1));
    this.#uniformsByShape.set(shape, uniforms);
    this.#shape = shape;
    for (let i = 0; i < uniforms.length; i++) super.set(uniforms[i][0], uniforms[i][1]);
  }
}
