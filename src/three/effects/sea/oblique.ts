import { type Camera, Plane, Vector4 } from 'three';

const plane = /* @__PURE__ */ new Plane();
const clip = /* @__PURE__ */ new Vector4();
const corner = /* @__PURE__ */ new Vector4();

/**
 * Makes a level plane the camera's near plane, by Lengyel's oblique projection, so that no material needs to clip.
 * `side` is 1 to keep what is above it and −1 to keep what is below. The camera must be on the other side.
 */
export function clipAtLevel(camera: Camera, level: number, side: 1 | -1): void {
  const { projectionMatrix, projectionMatrixInverse, matrixWorldInverse } = camera;
  const { normal, constant } = plane.setComponents(0, side, 0, -side * level).applyMatrix4(matrixWorldInverse);
  clip.set(normal.x, normal.y, normal.z, constant);
  projectionMatrixInverse.copy(projectionMatrix).invert();
  corner.set(clip.x < 0 ? -1 : 1, clip.y < 0 ? -1 : 1, 1, 1).applyMatrix4(projectionMatrixInverse);
  clip.multiplyScalar(2 / clip.dot(corner));
  const { elements } = projectionMatrix;
  for (let column = 0; column < 4; column++) {
    elements[4 * column + 2] = clip.getComponent(column) - elements[4 * column + 3];
  }
  projectionMatrixInverse.copy(projectionMatrix).invert();
}
