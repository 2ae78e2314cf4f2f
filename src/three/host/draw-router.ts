import type { BufferGeometry, Camera, GeometryGroup, Material, Mesh, Object3D, Scene } from 'three';
import type { DrawList, RendererListener } from '../adapter/renderer-adapter.ts';
import { isDrawnMaterial } from '../draw/material-passes.ts';
import { tickClock } from '../scene/clock.ts';
import { sortByQueue } from '../scene/queue.ts';
import type { RenderContext } from '../view/render-context.ts';
import type { DepthMaterials } from './depth-materials.ts';
import { FirstFrame } from './first-frame.ts';
import { RenderCall } from './render-call.ts';
import type { Screen } from './screen.ts';

/** Follows the renderer through its renders, and takes over each draw of a Unity material. All others pass through. */
export class DrawRouter implements RendererListener {
  readonly #context: RenderContext;
  readonly #screen: Screen;
  readonly #depthMaterials: DepthMaterials;
  readonly #firstFrame: FirstFrame;
  /** By depth. The first is for a render that did not come through the patched `render`. */
  readonly #calls: RenderCall[] = [];
  /** How many patched calls of `render` are under way. */
  #depth = 0;

  constructor(context: RenderContext, screen: Screen, depthMaterials: DepthMaterials) {
    this.#context = context;
    this.#screen = screen;
    this.#depthMaterials = depthMaterials;
    this.#firstFrame = new FirstFrame(context.adapter, () => this.#depth > 0);
  }

  get call(): RenderCall {
    this.#calls[this.#depth] ??= new RenderCall(this.#context, this.#depthMaterials);
    return this.#calls[this.#depth];
  }

  /** The patches have just gone on, perhaps in the middle of a render. */
  attached(): void {
    tickClock();
    this.#calls[0]?.begin(undefined);
    this.#firstFrame.begin();
  }

  renderBegins(scene: Object3D, camera: Camera): void {
    if (this.#depth === 0) tickClock();
    // From now on this scene's renders are patched, so the first one's textures will not be used again.
    if (this.#depth === 0 && this.#calls[0]?.scene === scene) this.#calls[0].dispose();
    this.#calls[this.#depth]?.finishBlending();
    this.#depth++;
    this.call.begin(camera);
  }

  renderEnds(): void {
    try {
      this.call.finishBlending(true);
    } finally {
      this.#depth--;
    }
  }

  listBegins(list: DrawList): void {
    // A program may have kept `render` from before it was patched. This is then the only sign of a new frame.
    if (this.#depth === 0) {
      tickClock();
      this.#firstFrame.end();
      this.call.begin(undefined);
    }
    this.call.list ??= list;
  }

  listSorted({ opaque, transparent }: DrawList): void {
    sortByQueue(opaque);
    sortByQueue(transparent);
  }

  draw(
    camera: Camera,
    scene: Scene | null,
    geometry: BufferGeometry,
    material: Material,
    object: Object3D,
    group: GeometryGroup | null,
  ): void {
    const unity = isDrawnMaterial(material) ? material : undefined;
    if (this.#depth === 0 && this.#firstFrame.skips(scene, unity)) return;
    if (unity && object === this.#screen.mesh) {
      this.#screen.drawPasses(unity);
      return;
    }

    const { call } = this;
    if (material.transparent) call.grabOpaque(camera, scene);
    if (unity) {
      unity.passes.drawColor(call.colorView(camera, scene), geometry, object, group);
      // Nothing will say when this render ends.
      if (this.#depth === 0) call.finishBlending();
      return;
    }
    call.finishBlending();
    if (scene === null && this.#drawCaster(camera, geometry, material, object as Mesh, group)) return;
    this.#context.adapter.draw(camera, scene, geometry, material, object, group);
  }

  dispose(): void {
    this.#firstFrame.end();
    for (const call of this.#calls) call?.dispose();
  }

  /** three.js draws a shadow with no scene, and with a depth material of its own unless the object names another. */
  #drawCaster(
    camera: Camera,
    geometry: BufferGeometry,
    drawn: Material,
    object: Mesh,
    group: GeometryGroup | null,
  ): boolean {
    const material = Array.isArray(object.material) ? object.material[group?.materialIndex ?? 0] : object.material;
    const isCustom = drawn === object.customDepthMaterial || drawn === object.customDistanceMaterial;
    const isDepth = 'isMeshDepthMaterial' in drawn || 'isMeshDistanceMaterial' in drawn;
    if (!isDrawnMaterial(material) || isCustom || !isDepth) return false;
    if (material.castsShadow) material.passes.drawDepth(this.call.shadowView(camera), geometry, object, group);
    return true;
  }
}
