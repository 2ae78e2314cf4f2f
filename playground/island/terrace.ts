import {
  DataTexture,
  ExtrudeGeometry,
  Group,
  LinearFilter,
  LinearMipmapLinearFilter,
  MeshLambertMaterial,
  RepeatWrapping,
  Shape,
  ShapeGeometry,
  SphereGeometry,
  SRGBColorSpace,
  type Texture,
  Vector2,
} from 'three';
import { Pool } from '../../src/three/index.ts';
import { HILLTOP } from './land.ts';
import { part } from './part.ts';

const WALL = 1.3;

/** A bean, grown by a margin. */
function outline(margin: number): Shape {
  const point = (angle: number): Vector2 =>
    new Vector2(Math.cos(angle), Math.sin(angle)).multiplyScalar(
      2.6 + 0.6 * Math.cos(2 * angle) + 0.28 * Math.sin(3 * angle) + margin,
    );
  return new Shape(Array.from({ length: 72 }, (_, i) => point((i * Math.PI) / 36)));
}

function tiles(): Texture {
  const texels = new Uint8Array(4 * 32 * 32).map((_, i) => ((i >> 2) % 32 < 2 || i >> 7 < 2 ? 160 : 205));
  const texture = new DataTexture(texels, 32, 32);
  texture.repeat.setScalar(3);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  return Object.assign(texture, { generateMipmaps: true, colorSpace: SRGBColorSpace, needsUpdate: true });
}

/** A pool on top of the hill, with a ball in it. */
export class Terrace extends Group {
  readonly pool = new Pool(new ShapeGeometry(outline(0.02)).rotateX(-Math.PI / 2), { resolution: 192, clarity: 6 });

  constructor() {
    super();
    const ring = outline(0.35);
    ring.holes.push(outline(0));
    const wall = new ExtrudeGeometry(ring, { depth: WALL, bevelEnabled: false }).rotateX(-Math.PI / 2);
    const floor = new ShapeGeometry(outline(0.1)).rotateX(-Math.PI / 2).translate(0, 0.05, 0);
    const ball = part(new SphereGeometry(0.3, 24, 16), '#ffc531').translateX(1.2);
    this.add(part(wall, '#ddd3c2'), part(floor, new MeshLambertMaterial({ map: tiles() })), ball, this.pool);
    this.position.y = HILLTOP;
    this.pool.position.y = WALL - 0.16;
    this.pool.float(ball);
  }
}
