import { type Camera, Matrix4, Plane, Vector4 } from 'three';

const plane = /* @__PURE__ */ new Plane();
const inView = /* @__PURE__ */ new Vector4();
const inClip = /* @__PURE__ */ new Vector4();
const planeToClip = /* @__PURE__ */ new Matrix4();

/**
 * Makes a level plane the camera's near plane, by Lengyel's oblique projection, so that no material needs to clip.
 * `side` is 1 to keep what is above it and −1 to keep what is below. The view must start on the other side.
 */
export function clipAtLevel(camera: Camera, level: number, side: 1 | -1): void {
  const { projectionMatrix, projectionMatrixInverse, matrixWorldInverse } = camera;
  const { normal, constant } = plane.setComponents(0, side, 0, -side * level).applyMatrix4(matrixWorldInverse);
  inView.set(normal.x, normal.y, normal.z, constant);

  // The far plane tilts too. This scale keeps the furthest corner of the view just inside it.
  const { x, y, z, w } = inClip.copy(inView).applyMatrix4(planeToClip.copy(projectionMatrix).invert().transpose());
  inView.multiplyScalar(2 / (Math.abs(x) + Math.abs(y) + z + w));
  const { elements } = projectionMatrix;
  elements[2] = inView.x - elements[3];
  elements[6] = inView.y - elements[7];
  elements[10] = inView.z - elements[11];
  elements[14] = inView.w - elements[15];
  projectionMatrixInverse.copy(projectionMatrix).invert();
}
