// The values of a user's shader: which names exist, what each accepts, and what holds until it is set.
import { type ImageInput, MAP, type MapSource, type PixelMap } from '../effects/effect.ts';
import { programsOf, switchesOf, texturesOf, uniformsOf } from '../format/inputs.ts';
import { keywordAt } from '../format/keywords.ts';
import type { CompiledShader, DefaultTexture } from '../format/shader.ts';
import { COLOR, toRgba } from '../runtime/color.ts';
import { demand } from '../runtime/options.ts';
import { MAX_COMPONENTS } from './declared-inputs.ts';
import type { Values } from './program.ts';

/** A number, a vector, a matrix or an array as flat numbers, a colour such as `'#1e90ff'`, or a texture. */
export type PropertyValue = number | boolean | ArrayLike<number> | ImageInput;

export type Properties = Record<string, PropertyValue | undefined>;

const DEFAULT_PIXELS: Record<DefaultTexture, number[]> = {
  white: [255, 255, 255, 255],
  black: [0, 0, 0, 0],
  gray: [128, 128, 128, 128],
  linearGray: [128, 128, 128, 128],
  bump: [128, 128, 255, 255],
  red: [255, 0, 0, 0],
};

const defaultMaps: Partial<Record<DefaultTexture, PixelMap>> = {};

function defaultMap(name: DefaultTexture): PixelMap {
  defaultMaps[name] ??= { width: 1, height: 1, pixels: new Uint8Array(DEFAULT_PIXELS[name]) };
  return defaultMaps[name];
}

export function checkProperties(shader: CompiledShader, properties: Properties): void {
  const textures = texturesOf(shader);
  const tilings = [...textures.keys()].map((name) => `${name}_ST`);
  const declared = shader.properties.map(({ name }) => name);
  const known = new Set([...declared, ...uniformsOf(shader).keys(), ...textures.keys(), ...tilings]);
  for (const [name, value] of Object.entries(properties)) {
    if (!known.has(name)) {
      throw new TypeError(`ripplelab: shader: unknown property "${name}". The shader has ${[...known].join(', ')}`);
    }
    if (value === undefined) continue;
    if (textures.has(name)) demand(MAP.accepts(value), 'shader', name, MAP.expected, value);
    else demand(toNumbers(value).every(Number.isFinite), 'shader', name, 'a number, a list of them or a colour', value);
  }
}

function toNumbers(value: PropertyValue): number[] {
  if (typeof value === 'string') return COLOR.accepts(value) ? toRgba(value) : [Number.NaN];
  if (typeof value !== 'object') return [Number(value)];
  return value && 'length' in value ? Array.from(value) : [Number.NaN];
}

/** Everything but textures. A colour's missing alpha is 1. */
export function numericValues(shader: CompiledShader, properties: Properties): Values {
  const textures = texturesOf(shader);
  const lists: Record<string, number[]> = {};
  for (const property of shader.properties) {
    if (property.type !== 'texture') lists[property.name] = [property.default].flat();
  }
  for (const [name, value] of Object.entries(properties)) {
    if (value === undefined || textures.has(name)) continue;
    lists[name] = toNumbers(value);
    if (shader.properties.some((property) => property.name === name && property.type === 'color')) lists[name][3] ??= 1;
  }
  for (const { name, length = 1 } of uniformsOf(shader).values()) lists[name]?.splice(length * MAX_COMPONENTS);
  return lists;
}

/** The source of each 2D texture that the shader reads, apart from those that the host supplies. */
export function mapSources(
  shader: CompiledShader,
  properties: Properties,
  supplied: readonly string[],
): Record<string, MapSource> {
  const sources: Record<string, MapSource> = {};
  for (const { name, dimension, shadow } of programsOf(shader).flatMap(({ samplers }) => samplers)) {
    if (dimension !== '2d' || shadow) continue;
    const property = shader.properties.find((candidate) => candidate.name === name);
    // There is nothing behind the picture, which a depth texture shows as white.
    const unset = property?.type === 'texture' ? property.default : name === '_CameraDepthTexture' ? 'white' : 'gray';
    if (properties[name]) sources[name] = properties[name] as ImageInput;
    else if (!supplied.includes(name)) sources[name] = defaultMap(unset);
  }
  return sources;
}

/** The keywords that `[Toggle]` and `[KeywordEnum]` properties turn on. */
export function propertyKeywords(shader: CompiledShader, values: Values): string[] {
  return switchesOf(shader).flatMap((property) => keywordAt(property, Number(values[property.name])) || []);
}
