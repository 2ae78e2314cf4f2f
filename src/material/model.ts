import { drawPasses } from '../format/inputs.ts';
import { keywordAt } from '../format/keywords.ts';
import type {
  CompiledShader,
  DrawPass,
  Property,
  TextureDimension,
  Variant,
  VariantCompiler,
} from '../format/shader.ts';
import { upgradeShader } from '../format/upgrade.ts';
import { demand } from '../runtime/options.ts';
import { copyNumeric, isNumeric, NUMERIC, type NumericValue } from './numeric-value.ts';
import { ShaderInterface } from './shader-interface.ts';
import { ValueStore } from './value-store.ts';

/** What one host takes for a texture. */
export interface TextureType {
  accepts(value: unknown, dimension: TextureDimension): boolean;
  /** Completes "must be …". */
  expected(dimension: TextureDimension): string;
}

export interface ModelOptions<Texture> {
  textureType: TextureType;
  /** What every material shares. */
  globals?: ValueStore<Texture>;
  compileVariant?: VariantCompiler;
}

/** A shader with its values and keywords: which names exist, what each accepts, and what holds until it is set. */
export class MaterialModel<Texture> extends ValueStore<Texture> {
  /** In the present format. */
  readonly shader: CompiledShader;
  readonly properties: ReadonlyMap<string, Property>;
  readonly options: ModelOptions<Texture>;

  readonly #interface: ShaderInterface;

  constructor(stored: CompiledShader, options: ModelOptions<Texture>) {
    super();
    this.shader = upgradeShader(stored);
    this.options = options;
    this.#interface = ShaderInterface.of(this.shader);
    this.properties = this.#interface.properties;
    for (const name of this.properties.keys()) this.set(name, null);
  }

  /** Every name that `set` accepts. */
  get names(): string[] {
    // The present keywords may bring uniforms to life that no compiled variant has yet.
    if (this.options.compileVariant) for (const pass of drawPasses(this.shader)) this.variantOf(pass);
    return [...this.#interface.kinds.keys()];
  }

  has(name: string): boolean {
    return this.#interface.kinds.has(name) || this.names.includes(name);
  }

  /** Keeps the value itself, not a copy. `null` resets. A `[Toggle]` or `[KeywordEnum]` also switches its keywords. */
  set(name: string, given: NumericValue | Texture | null | undefined): void {
    this.#check(name, given);
    const property = this.properties.get(name);
    const value = given ?? (property && property.type !== 'texture' ? copyNumeric(property.default) : undefined);
    this.store(name, value);
    if (!property || !('keywords' in property) || !property.keywords) return;
    const chosen = keywordAt(property, Number(value));
    for (const keyword of property.keywords) this.setKeyword(keyword, keyword === chosen);
  }

  setAll(values: Record<string, NumericValue | Texture | null | undefined>): void {
    // Properties go first, as their keywords decide which other uniforms exist.
    for (const name in values) if (this.properties.has(name)) this.set(name, values[name]);
    for (const name in values) if (!this.properties.has(name)) this.set(name, values[name]);
  }

  /** What the shader reads. As in Unity, a global never reaches a property. */
  lookUp(name: string): NumericValue | Texture | undefined {
    return this.values.get(name) ?? (this.properties.has(name) ? undefined : this.options.globals?.values.get(name));
  }

  variantOf(pass: DrawPass, sceneKeywords: readonly string[] = []): Variant {
    const { globals, compileVariant } = this.options;
    const wanted = new Set([...this.keywords, ...(globals?.keywords ?? []), ...sceneKeywords]);
    return this.#interface.variantOf(pass, wanted, compileVariant);
  }

  /** Textures are shared, and all else is copied. */
  copy(source: MaterialModel<Texture>): void {
    for (const [name, value] of source.values) {
      const isNumbers = value !== undefined && source.#interface.kinds.get(name) === 'numbers';
      this.store(name, isNumbers ? copyNumeric(value as NumericValue) : value);
    }
    this.setKeywords(source.keywords);
  }

  #check(name: string, value: unknown): void {
    const owner = this.shader.name;
    if (!this.has(name)) {
      const listed = [...this.properties.keys()].join(', ');
      throw new TypeError(
        `ripplelab: ${owner} has nothing named "${name}". ${listed ? `Its properties are ${listed}` : 'It has no properties'}`,
      );
    }
    if (value === null || value === undefined) return;
    const kind = this.#interface.kinds.get(name) ?? 'numbers';
    const { textureType } = this.options;
    if (kind === 'numbers') demand(isNumeric(value), owner, name, NUMERIC, value);
    else if (!textureType.accepts(value, kind)) demand(false, owner, name, textureType.expected(kind), value);
  }
}
