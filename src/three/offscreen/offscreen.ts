import {
  BufferGeometry,
  type Camera,
  Group,
  Mesh,
  type Object3D,
  OrthographicCamera,
  RawShaderMaterial,
  type ShaderMaterial,
  Vector4,
  WebGLRenderTarget,
} from 'three';
import type { RendererAdapter } from '../adapter/renderer-adapter.ts';
import { enableWrites, setCurrentViewport } from '../adapter/targets.ts';

const ZERO = /* @__PURE__ */ new Float32Array(4);

interface SavedTarget {
  target: WebGLRenderTarget | null;
  face: number;
  level: number;
  viewport: Vector4;
}

/** Drawing on another target in the middle of a frame, which then goes on where it was. */
export class Offscreen {
  /** One texel, for a render whose picture does not matter. */
  readonly scratchTarget = new WebGLRenderTarget(1, 1, { depthBuffer: false });

  readonly #adapter: RendererAdapter;
  readonly #camera = new OrthographicCamera();
  readonly #triangle = new Mesh(new BufferGeometry());
  readonly #invisible = new Mesh(new BufferGeometry(), new RawShaderMaterial({ visible: false }));
  readonly #stack: SavedTarget[] = [];
  #depth = 0;
  /** Invisible meshes, of which the first `#queued` each hold a geometry to upload. */
  readonly #uploads = new Group();
  #queued = 0;

  constructor(adapter: RendererAdapter) {
    this.#adapter = adapter;
    this.#triangle.geometry.setDrawRange(0, 3);
    this.#triangle.frustumCulled = this.#invisible.frustumCulled = false;
  }

  /** Draws on `target` until `leave`. */
  enter(target: WebGLRenderTarget | null, face = 0): void {
    const { renderer } = this.#adapter;
    this.#stack[this.#depth] ??= { target: null, face: 0, level: 0, viewport: new Vector4() };
    const saved = this.#stack[this.#depth++];
    saved.target = renderer.getRenderTarget();
    saved.face = renderer.getActiveCubeFace();
    saved.level = renderer.getActiveMipmapLevel();
    renderer.getCurrentViewport(saved.viewport);
    renderer.setRenderTarget(target, face);
  }

  leave(): void {
    const { renderer } = this.#adapter;
    const saved = this.#stack[--this.#depth];
    renderer.setRenderTarget(saved.target, saved.face, saved.level);
    setCurrentViewport(renderer, saved.viewport);
    saved.target = null;
  }

  /** A render that clears nothing and leaves the frame's statistics alone. */
  render(object: Object3D, camera: Camera, target: WebGLRenderTarget | null, face = 0): void {
    const { renderer } = this.#adapter;
    const { autoClear, info, xr } = renderer;
    const { autoReset } = info;
    const { enabled } = xr;
    renderer.autoClear = info.autoReset = xr.enabled = false;
    this.enter(target, face);
    try {
      renderer.render(object, camera);
    } finally {
      this.leave();
      renderer.autoClear = autoClear;
      info.autoReset = autoReset;
      xr.enabled = enabled;
    }
  }

  /** A render of nothing. As it ends, three.js resolves the target's samples and makes its mipmaps. */
  finish(target: WebGLRenderTarget = this.scratchTarget): void {
    this.render(this.#invisible, this.#camera, target);
  }

  /** Covers the current viewport. It works only during a render. */
  fill(program: ShaderMaterial): void {
    program.uniformsNeedUpdate = true;
    this.#adapter.draw(this.#camera, null, this.#triangle.geometry, program, this.#triangle, null);
  }

  /** Covers a target. It works only during a render. */
  fillTarget(program: ShaderMaterial, target: WebGLRenderTarget, face = 0): void {
    this.enter(target, face);
    this.fill(program);
    this.leave();
  }

  /** Covers a target in a render of its own. */
  renderProgram(program: ShaderMaterial, target: WebGLRenderTarget, face = 0): void {
    this.#triangle.material = program;
    this.render(this.#triangle, this.#camera, target, face);
  }

  /** Clears a target to zero and its depth to the far plane, whatever the renderer's clear colour is. */
  clear(target: WebGLRenderTarget): void {
    const { renderer } = this.#adapter;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    this.enter(target);
    enableWrites(renderer);
    gl.clearBufferfv(gl.COLOR, 0, ZERO);
    if (target.depthBuffer) renderer.clear(false, true, target.stencilBuffer);
    this.leave();
  }

  /** Sends attributes to the GPU during a frame, which three.js does only for the objects that it has gathered. */
  upload(geometry: BufferGeometry): void {
    // three.js uploads a geometry once for each count of its renders, and may already have done so for this count.
    this.finish();
    this.queueUpload(geometry);
    this.uploadQueued();
  }

  queueUpload(geometry: BufferGeometry): void {
    const uploads = this.#uploads;
    if (this.#queued === uploads.children.length) uploads.add(this.#invisible.clone());
    const mesh = uploads.children[this.#queued++] as Mesh;
    mesh.geometry = geometry;
    mesh.visible = true;
  }

  uploadQueued(): void {
    if (this.#queued > 0) this.render(this.#uploads, this.#camera, this.scratchTarget);
    while (this.#queued > 0) {
      const mesh = this.#uploads.children[--this.#queued] as Mesh;
      mesh.geometry = this.#invisible.geometry;
      mesh.visible = false;
    }
  }

  dispose(): void {
    this.#triangle.geometry.dispose();
    this.#invisible.geometry.dispose();
    this.scratchTarget.dispose();
  }
}
