import type { Material, RenderItem, WebGLRenderer, WebGLRenderList } from 'three';
import type { UnityMaterial } from '../material.ts';

export const LAST_OPAQUE_QUEUE = 2500;

export function isUnityMaterial(material: Material | undefined): material is UnityMaterial {
  return (material as UnityMaterial | undefined)?.isUnityMaterial === true;
}

/** Where three.js's own materials stand: at Unity's Geometry or Transparent. */
export function usualQueue(material: Material): number {
  return material.transparent ? 3000 : 2000;
}

export function queueOf(material: Material): number {
  return (material as UnityMaterial).renderQueue ?? usualQueue(material);
}

function byOrder(a: RenderItem, b: RenderItem): number {
  return a.groupOrder - b.groupOrder || a.renderOrder - b.renderOrder || queueOf(a.material) - queueOf(b.material);
}

type Order = (a: RenderItem, b: RenderItem) => number;

const idOf = (item: RenderItem): number => (item.material as Material & { id: number }).id;
const frontToBack: Order = (a, b) => idOf(a) - idOf(b) || a.z - b.z || a.id - b.id;
const backToFront: Order = (a, b) => b.z - a.z || a.id - b.id;

const queued = /* @__PURE__ */ new WeakSet<object>();

/**
 * Puts the queue after `renderOrder`, and before the renderer's sort functions. Those cannot be read from the renderer,
 * which hands them only to its render lists. A restored context has new lists, so this is called for each frame.
 */
export function sortByQueue({ renderLists }: WebGLRenderer): void {
  if (queued.has(renderLists)) return;
  queued.add(renderLists);
  const { get } = renderLists;
  renderLists.get = (scene, depth): WebGLRenderList => {
    const list = get(scene, depth);
    if (!queued.has(list)) queueList(list);
    return list;
  };
}

function queueList(list: WebGLRenderList): void {
  queued.add(list);
  const { sort } = list;
  let [opaque, transparent] = [frontToBack, backToFront];
  const queuedOpaque: Order = (a, b) => byOrder(a, b) || opaque(a, b);
  const queuedTransparent: Order = (a, b) => byOrder(a, b) || transparent(a, b);
  list.sort = (ownOpaque, ownTransparent, ...rest): void => {
    opaque = ownOpaque ?? frontToBack;
    transparent = ownTransparent ?? backToFront;
    sort(queuedOpaque, queuedTransparent, ...rest);
  };
}
