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
  const { projectionMatrix, matrixWorldInverse, reversedDepth } = camera;
  const { normal, constant } = plane.setComponents(0, side, 0, -side * level).applyMatrix4(matrixWorldInverse);
  inView.set(normal.x, normal.y, normal.z, constant);

  // The far plane tilts too. This scale keeps the furthest corner of the view just inside it.
  const { x, y, z, w } = inClip.copy(inView).applyMatrix4(planeToClip.copy(projectionMatrix).invert().transpose());
  const furthest = Math.abs(x) + Math.abs(y) + Math.max(z, reversedDepth ? 0 : -z) + w;
  const { elements } = projectionMatrix;
  for (let column = 0; column < 4; column++) {
    const share = inView.getComponent(column) / furthest;
    const weight = elements[4 * column + 3];
    elements[4 * column + 2] = reversedDepth ? weight - share : 2 * share - weight;
  }
}
