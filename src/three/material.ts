import {
  type BufferGeometry,
  type Camera,
  GLSL3,
  type Group,
  type Object3D,
  RawShaderMaterial,
  type Scene,
  type Side,
  type Texture,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import type { CompiledShader, VariantCompiler } from '../format/shader.ts';
import { upgradeShader } from '../format/upgrade.ts';
import { demand } from '../runtime/options.ts';
import { attachHost } from './draw/host.ts';
import { MaterialDraw } from './draw/material-draw.ts';
import { LAST_OPAQUE_QUEUE } from './draw/queue.ts';
import { visibleSide } from './draw/render-state.ts';
import { dimensionOf, tilingOf } from './textures/texture-facts.ts';
import { Settings } from './values/settings.ts';
import { type NameKind, shaderNames } from './values/shader-names.ts';
import {
  copyValue,
  isTexture,
  type NumericValue,
  pack,
  type Shape,
  type UniformValue,
} from './values/uniform-value.ts';

export interface UnityMaterialOptions {
  /** Values by their Unity names, as `set` takes them. */
  properties?: Record<string, UniformValue | null>;
  /** The keywords that start on, in place of those that the properties' defaults turn on. */
  keywords?: readonly string[];
  /** From `compile()`. Without it, only the keyword combinations in the compiled shader can be drawn. */
  compileVariant?: VariantCompiler;
  renderQueue?: number;
  time?: number;
  flipV?: boolean;
  rawAlpha?: boolean;
}

const VECTOR4: Shape = { columns: 1, rows: 4, isArray: false, w: 0 };

/** A compiled Unity shader as a three.js material. */
export class UnityMaterial extends RawShaderMaterial {
  readonly isUnityMaterial = true;
  readonly shader: CompiledShader;
  /** Fixes `_Time.y` for this material, in seconds. */
  time: number | undefined;
  /** Whether the mesh's uvs start at the top left, as glTF's do. If undefined, whether it or a texture is from glTF. */
  flipV: boolean | undefined;
  /** Writes alpha as the shader does. Otherwise alpha is coverage, so that the page never shows through a surface. */
  rawAlpha: boolean;

  /** @internal */
  castsShadow = true;
  /** @internal */
  readonly settings = new Settings();
  /** @internal */
  readonly draw: MaterialDraw;
  readonly #compileVariant: VariantCompiler | undefined;
  #kinds: Map<string, NameKind>;
  readonly #tilings = new Map<string, Float32Array>();
  #queue = 0;
  #shaderSide: Side;

  constructor(shader: CompiledShader, options: UnityMaterialOptions = {}) {
    // This program draws nothing: the host draws each pass with a program of its own.
    super({
      glslVersion: GLSL3,
      vertexShader: 'void main() { gl_Position = vec4(2, 2, 2, 1); }',
      fragmentShader: 'out lowp vec4 unused; void main() { unused = vec4(0); }',
    });
    this.shader = upgradeShader(shader);
    this.name = shader.name;
    this.forceSinglePass = true;
    this.#compileVariant = options.compileVariant;
    this.renderQueue = options.renderQueue ?? shader.queue;
    this.time = options.time;
    this.flipV = options.flipV;
    this.rawAlpha = options.rawAlpha ?? false;
    this.#kinds = shaderNames(shader);
    this.draw = new MaterialDraw(this, options.compileVariant);

    for (const property of shader.properties) this.#assign(property.name, null);
    if (options.keywords) this.#setKeywords(options.keywords);
    // Toggles go first, as they decide which uniforms exist.
    const given = Object.entries(options.properties ?? {});
    for (const [name, value] of given) if (this.draw.properties.has(name)) this.#assign(name, value);
    for (const [name, value] of given) if (!this.draw.properties.has(name)) this.#assign(name, value);
    this.side = this.#shaderSide = visibleSide(shader, this.settings);
  }

  /** Objects are drawn in this order. Up to 2500 they are opaque, and beyond that sorted from back to front. */
  get renderQueue(): number {
    return this.#queue;
  }

  set renderQueue(queue: number) {
    demand(Number.isInteger(queue), this.name, 'renderQueue', 'a whole number', queue);
    this.#queue = queue;
    this.transparent = queue > LAST_OPAQUE_QUEUE;
  }

  /** @internal The `side` that was assigned in place of the shader's. */
  get chosenSide(): Side | undefined {
    return this.side === this.#shaderSide ? undefined : this.side;
  }

  /** Every name that `set` accepts. */
  get names(): string[] {
    this.draw.compileCurrentVariants();
    this.#kinds = shaderNames(this.shader);
    return [...this.#kinds.keys()];
  }

  has(name: string): boolean {
    return this.#kinds.has(name) || this.names.includes(name);
  }

  /** Sets a property, uniform or sampler. The value is kept, not copied, and read each frame. `null` resets it. */
  set(name: string, value: UniformValue | null): this {
    this.#assign(name, value);
    const side = typeof value === 'number' ? visibleSide(this.shader, this.settings) : this.#shaderSide;
    if (side !== this.#shaderSide) this.side = this.#shaderSide = side;
    return this;
  }

  get(name: string): UniformValue | undefined {
    return this.settings.values.get(name);
  }

  setTextureScale(name: string, x: number, y: number): this {
    return this.#setTiling(name, 0, x, y);
  }

  setTextureOffset(name: string, x: number, y: number): this {
    return this.#setTiling(name, 2, x, y);
  }

  enableKeyword(keyword: string): this {
    this.settings.setKeyword(keyword, true);
    return this;
  }

  disableKeyword(keyword: string): this {
    this.settings.setKeyword(keyword, false);
    return this;
  }

  isKeywordEnabled(keyword: string): boolean {
    return this.settings.keywords.has(keyword);
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    _scene: Scene,
    _camera: Camera,
    _geometry: BufferGeometry,
    _object: Object3D,
    _group: Group,
  ): void {
    if (this.draw.host?.renderer !== renderer) attachHost(renderer);
  }

  /** @internal */
  hasOwnHookOnly(): boolean {
    return this.onBeforeRender === UnityMaterial.prototype.onBeforeRender;
  }

  override onBeforeCompile(_parameters: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer): void {
    attachHost(renderer);
  }

  override clone(): this {
    return new UnityMaterial(this.shader, { compileVariant: this.#compileVariant }).copy(this) as this;
  }

  override copy(source: UnityMaterial): this {
    super.copy(source);
    this.renderQueue = source.renderQueue;
    this.#shaderSide = source.#shaderSide;
    this.time = source.time;
    this.flipV = source.flipV;
    this.rawAlpha = source.rawAlpha;
    for (const [name, value] of source.settings.values) {
      this.settings.set(this.name, name, value === undefined ? null : copyValue(value));
    }
    this.#setKeywords([...source.settings.keywords]);
    return this;
  }

  override dispose(): void {
    this.draw.dispose();
    super.dispose();
  }

  #check(name: string, value: UniformValue | null): void {
    if (!this.has(name)) {
      throw new Error(`ripplelab: ${this.name} has nothing named "${name}". It has ${this.names.join(', ')}`);
    }
    const kind = this.#kinds.get(name);
    if (value !== null && kind !== (isTexture(value) ? dimensionOf(value) : 'numbers')) {
      const expected = kind === 'numbers' ? 'a number, a vector, a colour or a matrix' : `a ${kind} texture`;
      throw new TypeError(`ripplelab: ${this.name}: "${name}" must be ${expected}`);
    }
  }

  #assign(name: string, given: UniformValue | null): void {
    this.#check(name, given);
    const property = this.draw.properties.get(name);
    const value = given ?? (property && property.type !== 'texture' ? copyValue(property.default) : null);
    this.settings.set(this.name, name, value);
    if (!property || !('keywords' in property) || !property.keywords) return;
    const { keywords } = property;
    const number = Number(value);
    // A toggle is on for any value but zero.
    const chosen = keywords.length === 2 && number !== 0 ? 1 : Math.trunc(number);
    for (let i = 0; i < keywords.length; i++) this.settings.setKeyword(keywords[i], i === chosen);
  }

  #setKeywords(keywords: readonly string[]): void {
    for (const keyword of this.settings.keywords) this.disableKeyword(keyword);
    for (const keyword of keywords) this.enableKeyword(keyword);
  }

  #setTiling(name: string, index: number, x: number, y: number): this {
    const key = `${name}_ST`;
    const tiling = this.#tilings.get(name) ?? new Float32Array(4);
    this.#tilings.set(name, tiling);
    pack(
      (this.get(key) as NumericValue | undefined) ?? tilingOf(this.get(name) as Texture | undefined),
      VECTOR4,
      tiling,
    );
    tiling[index] = x;
    tiling[index + 1] = y;
    return this.set(key, tiling);
  }
}
