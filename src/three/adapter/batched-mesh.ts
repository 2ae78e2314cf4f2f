import type { BatchedMesh, Texture } from 'three';

interface Records {
  _colorsTexture?: unknown;
  _matricesTexture: Texture;
  _instanceInfo: { active: boolean; visible: boolean }[];
}

/** `getColorAt` cannot tell a mesh with no colours from a white one. */
export function hasBatchColors(mesh: BatchedMesh): boolean {
  return Boolean((mesh as unknown as Records)._colorsTexture);
}

/** Changes when an instance is added or moved. */
export function batchVersion(mesh: BatchedMesh): number {
  return (mesh as unknown as Records)._matricesTexture.version;
}

/** Deleted instances leave gaps among the ids, and `getVisibleAt` throws for those. */
export function isInBatch(mesh: BatchedMesh, id: number): boolean {
  const instance = (mesh as unknown as Records)._instanceInfo[id];
  return instance?.active && instance.visible;
}
