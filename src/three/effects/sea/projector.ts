import { Box2, Vector2, Vector3, type Vector4 } from 'three';
import type { WaterView } from '../water/view.ts';

const corners = /* @__PURE__ */ Array.from({ length: 8 }, () => new Vector3());
const outline = /* @__PURE__ */ Array.from({ length: 32 }, () => new Vector2());
const ahead = /* @__PURE__ */ new Vector3();
const point = /* @__PURE__ */ new Vector3();
const bounds = /* @__PURE__ */ new Box2();

/**
 * Fits a picture to the water that a camera sees, with its texels spread much as the camera's pixels are. The rows take
 * a shader's place to the uv times a weight, and that weight. Returns false if no water is in view.
 */
export function fitProjector(view: WaterView, swing: number, rows: Vector4[]): boolean {
  const { origin, eye, camera } = view;
  ahead.set(0, 0, -1).transformDirection(camera.matrixWorld);
  if (Math.abs(ahead.y) > 0.99) ahead.set(0, 1, 0).transformDirection(camera.matrixWorld);
  ahead.setY(0).normalize();
  const count = traceOutline(view, swing + 1e-3);
  if (count === 0) return false;

  let nearest = Number.POSITIVE_INFINITY;
  for (let i = 0; i < count; i++) nearest = Math.min(nearest, outline[i].y);
  // The picture is seen from this far behind its nearest edge. From further, its texels are more evenly spread.
  const back = 'isPerspectiveCamera' in camera ? Math.abs(eye.y - origin.y) + Math.abs(nearest) + swing + 0.5 : 1e4;
  bounds.makeEmpty();
  for (let i = 0; i < count; i++) {
    const weight = 1 + (outline[i].y - nearest) / back;
    bounds.expandByPoint(outline[i].set(outline[i].x / weight, 1 / weight));
  }
  const { min, max } = bounds;
  const [across, along, weight] = rows;
  weight.set(ahead.x / back, 0, -ahead.z / back, 1 - nearest / back || 1e-9);
  across
    .set(-ahead.z, 0, -ahead.x, 0)
    .addScaledVector(weight, -min.x)
    .divideScalar(max.x - min.x);
  along
    .set(0, 0, 0, 1)
    .addScaledVector(weight, -min.y)
    .divideScalar(max.y - min.y);
  return true;
}

/** The corners of the part of the view between crests and troughs, across and along the way ahead. */
function traceOutline(view: WaterView, swing: number): number {
  let count = 0;
  const add = ({ x, z }: Vector3): void => {
    outline[count++].set(z * ahead.x - x * ahead.z, x * ahead.x + z * ahead.z);
  };
  for (let i = 0; i < 8; i++) view.corner(i, corners[i]).sub(view.origin);
  for (let i = 0; i < 8; i++) {
    const from = corners[i];
    if (Math.abs(from.y) <= swing) add(from);
    for (let axis = 1; axis < 8; axis *= 2) {
      if (i & axis) continue;
      for (let height = -swing; height <= swing; height += 2 * swing) {
        const share = (height - from.y) / (corners[i | axis].y - from.y);
        if (share > 0 && share < 1) add(point.lerpVectors(from, corners[i | axis], share));
      }
    }
  }
  return count;
}
