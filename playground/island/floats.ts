import {
  BoxGeometry,
  type BufferGeometry,
  ConeGeometry,
  CylinderGeometry,
  DoubleSide,
  Group,
  type Material,
  Mesh,
  MeshLambertMaterial,
  type Object3D,
  PlaneGeometry,
  SphereGeometry,
  Vector3,
} from 'three';
import { type Sea, UnityMaterial } from '../../src/three/index.ts';
import banner from './banner.shader?compiled';

const UP = new Vector3(0, 1, 0);
const normal = new Vector3();

function part(geometry: BufferGeometry, look: string | Material): Mesh {
  const material = typeof look === 'string' ? new MeshLambertMaterial({ color: look, side: DoubleSide }) : look;
  return Object.assign(new Mesh(geometry, material), { castShadow: true, receiveShadow: true });
}

function boat(): Group {
  const sail = new PlaneGeometry(2.3, 3.6, 12, 12).translate(1.15, 0, 0);
  const { position, uv } = sail.attributes;
  for (let i = 0; i < position.count; i++) position.setX(i, position.getX(i) * (1 - 0.92 * uv.getY(i)));
  const hull = new SphereGeometry(1, 20, 8, 0, 2 * Math.PI, Math.PI / 2, Math.PI / 2);
  return new Group().add(
    part(hull.scale(2.4, 0.9, 0.95).translate(0, 0.55, 0), '#f6f3ea'),
    part(new CylinderGeometry(1, 1, 0.08, 20).scale(2.42, 1, 0.97).translate(0, 0.55, 0), '#b9814a'),
    part(new CylinderGeometry(0.04, 0.06, 4.4).translate(-0.6, 2.7, 0), '#6d4a2c'),
    part(sail.translate(-0.55, 2.9, 0), new UnityMaterial(banner)),
  );
}

function buoy(): Group {
  return new Group().add(
    part(new SphereGeometry(0.5, 16, 12), '#f04a2c'),
    part(new ConeGeometry(0.25, 1.1, 12).translate(0, 0.85, 0), '#fafafa'),
  );
}

function crate(): Mesh {
  return part(new BoxGeometry(0.9, 0.9, 0.9), '#c79254');
}

/** Each thing, where it is moored, and which way it points. */
const MOORINGS: [make: () => Object3D, x: number, z: number, turn: number][] = [
  [boat, 10, 17, 0.3],
  [buoy, -7, 23, 0],
  [buoy, 21, 12, 0],
  [crate, 1, 21, 0.6],
  [crate, -0.5, 19.5, 0.1],
];

export function createFloats(): Group {
  const floats = new Group();
  for (const [make, x, z, turn] of MOORINGS) {
    const mooring = new Group().add(make().rotateY(turn));
    mooring.position.set(x, 0, z);
    floats.add(mooring);
  }
  return floats;
}

/** Sets each thing on the surface, leaning with the wave beneath it. */
export function ride({ children }: Group, sea: Sea): void {
  for (let i = 0; i < children.length; i++) {
    const { position, quaternion } = children[i];
    position.y = sea.heightAt(position.x, position.z);
    quaternion.setFromUnitVectors(UP, sea.normalAt(position.x, position.z, normal).add(UP).normalize());
  }
}
