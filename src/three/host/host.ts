import { type Camera, type Scene, Vector4, type WebGLRenderer } from 'three';
import { RenderContext } from '../view/render-context.ts';
import { View } from '../view/view.ts';
import { DepthMaterials } from './depth-materials.ts';
import { DepthPrepass } from './depth-prepass.ts';
import { DrawRouter } from './draw-router.ts';
import { Screen } from './screen.ts';

const hosts = /* @__PURE__ */ new WeakMap<WebGLRenderer, Host>();

/** Throws if the renderer is not one that ripplelab can draw with. */
export function hostOf(renderer: WebGLRenderer): Host {
  let host = hosts.get(renderer);
  if (!host) {
    host = new Host(renderer);
    hosts.set(renderer, host);
  }
  return host;
}

/** Unity's forward renderer, inside one of three.js's. It is attached for as long as any material that it drew lives. */
export class Host extends RenderContext {
  readonly screen: Screen;
  /** For work that needs some view but draws nothing. */
  readonly idleView = new View(this);

  readonly #router: DrawRouter;
  readonly #depthMaterials = new DepthMaterials();
  /** Counted, not listed, so that a material that is dropped without `dispose` can still be collected. */
  #users = new WeakSet<object>();
  #userCount = 0;

  constructor(renderer: WebGLRenderer) {
    super(renderer);
    this.screen = new Screen(this, new DepthPrepass(this, this.#depthMaterials));
    this.#router = new DrawRouter(this, this.screen, this.#depthMaterials);
    // A renderer that was never given a size reports an empty current viewport until a target is chosen.
    if (renderer.getCurrentViewport(new Vector4()).z === 0) renderer.setRenderTarget(renderer.getRenderTarget());
  }

  /** The view that this camera is drawing, during a render. */
  viewOf(camera: Camera, scene: Scene | null): View {
    return this.#router.call.colorView(camera, scene);
  }

  retain(material: object): void {
    if (!this.#users.has(material)) this.#userCount++;
    this.#users.add(material);
    if (this.adapter.isAttached) return;
    this.adapter.attach(this.#router, () => this.#detach());
    this.renderer.domElement.addEventListener('webglcontextlost', this.#onContextLost);
    this.#router.attached();
  }

  release(material: object): void {
    if (this.#users.delete(material) && --this.#userCount === 0) this.#detach();
  }

  protected override freeGpuMemory(): void {
    for (const part of [this.#router, this.screen, this.#depthMaterials]) part.dispose();
    super.freeGpuMemory();
  }

  readonly #onContextLost = (): void => this.freeGpuMemory();

  #detach(): void {
    this.#users = new WeakSet();
    this.#userCount = 0;
    this.freeGpuMemory();
    this.adapter.detach();
    this.renderer.domElement.removeEventListener('webglcontextlost', this.#onContextLost);
  }
}
