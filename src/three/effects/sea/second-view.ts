import {
  type Camera,
  DepthStencilFormat,
  DepthTexture,
  HalfFloatType,
  LinearSRGBColorSpace,
  NoColorSpace,
  OrthographicCamera,
  PerspectiveCamera,
  type RenderTargetOptions,
  type Scene,
  UnsignedByteType,
  UnsignedInt248Type,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { isDisplay, setDisplay } from '../../adapter/targets.ts';
import { hostOf } from '../../host/host.ts';
import { TargetPool } from '../../offscreen/target-pool.ts';
import { Redraw } from './redraw.ts';

const viewport = /* @__PURE__ */ new Vector4();

function withDepth(): RenderTargetOptions {
  return { depthTexture: new DepthTexture(1, 1) };
}

function withStencil(): RenderTargetOptions {
  const depthTexture = new DepthTexture(1, 1, UnsignedInt248Type);
  depthTexture.format = DepthStencilFormat;
  return { depthTexture, stencilBuffer: true };
}

/** A small picture of the frame's scene through another projection. Where nothing is drawn, alpha is zero. */
export class SecondView {
  /** The latest picture. There is none if nothing was in view. */
  target: WebGLRenderTarget | undefined;

  protected camera!: PerspectiveCamera | OrthographicCamera;
  private readonly targets = new TargetPool(withDepth);
  private readonly stencilTargets = new TargetPool(withStencil);
  private readonly perspective = new PerspectiveCamera();
  private readonly orthographic = new OrthographicCamera();
  protected readonly redraw: Redraw;

  constructor(isMirror: boolean) {
    this.redraw = new Redraw(isMirror);
  }

  dispose(): void {
    this.targets.dispose();
    this.stencilTargets.dispose();
  }

  /** Makes `camera` the same as the eye. Only its projection may then change, as lights are in the eye's space. */
  protected follow(eye: Camera): void {
    const camera = 'isOrthographicCamera' in eye ? this.orthographic : this.perspective;
    camera.near = (eye as PerspectiveCamera).near;
    camera.far = (eye as PerspectiveCamera).far;
    camera.layers.mask = eye.layers.mask;
    // The view leaves out the scale of a camera or of its rig, which the eye's own matrix has.
    camera.matrixWorld.copy(eye.matrixWorldInverse).invert();
    camera.matrixWorldInverse.copy(eye.matrixWorldInverse);
    camera.projectionMatrix.copy(eye.projectionMatrix);
    camera.projectionMatrixInverse.copy(eye.projectionMatrix).invert();
    this.camera = camera;
    this.redraw.aim(camera);
  }

  /** The picture's size is `scale` times the viewport's, up to `longest` pixels. */
  protected shoot(renderer: WebGLRenderer, scene: Scene, eye: Camera, scale: number, longest: number): void {
    const host = hostOf(renderer);
    const outer = renderer.getRenderTarget();
    const displays = isDisplay(outer);
    this.target = undefined;
    if (!this.redraw.gather(host, scene, eye, this.camera)) return;
    const { z: width, w: height } = renderer.getCurrentViewport(viewport);
    viewport.multiplyScalar(Math.min(scale, longest / Math.max(width, height))).ceil();
    const pool = (outer ? outer.stencilBuffer : host.canvasHasStencil) ? this.stencilTargets : this.targets;
    this.target = pool.get(viewport.z || 1, viewport.w || 1, displays ? UnsignedByteType : HalfFloatType);
    const { target } = this;
    host.offscreen.clear(target);

    setDisplay(target, displays);
    if (displays) target.texture.colorSpace = outer?.texture.colorSpace ?? renderer.outputColorSpace;
    host.offscreen.enter(target);
    try {
      this.redraw.draw(renderer, scene, this.camera);
    } finally {
      host.offscreen.leave();
      target.texture.colorSpace = displays ? NoColorSpace : LinearSRGBColorSpace;
    }
  }
}
