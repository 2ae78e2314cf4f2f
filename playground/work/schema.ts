// What is saved in the browser and carried by a link. Both come from outside, so both are checked.
import * as v from 'valibot';
import { EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import { COLOR_SPACES } from '../../src/format/shader.ts';
import { SAMPLE_NAMES } from '../../src/stage/pictures/samples.ts';
import { MESH_NAMES } from '../../src/stage/settings.ts';

export const WORK_VERSION = 2;
export const MOST_LAYERS = 6;

/** In seconds. Water must be simulated all the way up to a link's time. */
const LATEST_PAUSE = 1800;

export const number = v.pipe(v.number(), v.finite());
const triple = v.tuple([number, number, number]);
/** A key of `attachments.ts`. */
const file = v.string();
const wrap = v.picklist(['repeat', 'clamp', 'mirror']);
const filter = v.picklist(['point', 'linear', 'trilinear']);
export const effectName = v.picklist(Object.keys(EFFECTS) as EffectName[]);

/** Null leaves the slot to the shader's default. `sampling` is a `TextureAsset` without its URL. */
const textureChoice = v.nullable(
  v.union([
    v.object({ sample: v.picklist(SAMPLE_NAMES) }),
    v.object({
      file,
      sampling: v.optional(v.looseObject({ wrap, wrapV: v.optional(wrap), filter, mipmaps: v.boolean() })),
    }),
  ]),
);

export const shaderWork = v.object({
  kind: v.literal('shader'),
  /** The material or graph that it was opened from, where that is not `path`. */
  title: v.optional(v.string()),
  path: v.pipe(v.string(), v.startsWith('/')),
  source: v.string(),
  /** The name of the graph or built-in shader for which `source` was written. */
  generatedFrom: v.optional(v.string()),
  /** The file that was opened, if its bytes are not simply `source` in UTF-8. */
  original: v.optional(file),
  /** The other files that it needs, by path. */
  includes: v.record(v.string(), v.string()),
  /** More that it may come to need, as JSON of the same form. A name with no folder stands for that name in any. */
  spareIncludes: v.optional(file),
  values: v.record(v.string(), v.union([number, v.array(number)])),
  /** Those that no property switches. */
  keywords: v.array(v.string()),
  /** A slot that is absent gets a suggested sample. */
  textures: v.record(v.string(), textureChoice),
  queue: v.optional(number),
  disabledPasses: v.optional(v.array(v.string())),
  /** In metres, of the surface that the material was made for. */
  waterWidth: v.optional(number),
  colorSpace: v.optional(v.picklist(COLOR_SPACES)),
  picture: v.optional(file),
  model: v.optional(file),
  /** Absent until the user chooses. */
  stage: v.optional(v.picklist([...MESH_NAMES, 'model'])),
  /** In degrees: around the vertical, and above the horizon. */
  light: v.optional(v.tuple([number, number])),
  /** By stage, in Unity's coordinates. */
  cameras: v.optional(v.record(v.string(), v.object({ position: triple, target: triple }))),
});

const layer = v.object({
  name: effectName,
  /** Only those that were changed. The effect itself checks them. */
  options: v.record(v.string(), v.unknown()),
  /** By the name of a map option. */
  maps: v.record(v.string(), file),
});

/** `radius` is a share of the photo's longer side, and `points` are uvs. */
const stroke = v.object({
  erases: v.boolean(),
  radius: v.pipe(number, v.minValue(0), v.maxValue(1)),
  points: v.array(v.tuple([number, number])),
});

const effectWork = v.object({
  kind: v.literal('effect'),
  /** From the picture up. */
  layers: v.pipe(v.array(layer), v.minLength(1), v.maxLength(MOST_LAYERS)),
  picture: v.optional(file),
  /** Where the photo's water is, for all the layers: strokes of a brush over a picture. */
  mask: v.optional(v.object({ file: v.optional(file), strokes: v.array(stroke) })),
  horizon: v.optional(number),
});

export const workSchema = v.variant('kind', [shaderWork, effectWork]);

/** The clock and the clicks of a stage. A link carries them, and saved work does not. */
export const momentSchema = v.object({
  /** Absent while playing. */
  pausedAt: v.optional(v.pipe(number, v.minValue(0), v.toMaxValue(LATEST_PAUSE))),
  drops: v.array(v.object({ u: number, v: number, time: number })),
});

export const recordSchema = v.object({
  version: v.literal(WORK_VERSION),
  id: v.string(),
  /** When it was saved, in milliseconds. */
  updated: number,
  work: workSchema,
  /** A data URL. */
  thumbnail: v.optional(v.string()),
  /** The file on disk that it follows, and what that held when it was last seen. */
  followed: v.optional(v.object({ id: v.string(), base: shaderWork })),
});

export type TextureChoice = v.InferOutput<typeof textureChoice>;
export type ShaderWork = v.InferOutput<typeof shaderWork>;
export type Layer = v.InferOutput<typeof layer>;
export type Stroke = v.InferOutput<typeof stroke>;
export type EffectWork = v.InferOutput<typeof effectWork>;
export type Work = ShaderWork | EffectWork;
export type Moment = v.InferOutput<typeof momentSchema>;
export type PieceRecord = v.InferOutput<typeof recordSchema>;
export type StageName = NonNullable<ShaderWork['stage']>;
