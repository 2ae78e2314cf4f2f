import type { Material, RenderItem, WebGLRenderer } from 'three';
import type { UnityMaterial } from '../material.ts';

export const LAST_OPAQUE_QUEUE = 2500;

export function isUnityMaterial(material: Material | undefined): material is UnityMaterial {
  return (material as UnityMaterial | undefined)?.isUnityMaterial === true;
}

/** Where three.js's own materials stand: at Unity's Geometry or Transparent. */
export function usualQueue(material: Material): number {
  return material.transparent ? 3000 : 2000;
}

function queueOf({ material }: RenderItem): number {
  return (material as UnityMaterial).renderQueue ?? usualQueue(material);
}

function byOrder(a: RenderItem, b: RenderItem): number {
  return a.groupOrder - b.groupOrder || a.renderOrder - b.renderOrder || queueOf(a) - queueOf(b);
}

/** three.js's order, with the queue after `renderOrder`. */
export function sortByQueue(renderer: WebGLRenderer): void {
  const idOf = (item: RenderItem): number => (item.material as Material & { id: number }).id;
  renderer.setOpaqueSort((a, b) => byOrder(a, b) || idOf(a) - idOf(b) || a.z - b.z || a.id - b.id);
  renderer.setTransparentSort((a, b) => byOrder(a, b) || b.z - a.z || a.id - b.id);
}
