import type { Scene } from 'three';
import type { RendererAdapter } from '../adapter/renderer-adapter.ts';
import type { DrawnMaterial } from '../draw/material-passes.ts';
import { needsSorting } from '../scene/queue.ts';

/**
 * The host attaches when three.js meets the first Unity material, in the middle of a render. Shadows have been drawn
 * and objects sorted by then. If that matters, the rest of that render is skipped, and the scene is rendered again.
 *
 * Only draws outside a patched `render` are ever skipped. So an exception cannot affect the frames that follow.
 */
export class FirstFrame {
  readonly #adapter: RendererAdapter;
  readonly #isNested: () => boolean;
  #hasMissedStart = false;
  #skipped: Scene | undefined;

  /** `isNested` says whether a patched `render`, such as a mirror's, is under way. */
  constructor(adapter: RendererAdapter, isNested: () => boolean) {
    this.#adapter = adapter;
    this.#isNested = isNested;
  }

  begin(): void {
    this.#hasMissedStart = true;
  }

  end(): void {
    this.#hasMissedStart = false;
    this.#skipped = undefined;
    this.#adapter.unwatchScene();
  }

  /** For each draw outside a patched `render`. `material` is undefined for one of three.js's own. */
  skips(scene: Scene | null, material: DrawnMaterial | undefined): boolean {
    if (this.#hasMissedStart && !this.#skipped && scene?.isScene && material && this.#isTooLateFor(material)) {
      this.#renderAgainAfter(scene);
    }
    return this.#skipped === scene;
  }

  #isTooLateFor(material: DrawnMaterial): boolean {
    return (
      this.#adapter.renderer.shadowMap.enabled || needsSorting(material) || material.passes.traits.readsOpaqueTexture
    );
  }

  #renderAgainAfter(scene: Scene): void {
    const { renderer } = this.#adapter;
    this.#skipped = scene;
    renderer.shadowMap.needsUpdate ||= renderer.shadowMap.enabled;
    this.#adapter.watchScene(scene, (camera) => {
      if (this.#isNested()) return false;
      this.end();
      renderer.render(scene, camera);
      return true;
    });
    // After an exception, the render never ends.
    queueMicrotask(() => {
      if (this.#skipped === scene) this.end();
    });
  }
}
