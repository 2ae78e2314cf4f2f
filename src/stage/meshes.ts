import { BufferGeometry, Float32BufferAttribute, Vector3 } from 'three';
import type { PrimitiveName, Triple } from './settings.ts';

/** A vertex in Unity's coordinates. The tangent points along u, and its w is always −1. */
interface Vertex {
  position: Vector3;
  normal: Vector3;
  tangent: Vector3;
}

/** A grid over the whole of uv space. */
interface Patch {
  columns: number;
  rows: number;
  at(u: number, v: number): Vertex;
}

/** A flat patch, by the edges along which u and v grow. It faces the side from which they read right and up. */
function flat(centre: Triple, alongU: Triple, alongV: Triple, cells = 1): Patch {
  const [right, up] = [new Vector3(...alongU), new Vector3(...alongV)];
  const normal = up.clone().cross(right).normalize();
  const tangent = right.clone().normalize();
  const at = (u: number, v: number): Vertex => {
    const position = new Vector3(...centre).addScaledVector(right, u - 0.5).addScaledVector(up, v - 0.5);
    return { position, normal, tangent };
  };
  return { columns: cells, rows: cells, at };
}

const globe: Patch = {
  columns: 96,
  rows: 48,
  at(u, v) {
    const [longitude, latitude] = [2 * Math.PI * (u - 0.5), Math.PI * (v - 0.5)];
    const ring = Math.cos(latitude);
    const normal = new Vector3(ring * Math.cos(longitude), Math.sin(latitude), ring * Math.sin(longitude));
    const tangent = new Vector3(-Math.sin(longitude), 0, Math.cos(longitude));
    return { position: normal.clone().multiplyScalar(0.5), normal, tangent };
  },
};

const PATCHES: Record<PrimitiveName, Patch[]> = {
  quad: [flat([0, 0, 0], [1, 0, 0], [0, 1, 0])],
  plane: [flat([0, 0, 0], [-10, 0, 0], [0, 0, -10], 10)],
  grid: [flat([0, 0, 0], [-10, 0, 0], [0, 0, -10], 200)],
  sphere: [globe],
  // As on Unity's cube, the −Z face is upside down.
  cube: [
    flat([0, 0, 0.5], [-1, 0, 0], [0, 1, 0]),
    flat([0, 0.5, 0], [-1, 0, 0], [0, 0, -1]),
    flat([0, 0, -0.5], [-1, 0, 0], [0, -1, 0]),
    flat([0, -0.5, 0], [-1, 0, 0], [0, 0, 1]),
    flat([-0.5, 0, 0], [0, 0, -1], [0, 1, 0]),
    flat([0.5, 0, 0], [0, 0, 1], [0, 1, 0]),
  ],
};

/** One of Unity's primitives, mirrored in Z for three.js. The material mirrors it back. */
export function primitive(name: PrimitiveName): BufferGeometry {
  return build(PATCHES[name]);
}

/** A level square laid out like Unity's plane, with enough vertices for waves. */
export function sheet(size: number, cells: number): BufferGeometry {
  return build([flat([0, 0, 0], [size, 0, 0], [0, 0, size], cells)]);
}

function build(patches: Patch[]): BufferGeometry {
  const [positions, normals, tangents, uvs, indices]: number[][] = [[], [], [], [], []];
  for (const { columns, rows, at } of patches) {
    for (let row = 0; row <= rows; row++) {
      for (let column = 0; column <= columns; column++) {
        const here = positions.length / 3;
        const above = here + columns + 1;
        if (row < rows && column < columns) indices.push(here, here + 1, above + 1, here, above + 1, above);
        const { position, normal, tangent } = at(column / columns, row / rows);
        positions.push(position.x, position.y, -position.z);
        normals.push(normal.x, normal.y, -normal.z);
        tangents.push(tangent.x, tangent.y, -tangent.z, 1);
        uvs.push(column / columns, row / rows);
      }
    }
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute('position', new Float32BufferAttribute(positions, 3))
    .setAttribute('normal', new Float32BufferAttribute(normals, 3))
    .setAttribute('tangent', new Float32BufferAttribute(tangents, 4))
    .setAttribute('uv', new Float32BufferAttribute(uvs, 2));
}
