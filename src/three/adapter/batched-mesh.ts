import type { BatchedMesh } from 'three';

/** `getColorAt` cannot tell a mesh with no colours from a white one. */
export function hasBatchColors(mesh: BatchedMesh): boolean {
  return Boolean((mesh as unknown as { _colorsTexture?: unknown })._colorsTexture);
}
