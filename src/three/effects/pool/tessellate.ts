import { BufferAttribute, BufferGeometry, type Matrix4, Vector3 } from 'three';

/** A convex polygon, seen from above. */
type Polygon = { x: number; z: number }[];

/** Corners that are nearer together than this share of a cell are one. */
const WELD = 1 / 1024;

/**
 * Cuts level triangles along the lines of a grid, so that ripples can lift them while their outline stays exact.
 * `toMesh` takes the result to the mesh's own space.
 */
export function tessellate(triangles: Polygon[], height: number, cell: number, toMesh: Matrix4): BufferGeometry {
  const positions: number[] = [];
  const indices: number[] = [];
  const known = new Map<number, number>();
  const point = new Vector3();
  const [{ x: firstX, z: firstZ } = point] = triangles[0] ?? [];
  const indexOf = ({ x, z }: Polygon[number]): number => {
    const key = Math.round((x - firstX) / cell / WELD) * 2 ** 24 + Math.round((z - firstZ) / cell / WELD);
    if (!known.has(key)) {
      known.set(key, known.size);
      positions.push(...point.set(x, height, z).applyMatrix4(toMesh));
    }
    return known.get(key) as number;
  };
  const isMirrored = toMesh.determinant() < 0;
  for (const triangle of triangles) {
    for (const piece of slice(triangle, 'z', cell).flatMap((strip) => slice(strip, 'x', cell))) {
      const corners = (isMirrored ? piece.reverse() : piece).map(indexOf);
      for (let i = 2; i < corners.length; i++) indices.push(corners[0], corners[i - 1], corners[i]);
    }
  }
  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(positions), 3));
  return geometry.setIndex(indices);
}

/** Cuts a polygon wherever one of its coordinates is a whole number of cells. */
function slice(polygon: Polygon, axis: 'x' | 'z', cell: number): Polygon[] {
  const pieces: Polygon[] = [];
  let rest = polygon;
  for (let line = Math.floor(Math.min(...polygon.map((corner) => corner[axis])) / cell) + 1; rest.length > 2; line++) {
    const [before, after]: Polygon[] = [[], []];
    for (const [i, from] of rest.entries()) {
      const to = rest[(i + 1) % rest.length];
      const [start, end] = [from[axis] - line * cell, to[axis] - line * cell];
      if (start <= 0) before.push(from);
      if (start >= 0) after.push(from);
      if (start * end >= 0) continue;
      const share = start / (start - end);
      const crossing = { x: from.x + (to.x - from.x) * share, z: from.z + (to.z - from.z) * share };
      before.push(crossing);
      after.push(crossing);
    }
    if (before.length > 2) pieces.push(before);
    rest = after;
  }
  return pieces;
}
