import type { BufferGeometry, Object3D } from 'three';

const verdicts = /* @__PURE__ */ new WeakMap<BufferGeometry, boolean>();

/** A node's name is kept in `userData`, and a mesh with none is numbered. A mesh of several parts is a group. */
function isNamedByLoader({ name, userData, parent }: Object3D): boolean {
  return 'name' in userData || /^mesh_\d/.test(name) || (parent?.type === 'Group' && 'name' in parent.userData);
}

/** The loader takes the box from the file, and puts the sphere through its corners. */
function isBoundedByLoader({ type, boundingBox: box, boundingSphere: sphere }: BufferGeometry): boolean {
  return type === 'BufferGeometry' && box !== null && sphere?.radius === box.min.distanceTo(box.max) / 2;
}

/**
 * Whether `GLTFLoader` made this mesh, so that its uvs start at the top left. It leaves no tag, but two traces which
 * other meshes do not have together. The verdict is the geometry's, and holds for every mesh that shares it.
 */
export function isFromGltf(geometry: BufferGeometry, object: Object3D): boolean {
  let verdict = verdicts.get(geometry);
  if (verdict === undefined) {
    verdict = isBoundedByLoader(geometry) && isNamedByLoader(object);
    verdicts.set(geometry, verdict);
  }
  return verdict;
}
