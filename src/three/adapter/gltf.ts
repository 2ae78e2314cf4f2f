import type { BufferGeometry, Object3D } from 'three';

const answers = /* @__PURE__ */ new WeakMap<BufferGeometry, boolean>();

/** A node's name is kept in `userData`, and a mesh with none is numbered. A mesh of several parts is a group. */
function isNamedByLoader({ name, userData, parent }: Object3D): boolean {
  return 'name' in userData || /^mesh_\d/.test(name) || (parent?.type === 'Group' && 'name' in parent.userData);
}

/** The loader takes the box from the file, and puts the sphere through its corners. */
function isBoundedByLoader({ boundingBox: box, boundingSphere: sphere }: BufferGeometry): boolean {
  return box !== null && sphere?.radius === box.min.distanceTo(box.max) / 2;
}

/**
 * Whether `GLTFLoader` made this mesh, so that its uvs start at the top left. The loader sets no flag, so this goes by
 * how it names and bounds a mesh. The answer is kept for the geometry, and holds for every mesh that shares it.
 */
export function isFromGltf(geometry: BufferGeometry, object: Object3D): boolean {
  if (geometry.type !== 'BufferGeometry') return false;
  let answer = answers.get(geometry);
  if (answer === undefined) {
    answer = isBoundedByLoader(geometry) && isNamedByLoader(object);
    answers.set(geometry, answer);
  }
  return answer;
}
