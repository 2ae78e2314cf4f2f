import type {
  BufferGeometry,
  Camera,
  GeometryGroup,
  Material,
  Object3D,
  RenderItem,
  Scene,
  WebGLRenderer,
  WebGLRenderList,
} from 'three';
import { Patch } from './patch.ts';
import { checkRenderer } from './requirements.ts';

export type DirectDraw = (
  camera: Camera,
  scene: Scene | null,
  geometry: BufferGeometry,
  material: Material,
  object: Object3D,
  group: GeometryGroup | null,
) => void;

/** What one render will draw. */
export interface DrawList {
  readonly opaque: RenderItem[];
  readonly transparent: RenderItem[];
}

/** The moments of a render that three.js has no hook for. */
export interface RendererListener {
  renderBegins(scene: Object3D, camera: Camera): void;
  /** Also after an exception. */
  renderEnds(): void;
  /** The list is empty now, and full by the first draw. */
  listBegins(list: DrawList): void;
  listSorted(list: DrawList): void;
  /** In place of three.js's own draw. */
  draw: DirectDraw;
}

type ListGetter = WebGLRenderer['renderLists']['get'];

/**
 * Every patch that ripplelab makes to a renderer and its scenes:
 *
 * - `renderer.renderBufferDirect`: a material gets one draw and one program, and a Unity shader needs one for each pass.
 * - `renderer.render`: lights and grabs last for one render, and a mirror renders inside another.
 * - `renderer.renderLists.get`: queues must be sorted on top of the user's sort functions, which cannot be read.
 * - `renderer.dispose`: it sends no event.
 * - `scene.onAfterRender`, for one render: the one that was already under way when the others went on.
 */
export class RendererAdapter {
  readonly renderer: WebGLRenderer;
  /** three.js uploads a material's uniforms by itself only if it last drew another. */
  lastMaterial: Material | undefined;

  #listener: RendererListener | undefined;
  #patches: { remove(): void }[] = [];
  #drawPatch: Patch<DirectDraw> | undefined;
  #listPatch: Patch<ListGetter> | undefined;
  #patchedLists: object | undefined;
  #scenePatch: Patch<Scene['onAfterRender']> | undefined;

  constructor(renderer: WebGLRenderer) {
    checkRenderer(renderer);
    this.renderer = renderer;
  }

  get isAttached(): boolean {
    return this.#listener !== undefined;
  }

  attach(listener: RendererListener, onDispose: () => void): void {
    const { renderer } = this;
    this.#listener = listener;
    this.#drawPatch = new Patch<DirectDraw>(
      renderer,
      'renderBufferDirect',
      (draw, isOn) => (camera, scene, geometry, material, object, group) => {
        if (isOn()) listener.draw(camera, scene, geometry, material, object, group);
        else draw(camera, scene, geometry, material, object, group);
      },
    );
    const renderPatch = new Patch<WebGLRenderer['render']>(renderer, 'render', (render, isOn) => (scene, camera) => {
      if (!isOn()) return render(scene, camera);
      this.#patchLists(listener);
      listener.renderBegins(scene, camera);
      try {
        render(scene, camera);
      } finally {
        listener.renderEnds();
      }
    });
    const disposePatch = new Patch<() => void>(renderer, 'dispose', (dispose, isOn) => () => {
      if (isOn()) onDispose();
      dispose();
    });
    this.#patches = [this.#drawPatch, renderPatch, disposePatch];
    this.#patchLists(listener);
  }

  detach(): void {
    for (const patch of [...this.#patches, this.#listPatch, this.#scenePatch]) patch?.remove();
    this.#patches = [];
    this.#listener = this.#drawPatch = this.#listPatch = this.#patchedLists = this.#scenePatch = undefined;
    this.lastMaterial = undefined;
  }

  /** three.js's own draw. It works only during a render. */
  draw(
    camera: Camera,
    scene: Scene | null,
    geometry: BufferGeometry,
    material: Material,
    object: Object3D,
    group: GeometryGroup | null,
  ): void {
    this.lastMaterial = material;
    if (this.#drawPatch) this.#drawPatch.original(camera, scene, geometry, material, object, group);
    else (this.renderer.renderBufferDirect as DirectDraw)(camera, scene, geometry, material, object, group);
  }

  /** Calls `handle` as each render of the scene ends. If it returns true, the scene's own hook is skipped. */
  watchScene(scene: Scene, handle: (camera: Camera) => boolean): void {
    this.unwatchScene();
    this.#scenePatch = new Patch<Scene['onAfterRender']>(scene, 'onAfterRender', (original, isOn) => (...args) => {
      if (!(isOn() && handle(args[2]))) original(...args);
    });
  }

  unwatchScene(): void {
    this.#scenePatch?.remove();
    this.#scenePatch = undefined;
  }

  /** A restored context has new lists, so this runs before each render. */
  #patchLists(listener: RendererListener): void {
    const { renderLists } = this.renderer;
    if (this.#patchedLists === renderLists) return;
    this.#patchedLists = renderLists;
    const wrappers = new WeakMap<WebGLRenderList, WebGLRenderList>();
    this.#listPatch = new Patch<ListGetter>(renderLists, 'get', (get, isOn) => (scene, depth) => {
      const list = get(scene, depth);
      if (!isOn()) return list;
      if (!wrappers.has(list)) wrappers.set(list, reportingSorts(list, listener));
      listener.listBegins(list);
      return wrappers.get(list) as WebGLRenderList;
    });
  }
}

/** Inherits from the list, so that the list itself is never changed. */
function reportingSorts(list: WebGLRenderList, listener: RendererListener): WebGLRenderList {
  const sort: WebGLRenderList['sort'] = (...args) => {
    list.sort(...args);
    listener.listSorted(list);
  };
  return Object.assign(Object.create(list), { sort });
}
