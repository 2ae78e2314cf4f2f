import type { BatchedMesh, BufferGeometry, InstancedMesh, Object3D, SkinnedMesh } from 'three';
import { hasBatchColors } from '../adapter/batched-mesh.ts';
import { FEATURES, morphFeatures } from '../values/features.ts';

/** The program features that an object needs. */
export function objectFeatures({ morphAttributes }: BufferGeometry, object: Object3D): number {
  const { position, normal, color } = morphAttributes;
  let features = morphFeatures((position ?? normal ?? color)?.length ?? 0, position, normal, color);
  if ((object as InstancedMesh).isInstancedMesh) {
    features |= FEATURES.INSTANCED;
    if ((object as InstancedMesh).instanceColor) features |= FEATURES.INSTANCE_COLOR;
    if ((object as InstancedMesh).morphTexture) features |= FEATURES.INSTANCE_MORPHS;
  } else if ((object as SkinnedMesh).isSkinnedMesh) {
    features |= FEATURES.SKINNED;
  } else if ((object as BatchedMesh).isBatchedMesh) {
    features |= FEATURES.BATCHED;
    if (hasBatchColors(object as BatchedMesh)) features |= FEATURES.BATCH_COLOR;
  }
  return features;
}
