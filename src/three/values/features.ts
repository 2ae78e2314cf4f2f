// What a program is specialised for, as the bits of one number. Each bit turns on the `host_` macro of its name.
import type { ToneMapping } from 'three';

export const FEATURES = {
  SKINNED: 1 << 0,
  INSTANCED: 1 << 1,
  INSTANCE_COLOR: 1 << 2,
  INSTANCE_MORPHS: 1 << 3,
  BATCHED: 1 << 4,
  BATCH_COLOR: 1 << 5,
  MORPH_POSITION: 1 << 6,
  MORPH_NORMAL: 1 << 7,
  MORPH_COLOR: 1 << 8,
  LOG_DEPTH: 1 << 9,
  REVERSED_DEPTH: 1 << 10,
  FAR: 1 << 11,
  SCREEN: 1 << 12,
  SEE_THROUGH: 1 << 13,
  LINEAR: 1 << 14,
  LINEAR_BLEND: 1 << 15,
  OWN_CLIPPING: 1 << 16,
};

// Above the bits are two numbers.
const TONE_MAPPING_SHIFT = 17;
const MORPH_COUNT_SHIFT = 20;

export function toneMappingFeature(toneMapping: ToneMapping): number {
  return toneMapping << TONE_MAPPING_SHIFT;
}

export function toneMappingOf(features: number): ToneMapping {
  return ((features >> TONE_MAPPING_SHIFT) & 7) as ToneMapping;
}

export function morphFeatures(count: number, position: unknown, normal: unknown, color: unknown): number {
  if (count === 0) return 0;
  const { MORPH_POSITION, MORPH_NORMAL, MORPH_COLOR } = FEATURES;
  const morphed = (position ? MORPH_POSITION : 0) | (normal ? MORPH_NORMAL : 0) | (color ? MORPH_COLOR : 0);
  return morphed | (count << MORPH_COUNT_SHIFT);
}

export function morphCountOf(features: number): number {
  return features >>> MORPH_COUNT_SHIFT;
}
