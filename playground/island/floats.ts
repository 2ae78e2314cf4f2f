import { BoxGeometry, ConeGeometry, Group, type Object3D, SphereGeometry } from 'three';
import { part } from './part.ts';

function buoy(): Group {
  return new Group().add(
    part(new SphereGeometry(0.5, 16, 12), '#f04a2c'),
    part(new ConeGeometry(0.25, 1.1, 12).translate(0, 0.85, 0), '#fafafa'),
  );
}

function crate(): Object3D {
  return part(new BoxGeometry(0.9, 0.9, 0.9), '#c79254');
}

/** Each thing, where it is moored, and which way it points. */
const MOORINGS: [make: () => Object3D, x: number, z: number, turn: number][] = [
  [buoy, -7, 23, 0],
  [buoy, 21, 12, 0],
  [crate, 1, 21, 0.6],
  [crate, -0.5, 19.5, 0.1],
];

export function createFloats(): Object3D[] {
  return MOORINGS.map(([make, x, z, turn]) => make().translateX(x).translateZ(z).rotateY(turn));
}
