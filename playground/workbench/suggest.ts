// Guesses that make a first paste show something. They go by what a shader reads and by the words in its names.
import { attributeOf, choicesOf } from '../../src/format/choices.ts';
import { drawPasses, programsOf, texturesOf, uniformsOf } from '../../src/format/inputs.ts';
import type { CompiledShader, Property, TextureProperty } from '../../src/format/shader.ts';
import { SHEET_CELLS } from '../../src/stage/pictures/patterns.ts';
import type { SampleName } from '../../src/stage/pictures/samples.ts';
import { isImageEffect, suggestMesh, WAVE_TEXTURE } from '../../src/stage/settings.ts';
import type { ShaderWork, StageName } from '../work/schema.ts';

type Rules<T> = readonly (readonly [RegExp, T])[];

const SPRITE_SHEET = /sprite|sheet|atlas|flipbook/i;
const WATER = /water|\bsea|ocean|lake|river/i;
const ROWS = /(\b|_)[rR]ow|Row|[vV]ertical_?(Amount|Count|Num)/;
const COLUMNS = /[cC]ol(umn|s|\b)|[hH]orizontal_?(Amount|Count|Num)/;
const TIME_UNIFORM = /\b_(Sin|Cos)?Time/;

/** The first match holds. Null is for maps that change a surface for the worse unless they were made for it. */
const SAMPLES_BY_NAME: Rules<SampleName | 'picture' | null> = [
  [/detail|emiss|metal|occlu|specgloss|rough|smooth|lightmap|alpha/i, null],
  [/normal|bump/i, 'normals'],
  [SPRITE_SHEET, 'sprites'],
  [/foam|caustic/i, 'foam'],
  [/noise|distort|flow|dissolve|mask|height|parallax|burn|displace|wave/i, 'noise'],
  [/ramp|gradient|lut/i, 'ramp'],
  [/main|base|albedo|diffuse|colou?r|^_?tex/i, 'picture'],
];

const NUMBERS_BY_NAME: Rules<number> = [
  [ROWS, SHEET_CELLS],
  [COLUMNS, SHEET_CELLS],
  [/bright|saturat|contrast|exposure|gamma|opacity/i, 1],
  [/speed|scroll|flow/i, 0.08],
  [/^_?r$|radius/i, 0.7],
  [/distort|amount|strength|intensity|amplitude|power|offset|height/i, 0.12],
];

/** A slider for an amplitude is faint in the bottom fifth of its range. */
const AMPLITUDE = /^_?a$|amplitude|distort/i;
const FAINT_SHARE = 0.2;

/** For `_WaveTex`. A user's shader seldom lights the slopes as our effect does, so they are steeper and last longer. */
export const LIVELY_WATER = { strength: 1, radius: 36, damping: 0.006, speed: 0.6, resolution: 300, rain: 0.5 };

const COLORS_BY_NAME: Rules<number[]> = [
  [/shal/i, [0.25, 0.85, 0.8, 1]],
  [/deep/i, [0.02, 0.2, 0.45, 1]],
  [/water|sea/i, [0.1, 0.55, 0.7, 1]],
];

/** It multiplies all else, so a black one hides the shader. */
const MAIN_COLOR = /^_?(main|base|tint|diffuse|albedo)?_?(colou?r|tint)?$/i;
const WARM_WHITE = [1, 0.85, 0.7, 1];

function firstMatch<T>(rules: Rules<T>, name: string): T | undefined {
  return rules.find(([pattern]) => pattern.test(name))?.[1];
}

/** `picture` is the user's own, if they have dropped one. */
export function suggestTexture(slot: TextureProperty): SampleName | 'picture' | null {
  // A graph's own textures have no row in which to turn a guess off.
  if (attributeOf(slot, 'NonModifiableTextureData')) return null;
  if (slot.dimension !== '2d') return slot.dimension === 'cube' ? 'sky' : null;
  const byName = firstMatch(SAMPLES_BY_NAME, slot.name);
  if (byName !== undefined) return byName;
  return slot.default === 'bump' ? 'normals' : slot.default === 'white' ? 'checker' : null;
}

/** A main texture that is not a photo, for a shader that plays a sheet of frames or that draws a sprite. */
export function suggestSprite(shader: CompiledShader): SampleName | undefined {
  if (isImageEffect(shader) || shader.passes.some(({ kind }) => kind === 'grab')) return undefined;
  const has = (word: RegExp): boolean => shader.properties.some(({ name, label }) => word.test(`${name} ${label}`));
  if (has(ROWS) && has(COLUMNS) && readsTime(shader)) return 'sprites';
  const isSprite = /sprite|particle|outline|cutout|\bUI\b/i.test(shader.name) && suggestMesh(shader) === 'screen';
  return isSprite && (seesThrough(shader) || has(/cutoff/i)) ? 'cutout' : undefined;
}

/** Ripples show best on straight lines, and light on a plain bright surface. */
export function suggestPicture(shader: CompiledShader): SampleName {
  if (texturesOf(shader).has(WAVE_TEXTURE)) return 'lanes';
  return suggestMesh(shader) === 'screen' || seesThrough(shader) ? 'dusk' : 'bricks';
}

function reads(shader: CompiledShader, texture: RegExp): boolean {
  return programsOf(shader).some(({ samplers }) => samplers.some(({ name }) => texture.test(name)));
}

/** Whether it shows or bends what is behind it. */
export function seesThrough(shader: CompiledShader): boolean {
  const grabs = shader.passes.some(({ kind }) => kind === 'grab') || reads(shader, /^_CameraOpaque/);
  return grabs || drawPasses(shader).some(({ role, state }) => role === 'base' && state.blend);
}

export function readsTime(shader: CompiledShader): boolean {
  return [...uniformsOf(shader).keys()].some((name) => TIME_UNIFORM.test(name));
}

/** Waves in the vertex stage need more vertices than the screen's four. */
function movesVertices(shader: CompiledShader): boolean {
  return programsOf(shader).some(({ vertex }) => TIME_UNIFORM.test(vertex) && /\b(sin|cos|textureLod)\(/.test(vertex));
}

export function suggestStage(shader: CompiledShader): StageName {
  // A particle reads depth only to soften its edges.
  if (reads(shader, /^_CameraDepth/) && !suggestSprite(shader)) return 'scene';
  if (isImageEffect(shader)) return 'screen';
  if (/^skybox$/i.test(shader.tags.previewtype ?? '')) return 'sphere';
  const mesh = suggestMesh(shader);
  if (movesVertices(shader) && (WATER.test(shader.name) || /wave|ripple/i.test(shader.name))) return 'scene';
  if (mesh !== 'screen') return WATER.test(shader.name) ? 'scene' : mesh;
  if (reads(shader, SPRITE_SHEET) || suggestSprite(shader)) return 'quad';
  if (movesVertices(shader)) return 'plane';
  const uniforms = uniformsOf(shader);
  const isFlat = programsOf(shader).some(({ attributes }) => attributes.includes('TEXCOORD0'));
  return isFlat && !uniforms.has('_WorldSpaceCameraPos') ? 'screen' : 'sphere';
}

/** Values for the properties whose defaults do nothing: a zero or faint amount, zero rows, a black tint, white water. */
export function suggestValues({ properties }: CompiledShader, values: ShaderWork['values']): ShaderWork['values'] {
  const untouched = properties.filter((property) => !Object.hasOwn(values, property.name) && isPlain(property));
  const suggestions = untouched.map((property) => [property.name, suggestValue(property)] as const);
  return Object.fromEntries(
    suggestions.filter((entry): entry is [string, number | number[]] => entry[1] !== undefined),
  );
}

function isPlain(property: Property): boolean {
  return !('keywords' in property || choicesOf(property) || attributeOf(property, 'HideInInspector'));
}

function suggestValue(property: Property): number | number[] | undefined {
  const { name } = property;
  if (property.type === 'color') {
    if (MAIN_COLOR.test(name) && !property.default.slice(0, 3).some(Boolean)) return WARM_WHITE;
    return property.default.every((channel) => channel === 1) ? firstMatch(COLORS_BY_NAME, name) : undefined;
  }
  if (property.type === 'texture') return undefined;
  const [min, max] = ('range' in property && property.range) || [-Infinity, Infinity];
  if ([property.default].flat().some(Boolean)) {
    const isFaint = min === 0 && AMPLITUDE.test(name) && Number(property.default) < FAINT_SHARE * max;
    return isFaint ? max / 2 : undefined;
  }
  const value = firstMatch(NUMBERS_BY_NAME, name);
  if (value === undefined) return undefined;
  if (property.type === 'vector') return [value, value, value, value];
  return Math.min(max, Math.max(min, value));
}
