import type { Material, RenderItem } from 'three';

export const LAST_OPAQUE_QUEUE = 2500;

/** Where three.js's own materials stand: at Unity's Geometry or Transparent. */
function usualQueue(material: Material): number {
  return material.transparent ? 3000 : 2000;
}

export function queueOf(material: Material): number {
  return (material as { renderQueue?: number }).renderQueue ?? usualQueue(material);
}

/** Whether three.js's own order would put this material in the wrong place. */
export function needsSorting(material: Material): boolean {
  return queueOf(material) !== usualQueue(material);
}

function byQueue(a: RenderItem, b: RenderItem): number {
  return a.groupOrder - b.groupOrder || a.renderOrder - b.renderOrder || queueOf(a.material) - queueOf(b.material);
}

/** Puts the queue after `renderOrder`. The sort is stable, so three.js's order holds within a queue. */
export function sortByQueue(items: RenderItem[]): void {
  for (let i = 0; i < items.length; i++) {
    if (needsSorting(items[i].material)) {
      items.sort(byQueue);
      return;
    }
  }
}
