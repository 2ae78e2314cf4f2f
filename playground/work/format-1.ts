// Format 1 kept one shader and one tuning of each effect on a desk in local storage, with one picture for them all.
import * as v from 'valibot';
import { effectName, type PieceRecord, type ShaderWork, shaderWork, WORK_VERSION, type Work } from './schema.ts';
import { newEffectWork } from './work.ts';

const effectWork = v.pipe(
  v.object({
    kind: v.literal('effect'),
    name: effectName,
    options: v.record(v.string(), v.unknown()),
    maps: v.record(v.string(), v.string()),
  }),
  v.transform(({ kind, ...layer }): Work => ({ kind, layers: [layer] })),
);

const deskSchema = v.object({
  version: v.literal(1),
  shader: v.optional(shaderWork),
  effects: v.record(v.string(), effectWork),
  picture: v.optional(v.string()),
  model: v.optional(v.string()),
  followed: v.optional(v.object({ id: v.string(), source: v.string(), material: v.string() })),
});

export function upgradeWork(json: unknown): Work {
  return v.parse(v.union([shaderWork, effectWork]), json);
}

/** Each work of a desk as a piece of its own. */
export function upgradeDesk(json: unknown): Omit<PieceRecord, 'id' | 'updated'>[] {
  const { shader, effects, picture, model, followed } = v.parse(deskSchema, json);
  const works = Object.values(effects);
  if (picture && !shader && works.length === 0) works.push(newEffectWork('ripples'));
  const records = works.map((work) => ({ version: WORK_VERSION, work: { ...work, picture } }) as const);
  if (!shader) return records;
  const onDisk = ({ source, material }: NonNullable<typeof followed>): ShaderWork => {
    const { values = {}, keywords = [] } = JSON.parse(material) ?? {};
    return { ...shader, source, values, keywords, textures: {} };
  };
  const link = followed && { id: followed.id, base: onDisk(followed) };
  return [...records, { version: WORK_VERSION, work: { ...shader, picture, model }, followed: link }];
}
