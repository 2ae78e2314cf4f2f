import {
  type Box3,
  type BufferAttribute,
  type BufferGeometry,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type Object3D,
} from 'three';

const matrix = /* @__PURE__ */ new Matrix4();
/** The version of the positions for which a box was computed here. A stale box would make raycasts miss. */
const versions = /* @__PURE__ */ new WeakMap<object, number>();

/** Changes when the geometry's vertices are marked as moved. */
export function positionsVersion({ attributes }: BufferGeometry): number {
  return (attributes.position as BufferAttribute | undefined)?.version ?? 0;
}

/** A mesh's box in its own space, with its instances. */
export function localBox(mesh: Mesh): Box3 {
  const owner = 'isInstancedMesh' in mesh ? (mesh as InstancedMesh) : mesh.geometry;
  const version = positionsVersion(mesh.geometry);
  if (!owner.boundingBox || (versions.get(owner) ?? version) !== version) {
    owner.computeBoundingBox();
    versions.set(owner, version);
  }
  return owner.boundingBox as Box3;
}

/** Visits the meshes in an object, with the matrix from each to a space. The matrix is good only during the visit. */
export function forEachMesh(
  object: Object3D,
  worldToSpace: Matrix4,
  visit: (mesh: Mesh, toSpace: Matrix4) => void,
): void {
  object.updateWorldMatrix(true, true);
  object.traverse((child) => {
    if ('isMesh' in child) visit(child as Mesh, matrix.multiplyMatrices(worldToSpace, child.matrixWorld));
  });
}

/** Grows a box to hold an object's meshes, in a space. */
export function measure(object: Object3D, worldToSpace: Matrix4, target: Box3): Box3 {
  target.makeEmpty();
  forEachMesh(object, worldToSpace, (mesh, toSpace) => target.union(localBox(mesh).clone().applyMatrix4(toSpace)));
  return target;
}
