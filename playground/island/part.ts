import { type BufferGeometry, DoubleSide, type Material, Mesh, MeshLambertMaterial } from 'three';

/** A mesh that casts and takes shadows. */
export function part(geometry: BufferGeometry, look: string | Material): Mesh {
  const material = typeof look === 'string' ? new MeshLambertMaterial({ color: look, side: DoubleSide }) : look;
  return Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true });
}
