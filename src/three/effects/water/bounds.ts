import {
  type BatchedMesh,
  Box3,
  type BufferAttribute,
  type BufferGeometry,
  type InstancedMesh,
  Matrix4,
  type Mesh,
  type Object3D,
} from 'three';
import { isInBatch } from '../../adapter/batched-mesh.ts';
import { ShapeWatch } from './shape-watch.ts';

const IDENTITY = /* @__PURE__ */ new Matrix4();
const matrix = /* @__PURE__ */ new Matrix4();
const instance = /* @__PURE__ */ new Matrix4();
const part = /* @__PURE__ */ new Box3();
/** Nothing keeps a `boundingBox` up to date, and one that was left stale from here would make raycasts miss. */
const boxes = /* @__PURE__ */ new WeakMap<object, { box: Box3; watch: ShapeWatch }>();

function boxOf(owner: object): { box: Box3; watch: ShapeWatch } {
  const known = boxes.get(owner) ?? { box: new Box3(), watch: new ShapeWatch() };
  boxes.set(owner, known);
  return known;
}

/** The box of a geometry's vertices at rest. */
export function geometryBox(geometry: BufferGeometry): Box3 {
  const { box, watch } = boxOf(geometry);
  const position = geometry.attributes.position as BufferAttribute | undefined;
  if (watch.hasChanged(geometry) && position) box.setFromBufferAttribute(position);
  return box;
}

/** A mesh's box in its own space, with its instances. */
export function localBox(mesh: Mesh): Box3 {
  if (!('isInstancedMesh' in mesh || 'isBatchedMesh' in mesh)) return geometryBox(mesh.geometry);
  const { box, watch } = boxOf(mesh);
  if (!watch.hasChanged((mesh as Mesh).geometry, mesh)) return box;
  box.makeEmpty();
  forEachInstanceBox(mesh, IDENTITY, (each) => box.union(each));
  return box;
}

/** Visits the box in a space of each instance, or of a plain mesh. The box is good only during the visit. */
export function forEachInstanceBox(mesh: Mesh, toSpace: Matrix4, visit: (box: Box3, id: number) => void): void {
  const batch = 'isBatchedMesh' in mesh ? (mesh as BatchedMesh) : undefined;
  const instanced = 'isInstancedMesh' in mesh ? (mesh as InstancedMesh) : undefined;
  for (let id = 0; id < (batch?.maxInstanceCount ?? instanced?.count ?? 1); id++) {
    if (batch && !isInBatch(batch, id)) continue;
    if (batch) batch.getBoundingBoxAt(batch.getGeometryIdAt(id), part);
    else part.copy(geometryBox(mesh.geometry));
    (batch ?? instanced)?.getMatrixAt(id, instance);
    visit(part.applyMatrix4(batch || instanced ? instance.premultiply(toSpace) : toSpace), id);
  }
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
  forEachMesh(object, worldToSpace, (mesh, toSpace) => forEachInstanceBox(mesh, toSpace, (box) => target.union(box)));
  return target;
}
