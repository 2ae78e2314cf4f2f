import { type Camera, type RenderItem, type Scene, VSMShadowMap } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import type { DrawList } from '../adapter/renderer-adapter.ts';
import { isDrawnMaterial } from '../draw/material-passes.ts';
import type { RenderContext } from '../view/render-context.ts';
import { View } from '../view/view.ts';
import { OPAQUE_TEXTURE } from '../view/view-textures.ts';
import type { DepthMaterials } from './depth-materials.ts';
import { DepthPrepass } from './depth-prepass.ts';

/** The views of one call of `renderer.render`. It is used again by the next call that is as deeply nested. */
export class RenderCall {
  list: DrawList | undefined;

  readonly #main: View;
  /** For each other camera in turn: a water's mirror, or an eye of an `ArrayCamera`. */
  readonly #second: View;
  readonly #shadow: View;
  #current: View;
  #camera: Camera | undefined;
  #hasSearchedList = false;
  readonly #readsOpaque: Record<ColorSpace, boolean> = { gamma: false, linear: false };

  constructor(context: RenderContext, depthMaterials: DepthMaterials) {
    this.#main = this.#current = new View(context, new DepthPrepass(context, depthMaterials));
    this.#second = new View(context, new DepthPrepass(context, depthMaterials));
    this.#shadow = new View(context);
  }

  get scene(): Scene | null {
    return this.#main.scene;
  }

  /** With no camera, the first to draw is taken for the call's own. */
  begin(camera: Camera | undefined): void {
    this.#camera = camera;
    this.list = undefined;
    this.#hasSearchedList = this.#readsOpaque.gamma = this.#readsOpaque.linear = false;
    this.#main.close();
    this.#second.close();
    this.#shadow.close();
  }

  colorView(camera: Camera, scene: Scene | null): View {
    if (this.#current.continues(camera)) return this.#current;
    this.finishBlending();
    // A second camera may have moved by the time that it comes back.
    this.#second.close();
    this.#camera ??= camera;
    this.#current = camera === this.#camera ? this.#main : this.#second;
    if (!this.#current.continues(camera)) this.#current.begin('color', scene, camera, camera);
    return this.#current;
  }

  shadowView(camera: Camera): View {
    if (this.#shadow.continues(camera)) return this.#shadow;
    // A variance map is blurred, and a biased caster would let light through it. So it gets plain depth.
    const purpose = this.#shadow.context.renderer.shadowMap.type === VSMShadowMap ? 'depth' : 'shadow';
    this.#shadow.begin(purpose, null, camera, this.#camera ?? camera, 'data');
    return this.#shadow;
  }

  finishBlending(hasRenderEnded = false): void {
    this.#current.gammaBlending.finish(hasRenderEnded);
  }

  /** Called before each transparent object, as URP's opaque texture holds none of them. */
  grabOpaque(camera: Camera, scene: Scene | null): void {
    if (!this.#hasSearchedList && this.list) this.#findOpaqueReaders(this.list.transparent);
    if (this.#readsOpaque.gamma) this.colorView(camera, scene).grab(OPAQUE_TEXTURE, 'gamma');
    if (this.#readsOpaque.linear) this.colorView(camera, scene).grab(OPAQUE_TEXTURE, 'linear');
  }

  dispose(): void {
    this.list = undefined;
    for (const view of [this.#main, this.#second, this.#shadow]) view.dispose();
  }

  #findOpaqueReaders(items: readonly RenderItem[]): void {
    this.#hasSearchedList = true;
    for (let i = 0; i < items.length; i++) {
      const { material } = items[i];
      if (isDrawnMaterial(material) && material.passes.traits.readsOpaqueTexture) {
        this.#readsOpaque[material.passes.colorSpace] = true;
      }
    }
  }
}
