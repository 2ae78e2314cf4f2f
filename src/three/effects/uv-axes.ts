import { type BufferGeometry, Matrix3, type Matrix4, Vector2, Vector3 } from 'three';

const MAX_ASPECT = 64;

const corners = /* @__PURE__ */ Array.from({ length: 3 }, () => ({ place: new Vector3(), uv: new Vector2() }));
const linear = /* @__PURE__ */ new Matrix3();
const stretched = /* @__PURE__ */ new Vector3();
const typical = /* @__PURE__ */ new WeakMap<BufferGeometry, UvAxes>();

/** How far a surface runs, in its own space, for one unit of u and for one of v. */
export class UvAxes {
  readonly u = new Vector3();
  readonly v = new Vector3();

  /** Measures the triangle with these vertices, and returns its area. With no area in uv, the axes are zero. */
  measure({ attributes }: BufferGeometry, a: number, b: number, c: number): number {
    const [origin, first, second] = corners;
    for (const [i, vertex] of [a, b, c].entries()) {
      corners[i].place.fromBufferAttribute(attributes.position, vertex);
      corners[i].uv.set(attributes.uv.getX(vertex), attributes.uv.getY(vertex));
    }
    for (const { place, uv } of [first, second]) {
      place.sub(origin.place);
      uv.sub(origin.uv);
    }
    const span = first.uv.cross(second.uv);
    const scale = span === 0 ? 0 : 1 / span;
    this.u.copy(first.place).multiplyScalar(second.uv.y * scale);
    this.u.addScaledVector(second.place, -first.uv.y * scale);
    this.v.copy(second.place).multiplyScalar(first.uv.x * scale);
    this.v.addScaledVector(first.place, -second.uv.x * scale);
    return span === 0 ? 0 : first.place.cross(second.place).length() / 2;
  }

  /** The width of the uv square over its height, in the world. 1 if it has no shape. */
  aspect(toWorld: Matrix4): number {
    linear.setFromMatrix4(toWorld);
    const width = stretched.copy(this.u).applyMatrix3(linear).length();
    const height = stretched.copy(this.v).applyMatrix3(linear).length();
    return width > 0 && height > 0 ? Math.min(Math.max(width / height, 1 / MAX_ASPECT), MAX_ASPECT) : 1;
  }
}

/** The axes of the largest triangle, out of an even sample of them. */
function measureLargestTriangle(geometry: BufferGeometry): UvAxes {
  let best = new UvAxes();
  const { index, attributes } = geometry;
  const triangles = attributes.uv ? Math.floor((index ?? attributes.position).count / 3) : 0;
  const vertex = (at: number): number => index?.getX(at) ?? at;
  let trial = new UvAxes();
  let largest = 0;
  for (let at = 0; at < 3 * triangles; at += 3 * Math.ceil(triangles / 256)) {
    const area = trial.measure(geometry, vertex(at), vertex(at + 1), vertex(at + 2));
    if (area > largest) [best, trial, largest] = [trial, best, area];
  }
  return best;
}

export function typicalAxes(geometry: BufferGeometry): UvAxes {
  if (!typical.has(geometry)) typical.set(geometry, measureLargestTriangle(geometry));
  return typical.get(geometry) as UvAxes;
}
