import { BoxGeometry, type BufferGeometry, CylinderGeometry, Group, MathUtils, PlaneGeometry } from 'three';
import { UnityMaterial } from '../../src/three/index.ts';
import banner from './banner.shader?compiled';
import { groundAt } from './land.ts';
import { part } from './part.ts';

const LENGTH = 5;
/** In metres and radians a second. */
const FASTEST = 5.5;
const TIGHTEST = 0.6;
/** The depth that the bow needs. */
const CLEARANCE = 0.7;

/** An open shell, with its bow toward +Z and its waterline at y = 0. */
function hull(): BufferGeometry {
  const shell = new PlaneGeometry(2, 2, 16, 24);
  const { position } = shell.attributes;
  for (let i = 0; i < position.count; i++) {
    const [around, along] = [(position.getX(i) * Math.PI) / 2, position.getY(i)];
    const fullness = Math.max(1 - Math.abs(along) ** (along > 0 ? 2.2 : 5), 0) ** 0.7;
    const sheer = 0.5 + 0.22 * along * along + 0.08 * along;
    const y = sheer - (sheer + 0.32) * Math.max(Math.cos(around), 0) ** 0.7 * fullness ** 0.3;
    position.setXYZ(i, 0.95 * Math.sin(around) * fullness, y, (along * LENGTH) / 2);
  }
  shell.computeVertexNormals();
  return shell;
}

function sail(): BufferGeometry {
  const cloth = new PlaneGeometry(2.3, 3.6, 12, 12).translate(1.15, 0, 0);
  const { position, uv } = cloth.attributes;
  for (let i = 0; i < position.count; i++) position.setX(i, position.getX(i) * (1 - 0.92 * uv.getY(i)));
  return cloth.rotateY(Math.PI / 2 - 0.25).translate(0, 2.9, 0.65);
}

/** A boat to steer. The sea sets its height, pitch and roll. */
export class Boat extends Group {
  /** Each is from −1 to 1. A positive rudder turns to starboard. */
  throttle = 0;
  rudder = 0;
  speed = 0;

  constructor() {
    super();
    this.add(
      part(hull(), '#f6f3ea'),
      part(new BoxGeometry(1.72, 0.05, 0.35).translate(0, 0.34, 0.7), '#b9814a'),
      part(new BoxGeometry(1.72, 0.05, 0.35).translate(0, 0.34, -1.1), '#b9814a'),
      part(new BoxGeometry(0.9, 0.04, 2.8).translate(0, -0.17, -0.2), '#a06f3e'),
      part(new CylinderGeometry(0.04, 0.06, 5).translate(0, 2.35, 0.7), '#6d4a2c'),
      part(sail(), new UnityMaterial(banner)),
    );
    this.position.set(10, 0, 20);
    this.rotation.y = 1.3;
  }

  steer(seconds: number): void {
    const { position, rotation } = this;
    this.speed = MathUtils.damp(this.speed, FASTEST * Math.max(this.throttle, -0.4), 0.7, seconds);
    if (this.throttle === 0 && Math.abs(this.speed) < 0.02) this.speed = 0;
    rotation.y -= this.rudder * TIGHTEST * seconds * (0.3 + (0.7 * Math.abs(this.speed)) / FASTEST);
    const [x, z] = [Math.sin(rotation.y), Math.cos(rotation.y)];
    const leading = (Math.sign(this.speed) * LENGTH) / 2;
    if (groundAt(position.x + x * leading, position.z + z * leading) > -CLEARANCE) this.speed = 0;
    position.x += x * this.speed * seconds;
    position.z += z * this.speed * seconds;
  }
}
