import {
  type BufferGeometry,
  type Camera,
  type Group,
  type JSONMeta,
  type Material,
  type Object3D,
  RawShaderMaterial,
  type Scene,
  type ShaderMaterialJSON,
  type Side,
  type Texture,
  type WebGLProgramParametersWithUniforms,
  type WebGLRenderer,
} from 'three';
import type { CompiledShader, ShaderInputs, TypedShader, VariantCompiler } from '../format/shader.ts';
import { MaterialModel, type TextureType } from '../material/model.ts';
import type { NumericValue } from '../material/numeric-value.ts';
import { PackedUniform } from '../material/packed-uniform.ts';
import { demand } from '../runtime/options.ts';
import { compileAsRaw, PLACEHOLDER, reportEveryCompile } from './adapter/placeholder.ts';
import { webGpuError } from './adapter/requirements.ts';
import { isDrawnMaterial, MaterialPasses } from './draw/material-passes.ts';
import { visibleSide } from './draw/render-state.ts';
import { globals, globalValues } from './globals.ts';
import { hostOf } from './host/host.ts';
import { precompile } from './host/precompile.ts';
import { substituteJson } from './host/substitute-json.ts';
import { LAST_OPAQUE_QUEUE } from './scene/queue.ts';
import { dimensionOf, tilingOf } from './textures/texture-info.ts';
import { isTexture, type UniformValue, type ValueOfKind, type ValuesOf } from './values/uniform-value.ts';

/** How a `UnityMaterial` starts. */
export interface UnityMaterialOptions<Inputs extends ShaderInputs = ShaderInputs> {
  /** Values by their Unity names, as `set` takes them. */
  properties?: ValuesOf<Inputs>;
  /** The keywords that start on, in place of those that the properties' defaults turn on. */
  keywords?: readonly string[];
  /** From `compile()`. Without it, only the keyword combinations in the compiled shader can be drawn. */
  compileVariant?: VariantCompiler;
  /** In place of the shader's `Queue` tag. */
  renderQueue?: number;
  /** Fixes `_Time.y`, in seconds. */
  time?: number;
  /** Whether the mesh's uvs start at the top left. By default, those from glTF do. */
  flipV?: boolean;
  /** Writes alpha as the shader does, and not as coverage. */
  rawAlpha?: boolean;
}

const TEXTURE: TextureType = {
  accepts: (value, dimension) => isTexture(value) && dimensionOf(value) === dimension,
  expected: (dimension) => `a ${dimension} texture`,
};

export function isUnityMaterial(material: Material | undefined): material is UnityMaterial {
  return isDrawnMaterial(material);
}

/** A compiled Unity shader as a three.js material. If the shader has a declaration, its names and values are typed. */
export class UnityMaterial<Inputs extends ShaderInputs = ShaderInputs> extends RawShaderMaterial {
  /** Tells it from other materials. */
  readonly isUnityMaterial = true;
  /** What it draws. */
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
  readonly model: MaterialModel<Texture>;
  /** @internal */
  readonly passes: MaterialPasses;
  readonly #tilings = new Map<string, PackedUniform>();
  #queue = 0;
  #shaderSide: Side;

  constructor(shader: TypedShader<Inputs>, options: UnityMaterialOptions<NoInfer<Inputs>> = {}) {
    super(PLACEHOLDER);
    reportEveryCompile(this);
    const { compileVariant, keywords, properties = {} } = options;
    this.model = new MaterialModel(shader, { textureType: TEXTURE, globals: globalValues, compileVariant });
    this.shader = shader;
    this.name = shader.name;
    this.renderQueue = options.renderQueue ?? shader.queue;
    this.time = options.time;
    this.flipV = options.flipV;
    this.rawAlpha = options.rawAlpha ?? false;
    if (keywords) this.model.setKeywords(keywords);
    this.model.setAll(properties);
    this.side = this.#shaderSide = visibleSide(this.model);
    this.passes = new MaterialPasses(this);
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

  /** @internal Materials that this one blits with as it is drawn, for `renderer.compile` to compile too. */
  get blitMaterials(): readonly UnityMaterial[] {
    return [];
  }

  /** @internal Likewise, those that it draws on plain meshes into targets of its own. */
  get offscreenMaterials(): readonly UnityMaterial[] {
    return [];
  }

  /** @internal `WebGPURenderer` calls no hook of a material, but reads all its getters to make a cache key. */
  get needsWebGLRenderer(): never {
    throw webGpuError();
  }

  /** @internal Whether its picture changes with time alone. */
  get isAnimated(): boolean {
    return this.passes.traits.readsTime && (this.time ?? globals.time) === undefined;
  }

  /** Every name that `set` accepts. */
  get names(): string[] {
    return this.model.names;
  }

  /** Whether `set` accepts this name. */
  has(name: string): boolean {
    return this.model.has(name);
  }

  /** Sets a property, uniform or sampler. The value is kept, not copied, and read each frame. `null` resets it. */
  set<Name extends keyof Inputs & string>(name: Name, value: ValueOfKind[Inputs[Name]] | null): this {
    this.model.set(name, value);
    const side = typeof value === 'object' && value !== null ? this.#shaderSide : visibleSide(this.model);
    if (side !== this.#shaderSide) this.side = this.#shaderSide = side;
    return this;
  }

  /** The value that was set, or else the default of a property that is no texture. */
  get(name: keyof Inputs & string): UniformValue | undefined {
    return this.model.values.get(name) as UniformValue | undefined;
  }

  /** Sets a texture's tiling. Until then, that is the texture's `repeat`. */
  setTextureScale(name: keyof Inputs & string, x: number, y: number): this {
    return this.#setTiling(name, 0, x, y);
  }

  /** Sets a texture's offset. Until then, that is the texture's own. */
  setTextureOffset(name: keyof Inputs & string, x: number, y: number): this {
    return this.#setTiling(name, 2, x, y);
  }

  /** Turns a keyword on. A combination that was not compiled needs `compileVariant`. */
  enableKeyword(keyword: string): this {
    this.model.setKeyword(keyword, true);
    return this;
  }

  /** Turns a keyword off. */
  disableKeyword(keyword: string): this {
    this.model.setKeyword(keyword, false);
    return this;
  }

  /** Whether the material has this keyword on. */
  isKeywordEnabled(keyword: string): boolean {
    return this.model.keywords.has(keyword);
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    _scene: Scene,
    _camera: Camera,
    _geometry: BufferGeometry,
    _object: Object3D,
    _group: Group,
  ): void {
    const { context } = this.passes;
    this.passes.use(context?.renderer === renderer ? context : hostOf(renderer));
  }

  /** three.js calls this from `renderer.compile`. */
  override onBeforeCompile(parameters: WebGLProgramParametersWithUniforms, renderer: WebGLRenderer): void {
    compileAsRaw(parameters);
    const host = hostOf(renderer);
    this.passes.use(host);
    precompile(this, parameters, host.idleView);
  }

  /** Other keywords need other programs, so `renderer.compile` must look at the material again. */
  override customProgramCacheKey(): string {
    return [...this.model.keywords, ...globalValues.keywords].join();
  }

  /** `ObjectLoader` cannot make a Unity material, so this warns and writes a plain one in its place. */
  override toJSON(meta?: JSONMeta): ShaderMaterialJSON {
    return substituteJson(this, meta) as ShaderMaterialJSON;
  }

  override clone(): this {
    return new UnityMaterial(this.shader, { compileVariant: this.model.options.compileVariant }).copy(this) as this;
  }

  override copy(source: UnityMaterial): this {
    super.copy(source);
    this.renderQueue = source.renderQueue;
    this.#shaderSide = source.#shaderSide;
    this.time = source.time;
    this.flipV = source.flipV;
    this.rawAlpha = source.rawAlpha;
    this.model.copy(source.model);
    return this;
  }

  /** Frees its programs. The last Unity material also frees what they shared, and unpatches the renderer. */
  override dispose(): void {
    this.passes.dispose();
    super.dispose();
  }

  #setTiling(name: string, index: number, x: number, y: number): this {
    const key = `${name}_ST`;
    const tiling = this.#tilings.get(name) ?? new PackedUniform({ rows: 4 });
    this.#tilings.set(name, tiling);
    const numbers = tiling.pack(
      (this.get(key) as NumericValue | undefined) ?? tilingOf(this.get(name) as Texture | undefined),
    );
    numbers[index] = x;
    numbers[index + 1] = y;
    this.model.set(key, numbers);
    return this;
  }
}
