// What can change from draw to draw without a new program, as the bits of one uniform. GLSL has each as `host_NAME`.
import type { BufferGeometry } from 'three';
import type { Program } from '../../format/shader.ts';
import { MADE_TANGENT } from './tangents.ts';

export const FLAGS = {
  HAS_NORMAL: 1 << 0,
  HAS_TANGENT: 1 << 1,
  HAS_MADE_TANGENT: 1 << 2,
  HAS_COLOR: 1 << 3,
  HAS_UV0: 1 << 4,
  HAS_UV1: 1 << 5,
  HAS_UV2: 1 << 6,
  HAS_UV3: 1 << 7,
  FLIP_V: 1 << 8,
  /** The target's encoding is not the shader's. */
  CONVERTS: 1 << 9,
  /** Alpha is how much of the page the pixel hides. */
  COVERAGE: 1 << 10,
  OPAQUE: 1 << 11,
  /** The colour scales what is there, so it is not tone mapped. */
  MULTIPLIES: 1 << 12,
  BLENDS_ITSELF: 1 << 13,
  CASTS_SHADOW: 1 << 14,
};

/** How many sets of uvs a program needs. Sets after the fourth repeat it. */
export function uvSetsOf({ attributes }: Program): number {
  const sets = attributes.map((semantic) => (semantic.startsWith('TEXCOORD') ? Number(semantic.at(-1)) + 1 : 0));
  return Math.min(Math.max(0, ...sets), 4);
}

export function attributeFlags({ attributes }: BufferGeometry): number {
  let flags = 0;
  if (attributes.normal) flags |= FLAGS.HAS_NORMAL;
  if (attributes.tangent) flags |= FLAGS.HAS_TANGENT;
  else if (attributes[MADE_TANGENT]) flags |= FLAGS.HAS_MADE_TANGENT;
  if (attributes.color) flags |= FLAGS.HAS_COLOR;
  if (attributes.uv) flags |= FLAGS.HAS_UV0;
  if (attributes.uv1) flags |= FLAGS.HAS_UV1;
  if (attributes.uv2) flags |= FLAGS.HAS_UV2;
  if (attributes.uv3) flags |= FLAGS.HAS_UV3;
  return flags;
}
