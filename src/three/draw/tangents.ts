import { BufferAttribute, type BufferGeometry, Vector2, Vector3 } from 'three';

/** Made tangents have an attribute of their own, so that three.js's materials on the same geometry do not change. */
export const MADE_TANGENT = 'host_tangent';

export function lacksTangents({ attributes }: BufferGeometry): boolean {
  const { tangent, position, normal, uv } = attributes;
  return !tangent && attributes[MADE_TANGENT]?.count !== position?.count && Boolean(position && normal && uv);
}

/** Unlike `computeTangents`, this needs no index and gives every vertex a unit tangent, even where its uvs collapse. */
export function makeTangents(geometry: BufferGeometry): void {
  const { position, normal } = geometry.attributes;
  const { alongU, alongV } = sumDirections(geometry);
  const tangents = new BufferAttribute(new Float32Array(4 * position.count), 4);
  const [n, t, b] = [new Vector3(), new Vector3(), new Vector3()];
  for (let vertex = 0; vertex < position.count; vertex++) {
    n.fromBufferAttribute(normal, vertex).normalize();
    t.fromArray(alongU, 3 * vertex).normalize();
    t.addScaledVector(n, -n.dot(t));
    if (t.lengthSq() < 1e-12)
      t.set(0, 0, 0)
        .setComponent(Math.abs(n.y) < 0.9 ? 1 : 2, 1)
        .cross(n);
    t.normalize();
    const handedness = n.cross(t).dot(b.fromArray(alongV, 3 * vertex)) < 0 ? -1 : 1;
    tangents.setXYZW(vertex, t.x, t.y, t.z, handedness);
  }
  geometry.setAttribute(MADE_TANGENT, tangents);
}

/** For each vertex, the directions in which u and v grow, summed over its triangles. */
function sumDirections({ attributes, index }: BufferGeometry): { alongU: Float64Array; alongV: Float64Array } {
  const { position } = attributes;
  const uv = attributes.uv as BufferAttribute;
  const alongU = new Float64Array(3 * position.count);
  const alongV = new Float64Array(3 * position.count);
  const [p0, p1, p2, u, v, sum] = Array.from({ length: 6 }, () => new Vector3());
  const [uv0, uv1, uv2] = Array.from({ length: 3 }, () => new Vector2());
  const corners = index?.count ?? position.count;
  const vertexAt = (corner: number): number => (index ? index.getX(corner) : corner);

  for (let first = 0; first + 2 < corners; first += 3) {
    p0.fromBufferAttribute(position, vertexAt(first));
    p1.fromBufferAttribute(position, vertexAt(first + 1)).sub(p0);
    p2.fromBufferAttribute(position, vertexAt(first + 2)).sub(p0);
    uv0.fromBufferAttribute(uv, vertexAt(first));
    uv1.fromBufferAttribute(uv, vertexAt(first + 1)).sub(uv0);
    uv2.fromBufferAttribute(uv, vertexAt(first + 2)).sub(uv0);
    const winding = Math.sign(uv1.cross(uv2));
    u.copy(p1).multiplyScalar(uv2.y).addScaledVector(p2, -uv1.y).multiplyScalar(winding);
    v.copy(p2).multiplyScalar(uv1.x).addScaledVector(p1, -uv2.x).multiplyScalar(winding);
    for (let corner = first; corner < first + 3; corner++) {
      const at = 3 * vertexAt(corner);
      sum.fromArray(alongU, at).add(u).toArray(alongU, at);
      sum.fromArray(alongV, at).add(v).toArray(alongV, at);
    }
  }
  return { alongU, alongV };
}
