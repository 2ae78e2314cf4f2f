// The material model on a page, where a texture is an image or its URL.
import { type ImageInput, MAP, type MapSource, type PixelMap } from '../effects/effect.ts';
import { programsOf } from '../format/inputs.ts';
import type { CompiledShader, DefaultTexture, Program, ShaderInputs } from '../format/shader.ts';
import { DEFAULT_TEXELS, defaultTextureOf } from '../material/default-textures.ts';
import { MaterialModel, type TextureType } from '../material/model.ts';
import type { Element, MatrixLike, NumericValue } from '../material/numeric-value.ts';
import { PackedUniform } from '../material/packed-uniform.ts';
import type { Values } from './program.ts';

/** A number, a vector, a matrix or a list of them, a colour such as `'#1e90ff'`, or a texture. */
export type PropertyValue = NumericValue | ImageInput;

/** What each kind of name in a shader's declaration accepts. */
interface ValueOfKind {
  number: number | boolean;
  vector: Exclude<Element, MatrixLike>;
  color: Exclude<Element, MatrixLike>;
  matrix: ArrayLike<number> | MatrixLike;
  list: ArrayLike<number> | readonly Element[];
  texture: ImageInput;
}

/** Values by name. `null` and `undefined` reset. */
export type Properties<Inputs extends ShaderInputs = ShaderInputs> = string extends keyof Inputs
  ? Record<string, PropertyValue | null | undefined>
  : { [Name in keyof Inputs]?: ValueOfKind[Inputs[Name]] | null };

export type PageMaterial = MaterialModel<ImageInput>;

const IMAGE: TextureType = { accepts: (value) => MAP.accepts(value), expected: () => MAP.expected };

const defaultMaps: Partial<Record<DefaultTexture, PixelMap>> = {};

function defaultMap(name: DefaultTexture): PixelMap {
  defaultMaps[name] ??= { width: 1, height: 1, pixels: new Uint8Array(DEFAULT_TEXELS[name]) };
  return defaultMaps[name];
}

/** Throws if a name or a value is wrong. `keywords` add to those that the properties turn on. */
export function createMaterial(
  shader: CompiledShader,
  properties: Properties,
  keywords: readonly string[],
): PageMaterial {
  const material: PageMaterial = new MaterialModel(shader, { textureType: IMAGE });
  material.setAll(properties);
  for (const keyword of keywords) material.setKeyword(keyword, true);
  return material;
}

/** The material's numbers, as this program takes them. */
export function packValues(material: PageMaterial, { uniforms }: Program): Values {
  const values: Values = {};
  for (const uniform of uniforms) {
    const { name } = uniform;
    const value = material.lookUp(name) as NumericValue | undefined;
    if (value === undefined) continue;
    values[name] = new PackedUniform(uniform, material.shader.colorSpace, material.properties.get(name)).pack(value);
  }
  return values;
}

/** The source of each 2D texture that the shader reads, apart from those that the host supplies. */
export function mapSources(material: PageMaterial, supplied: readonly string[]): Record<string, MapSource> {
  const sources: Record<string, MapSource> = {};
  for (const { name, dimension, shadow } of programsOf(material.shader).flatMap(({ samplers }) => samplers)) {
    if (dimension !== '2d' || shadow) continue;
    const given = material.lookUp(name) as ImageInput | undefined;
    // There is nothing behind the picture, which a depth texture shows as white.
    const unset = name === '_CameraDepthTexture' ? 'white' : defaultTextureOf(material.properties.get(name));
    if (given) sources[name] = given;
    else if (!supplied.includes(name)) sources[name] = defaultMap(unset);
  }
  return sources;
}
