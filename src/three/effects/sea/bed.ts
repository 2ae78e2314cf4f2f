import { type Camera, Matrix4, type Scene, Vector4, type WebGLRenderer } from 'three';
import { clipAtLevel } from './oblique.ts';
import { SecondView } from './second-view.ts';

/** The cut stays this share of the way from the level to a low camera, where it would leave no depth precision. */
const HIGHEST_CUT = 0.75;

const UV_TO_CLIP = /* @__PURE__ */ new Matrix4(2, 0, 0, -1, 0, 2, 0, -1, 0, 0, 2, -1, 0, 0, 0, 1);
const toWorld = /* @__PURE__ */ new Matrix4();

/** The colour and depth of what lies under the water, with all that stands above the crests cut away. */
export class Bed extends SecondView {
  /** The shader's `_BedY`, `_BedW` and `_LogFar`. */
  readonly toY = new Vector4();
  readonly toW = new Vector4();
  logFar = 0;

  constructor() {
    super(false);
  }

  draw(renderer: WebGLRenderer, scene: Scene, eye: Camera, level: number, crest: number, resolution: number): void {
    this.follow(eye);
    const { camera } = this;
    const height = eye.matrixWorld.elements[13] - level;
    if (height > camera.near) clipAtLevel(camera, level + Math.min(crest, height * HIGHEST_CUT), -1);
    this.shoot(renderer, scene, eye, resolution, Number.POSITIVE_INFINITY);

    const isLogarithmic = renderer.capabilities.logarithmicDepthBuffer && 'isPerspectiveCamera' in camera;
    const { elements } = toWorld
      .multiplyMatrices(camera.matrixWorld, camera.projectionMatrixInverse)
      .multiply(UV_TO_CLIP);
    this.logFar = isLogarithmic ? Math.log2(camera.far + 1) : 0;
    this.toY.set(elements[1], elements[5], elements[9], elements[13]);
    this.toW.set(elements[3], elements[7], elements[11], elements[15]).multiplyScalar(isLogarithmic ? 0 : 1);
  }
}
