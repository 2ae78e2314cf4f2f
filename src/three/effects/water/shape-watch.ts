import { type BatchedMesh, type BufferGeometry, type InstancedMesh, Matrix4, type Object3D } from 'three';
import { batchVersion } from '../../adapter/batched-mesh.ts';

const NO_MESH = {};

/** Notices when vertices or instances are replaced, or marked with `needsUpdate`. The first look finds a change. */
export class ShapeWatch {
  #position: object | undefined | null = null;
  #version = 0;
  #count = 0;
  #matrix: Matrix4 | undefined;

  hasChanged({ attributes: { position } }: BufferGeometry, mesh?: object): boolean {
    const { instanceMatrix, count = 0 } = (mesh ?? NO_MESH) as Partial<InstancedMesh>;
    const vertices = position && ('data' in position ? position.data : position).version;
    const instances = mesh && 'isBatchedMesh' in mesh ? batchVersion(mesh as BatchedMesh) : instanceMatrix?.version;
    // Versions only grow, so their sum changes with either.
    const version = (vertices ?? 0) + (instances ?? 0);
    const isSame = position === this.#position && version === this.#version && count === this.#count;
    this.#position = position;
    this.#version = version;
    this.#count = count;
    return !isSame;
  }

  /** Whether the mesh has changed, or has moved in the world. */
  hasMoved(mesh: { geometry: BufferGeometry } & Pick<Object3D, 'matrixWorld'>): boolean {
    const isInPlace = this.#matrix?.equals(mesh.matrixWorld);
    this.#matrix ??= new Matrix4();
    this.#matrix.copy(mesh.matrixWorld);
    return this.hasChanged(mesh.geometry, mesh) || !isInPlace;
  }
}
