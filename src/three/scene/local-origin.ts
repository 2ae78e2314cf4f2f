import { type Camera, Matrix4, Vector3, Vector4 } from 'three';
import { MIRROR } from './unity-space.ts';

/** Beyond this, a 32-bit position is off by more than a ten-thousandth of a unit. */
const FAR = 2048;
/** The origin moves in steps of this, so that it stays put while the camera moves about. */
const STEP = 1024;
/** How far rounding can move a vertex on its way through the world and view matrices, as a share of its distance. */
const ROUNDING = 8 * 2 ** -24;

const eye = /* @__PURE__ */ new Vector3();
const origin = /* @__PURE__ */ new Vector3();

/** The uniforms of far-view.glsl: a camera's matrices in a world whose origin is near it. */
export class LocalOrigin {
  readonly view = new Matrix4();
  readonly viewProjection = new Matrix4();
  readonly eye = new Vector4();

  /** Returns false, and does nothing, if the camera is near enough to the true origin. */
  update(camera: Camera, projection: Matrix4): boolean {
    const distance = eye.setFromMatrixPosition(camera.matrixWorld).length();
    if (distance < FAR) return false;
    origin.copy(eye).divideScalar(STEP).round().multiplyScalar(STEP);
    eye.sub(origin);
    this.eye.set(eye.x, eye.y, eye.z, distance * ROUNDING);
    this.view.makeTranslation(origin).premultiply(camera.matrixWorldInverse).multiply(MIRROR);
    this.viewProjection.multiplyMatrices(projection, this.view);
    return true;
  }
}
