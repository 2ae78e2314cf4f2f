import type { BatchedMesh, BufferGeometry, InstancedMesh, Mesh, Object3D, Points, SkinnedMesh } from 'three';
import type { Program } from '../../format/shader.ts';
import { MADE_TANGENT } from './tangents.ts';

// A layout is what an object supplies to the vertex stage, as bits. Each one turns on the `host_` macro of its name.
const BITS = {
  NORMAL: 1 << 0,
  TANGENT: 1 << 1,
  MADE_TANGENT: 1 << 2,
  COLOR: 1 << 3,
  UV0: 1 << 4,
  UV1: 1 << 5,
  UV2: 1 << 6,
  UV3: 1 << 7,
  SKINNED: 1 << 8,
  INSTANCED: 1 << 9,
  INSTANCE_COLOR: 1 << 10,
  INSTANCE_MORPHS: 1 << 11,
  BATCHED: 1 << 12,
  BATCH_COLOR: 1 << 13,
  POINTS: 1 << 14,
  MORPH_POSITION: 1 << 15,
  MORPH_NORMAL: 1 << 16,
  MORPH_COLOR: 1 << 17,
  LOG_DEPTH: 1 << 18,
  SCREEN: 1 << 19,
  SEE_THROUGH: 1 << 20,
};

/** The number of morph targets follows the bits. */
const MORPHS_SHIFT = 21;

const LATER_UVS = BITS.UV0 | BITS.UV1 | BITS.UV2 | BITS.UV3;

const BITS_OF_SEMANTIC: Record<string, number> = {
  POSITION: 0,
  NORMAL: BITS.NORMAL,
  TANGENT: BITS.TANGENT | BITS.MADE_TANGENT,
  COLOR: BITS.COLOR | BITS.INSTANCE_COLOR | BITS.BATCH_COLOR,
  TEXCOORD0: BITS.UV0,
  TEXCOORD1: BITS.UV0 | BITS.UV1,
};

export const LOG_DEPTH_LAYOUT = BITS.LOG_DEPTH;
export const SCREEN_LAYOUT = BITS.SCREEN;
export const SEE_THROUGH_LAYOUT = BITS.SEE_THROUGH;

/** The bits that matter to a program, so that attributes which it never reads do not multiply it. */
export function layoutMask({ attributes }: Program): number {
  const optional = Object.values(BITS_OF_SEMANTIC).reduce((all, bits) => all | bits, LATER_UVS);
  return attributes.reduce((mask, semantic) => mask | (BITS_OF_SEMANTIC[semantic] ?? LATER_UVS), ~optional);
}

export function layoutOf({ attributes, morphAttributes }: BufferGeometry, object: Object3D): number {
  let layout = 0;
  if (attributes.normal) layout |= BITS.NORMAL;
  if (attributes.tangent) layout |= BITS.TANGENT;
  else if (attributes[MADE_TANGENT]) layout |= BITS.MADE_TANGENT;
  if (attributes.color) layout |= BITS.COLOR;
  if (attributes.uv) layout |= BITS.UV0;
  if (attributes.uv1) layout |= BITS.UV1;
  if (attributes.uv2) layout |= BITS.UV2;
  if (attributes.uv3) layout |= BITS.UV3;

  const morphs = morphAttributes.position ?? morphAttributes.normal ?? morphAttributes.color;
  if (morphs?.length) {
    layout |= morphs.length << MORPHS_SHIFT;
    if (morphAttributes.position) layout |= BITS.MORPH_POSITION;
    if (morphAttributes.normal) layout |= BITS.MORPH_NORMAL;
    if (morphAttributes.color) layout |= BITS.MORPH_COLOR;
  }

  if ((object as InstancedMesh).isInstancedMesh) {
    layout |= BITS.INSTANCED;
    if ((object as InstancedMesh).instanceColor) layout |= BITS.INSTANCE_COLOR;
    if ((object as InstancedMesh).morphTexture) layout |= BITS.INSTANCE_MORPHS;
  } else if ((object as SkinnedMesh).isSkinnedMesh) {
    layout |= BITS.SKINNED;
  } else if ((object as BatchedMesh).isBatchedMesh) {
    layout |= BITS.BATCHED;
    if ((object as { _colorsTexture?: unknown })._colorsTexture) layout |= BITS.BATCH_COLOR;
  } else if ((object as Points).isPoints) {
    layout |= BITS.POINTS;
  }
  return layout;
}

/** A mesh that is placed by its own matrix alone. */
export function isRigid(object: Object3D): boolean {
  const { isMesh, isInstancedMesh, isSkinnedMesh, isBatchedMesh } = object as Mesh &
    Partial<Record<`is${'Instanced' | 'Skinned' | 'Batched'}Mesh`, true>>;
  return isMesh && !isInstancedMesh && !isSkinnedMesh && !isBatchedMesh;
}

export function layoutDefines(layout: number): Record<string, number> {
  const defines: Record<string, number> = {};
  for (const [name, bit] of Object.entries(BITS)) if (layout & bit) defines[`host_${name}`] = 1;
  if (layout >>> MORPHS_SHIFT) {
    defines.host_MORPHS = layout >>> MORPHS_SHIFT;
    defines.host_MORPH_STRIDE = layout & BITS.MORPH_COLOR ? 3 : layout & BITS.MORPH_NORMAL ? 2 : 1;
  }
  return defines;
}
