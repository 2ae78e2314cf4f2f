import type { Camera, Scene, WebGLRenderer } from 'three';
import type { UnityMaterial } from '../material.ts';
import { sortByQueue, usualQueue } from './queue.ts';

/**
 * What materials need of a frame before their own turn: casters, an order, a copy of the opaque objects. The host
 * learns of these only on meeting the material. It then abandons that frame and draws it afresh, so that even a first
 * frame is right.
 */
export class SceneNeeds {
  private readonly renderer: WebGLRenderer;
  private readsOpaque = new WeakSet<Scene>();
  private sortsByQueue = false;
  private hasDrawn = false;
  private abandoned: Scene | undefined;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
  }

  /** Returns true if the material needs something that it is too late to do. `isUnseen`: the frame began with no host. */
  learn(material: UnityMaterial, scene: Scene, isUnseen: boolean): boolean {
    let late = false;
    if (!this.hasDrawn) {
      this.hasDrawn = true;
      late = isUnseen && this.renderer.shadowMap.enabled;
      this.renderer.shadowMap.needsUpdate ||= late;
    }
    if (!this.sortsByQueue && material.renderQueue !== usualQueue(material)) this.sortsByQueue = late = true;
    if (material.draw.readsOpaqueTexture && !this.readsOpaque.has(scene)) {
      this.readsOpaque.add(scene);
      late = true;
    }
    return late;
  }

  beginRender(): void {
    if (this.sortsByQueue) sortByQueue(this.renderer);
  }

  grabsOpaque(scene: Scene | null): boolean {
    return scene !== null && this.readsOpaque.has(scene);
  }

  isAbandoned(scene: Scene | null): boolean {
    return this.abandoned === scene;
  }

  /**
   * Calls `redraw` when the abandoned render ends, with that render's camera: the material may have been met through
   * another, as in the sea's bed. A mirror's render of the same scene may end first.
   */
  abandon(scene: Scene, isEnding: () => boolean, redraw: (camera: Camera) => void): void {
    const { onAfterRender } = scene;
    this.abandoned = scene;
    scene.onAfterRender = (...args): void => {
      if (!isEnding()) {
        onAfterRender.apply(scene, args);
        return;
      }
      scene.onAfterRender = onAfterRender;
      this.abandoned = undefined;
      redraw(args[2]);
    };
  }

  dispose(): void {
    this.readsOpaque = new WeakSet();
  }
}
