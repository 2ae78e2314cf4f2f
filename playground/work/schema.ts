// What is saved in the browser and carried by a link. Both come from outside, so both are checked.
import * as v from 'valibot';
import { EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import { SAMPLE_NAMES } from '../../src/stage/pictures/samples.ts';
import { MESH_NAMES } from '../../src/stage/settings.ts';

export const WORK_VERSION = 1;

const number = v.pipe(v.number(), v.finite());
const wrap = v.picklist(['repeat', 'clamp', 'mirror']);
const filter = v.picklist(['point', 'linear', 'trilinear']);

/** `file` is a key of `attachments.ts`. Null leaves the slot to the shader's default. */
const textureChoice = v.nullable(
  v.union([
    v.object({ sample: v.picklist(SAMPLE_NAMES) }),
    v.object({
      file: v.string(),
      sampling: v.optional(v.object({ wrap, wrapV: v.optional(wrap), filter, mipmaps: v.boolean() })),
    }),
  ]),
);

const shaderWork = v.object({
  kind: v.literal('shader'),
  path: v.pipe(v.string(), v.startsWith('/')),
  source: v.string(),
  /** The other files that it needs, by path. */
  includes: v.record(v.string(), v.string()),
  values: v.record(v.string(), v.union([number, v.array(number)])),
  /** Those that no property switches. */
  keywords: v.array(v.string()),
  /** A slot that is absent gets a suggested sample. */
  textures: v.record(v.string(), textureChoice),
  queue: v.optional(number),
  /** Absent until the user chooses. */
  stage: v.optional(v.picklist([...MESH_NAMES, 'model'])),
  /** In degrees: around the vertical, and above the horizon. */
  light: v.optional(v.tuple([number, number])),
});

const effectWork = v.object({
  kind: v.literal('effect'),
  name: v.picklist(Object.keys(EFFECTS) as EffectName[]),
  /** Only those that were changed. The effect itself checks them. */
  options: v.record(v.string(), v.unknown()),
  /** Keys of attachments, by the name of a map option. */
  maps: v.record(v.string(), v.string()),
});

export const workSchema = v.variant('kind', [shaderWork, effectWork]);

export const deskSchema = v.object({
  version: v.literal(WORK_VERSION),
  shader: v.optional(shaderWork),
  effects: v.record(v.string(), effectWork),
  /** Keys of attachments. */
  picture: v.optional(v.string()),
  model: v.optional(v.string()),
  /** The file on disk that `shader` follows, and how it stood when last seen. */
  followed: v.optional(v.object({ id: v.string(), source: v.string(), material: v.string() })),
});

export type TextureChoice = v.InferOutput<typeof textureChoice>;
export type ShaderWork = v.InferOutput<typeof shaderWork>;
export type EffectWork = v.InferOutput<typeof effectWork>;
export type Work = ShaderWork | EffectWork;
export type Desk = v.InferOutput<typeof deskSchema>;
export type StageName = NonNullable<ShaderWork['stage']>;

export function newShaderWork(path: string, source: string): ShaderWork {
  return { kind: 'shader', path, source, includes: {}, values: {}, keywords: [], textures: {} };
}
