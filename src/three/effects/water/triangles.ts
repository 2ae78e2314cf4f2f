import { type InstancedMesh, Matrix4, type Mesh, Vector3 } from 'three';

/** Three corners, and their indices in the geometry. */
export type TriangleVisitor = (a: Vector3, b: Vector3, c: Vector3, indices: readonly number[]) => void;

const matrix = /* @__PURE__ */ new Matrix4();

/** Visits a mesh's triangles at rest, and each instance's, moved by a matrix. They run anticlockwise from the front. */
export function forEachTriangle(mesh: Pick<Mesh, 'geometry'>, toSpace: Matrix4, visit: TriangleVisitor): void {
  const { index, attributes } = mesh.geometry;
  const { position } = attributes;
  if (!position) return;
  const instanced = 'isInstancedMesh' in mesh ? (mesh as InstancedMesh) : undefined;
  const corners = [new Vector3(), new Vector3(), new Vector3()];
  const indices = [0, 0, 0];
  for (let instance = 0; instance < (instanced?.count ?? 1); instance++) {
    if (instanced) instanced.getMatrixAt(instance, matrix);
    else matrix.identity();
    const isMirrored = matrix.premultiply(toSpace).determinant() < 0;
    for (let first = 0; first + 2 < (index ?? position).count; first += 3) {
      for (let corner = 0; corner < 3; corner++) {
        const at = first + (isMirrored ? 2 - corner : corner);
        indices[corner] = index ? index.getX(at) : at;
        corners[corner].fromBufferAttribute(position, indices[corner]).applyMatrix4(matrix);
      }
      visit(corners[0], corners[1], corners[2], indices);
    }
  }
}

/** Twice a triangle's area as seen from above. It is negative if the triangle faces down. */
export function upwardArea(a: Vector3, b: Vector3, c: Vector3): number {
  return (b.z - a.z) * (c.x - a.x) - (b.x - a.x) * (c.z - a.z);
}

/** The height at the place in a triangle that `Raster.scan` gives. */
export function heightIn(a: Vector3, b: Vector3, c: Vector3, second: number, third: number): number {
  return a.y + (b.y - a.y) * second + (c.y - a.y) * third;
}
