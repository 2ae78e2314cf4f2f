import {
  type Camera,
  DepthTexture,
  HalfFloatType,
  LinearSRGBColorSpace,
  Matrix4,
  NoColorSpace,
  OrthographicCamera,
  PerspectiveCamera,
  type RenderTargetOptions,
  type Scene,
  type Texture,
  UnsignedByteType,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { attachHost } from '../../draw/host.ts';
import { TargetPool } from '../../textures/target-pool.ts';
import { wipe } from '../wipe.ts';
import { clipAtLevel } from './oblique.ts';
import { Redraw } from './redraw.ts';

/** The cut stays this share of the way from the level to a low camera, where it would leave no depth precision. */
const HIGHEST_CUT = 0.75;

const UV_TO_CLIP = /* @__PURE__ */ new Matrix4(2, 0, 0, -1, 0, 2, 0, -1, 0, 0, 2, -1, 0, 0, 0, 1);
const toWorld = /* @__PURE__ */ new Matrix4();
const viewport = /* @__PURE__ */ new Vector4();

function withDepth(): RenderTargetOptions {
  return { depthTexture: new DepthTexture(1, 1) };
}

/** The colour and depth of what lies under the water, with all that stands above the crests cut away. */
export class Bed {
  color!: Texture;
  depth!: Texture;
  /** The shader's `_BedY`, `_BedW` and `_LogFar`. */
  readonly toY = new Vector4();
  readonly toW = new Vector4();
  logFar = 0;

  private readonly targets = new TargetPool(withDepth);
  private readonly perspective = new PerspectiveCamera();
  private readonly orthographic = new OrthographicCamera();
  private readonly redraw = new Redraw();

  draw(renderer: WebGLRenderer, scene: Scene, eye: Camera, level: number, crest: number, resolution: number): void {
    const host = attachHost(renderer);
    const camera = this.aim(eye, level, crest);
    this.describe(camera, renderer.capabilities.logarithmicDepthBuffer);

    const outer = renderer.getRenderTarget();
    const isDisplay = outer === null || (outer as { isXRRenderTarget?: boolean }).isXRRenderTarget === true;
    const hasBed = this.redraw.gather(scene, eye, camera);
    renderer
      .getCurrentViewport(viewport)
      .multiplyScalar(hasBed ? resolution : 0)
      .ceil();
    const target = this.targets.get(viewport.z || 1, viewport.w || 1, isDisplay ? UnsignedByteType : HalfFloatType);
    this.color = target.texture;
    this.depth = target.depthTexture as Texture;
    wipe(host, target);

    // three.js treats an XR target as it does the canvas: the same programs, tone mapping and colour space.
    (target as WebGLRenderTarget & { isXRRenderTarget: boolean }).isXRRenderTarget = isDisplay;
    if (isDisplay) this.color.colorSpace = outer?.texture.colorSpace ?? renderer.outputColorSpace;
    host.copier.enter(target);
    try {
      this.redraw.draw(renderer, scene, camera);
    } finally {
      host.copier.leave();
      this.color.colorSpace = isDisplay ? NoColorSpace : LinearSRGBColorSpace;
    }
  }

  dispose(): void {
    this.targets.dispose();
  }

  private aim(eye: Camera, level: number, crest: number): PerspectiveCamera | OrthographicCamera {
    const camera = 'isOrthographicCamera' in eye ? this.orthographic : this.perspective;
    camera.near = (eye as PerspectiveCamera).near;
    camera.far = (eye as PerspectiveCamera).far;
    camera.layers.mask = eye.layers.mask;
    camera.matrixWorld.copy(eye.matrixWorld);
    camera.matrixWorldInverse.copy(eye.matrixWorldInverse);
    camera.projectionMatrix.copy(eye.projectionMatrix);
    camera.projectionMatrixInverse.copy(eye.projectionMatrix).invert();
    const height = eye.matrixWorld.elements[13] - level;
    if (height > camera.near) clipAtLevel(camera, level + Math.min(crest, height * HIGHEST_CUT), -1);
    return camera;
  }

  private describe(camera: PerspectiveCamera | OrthographicCamera, isLogarithmic: boolean): void {
    const { elements } = toWorld
      .multiplyMatrices(camera.matrixWorld, camera.projectionMatrixInverse)
      .multiply(UV_TO_CLIP);
    this.logFar = isLogarithmic && camera === this.perspective ? Math.log2(camera.far + 1) : 0;
    this.toY.set(elements[1], elements[5], elements[9], elements[13]);
    this.toW.set(elements[3], elements[7], elements[11], elements[15]).multiplyScalar(Number(this.logFar === 0));
  }
}
