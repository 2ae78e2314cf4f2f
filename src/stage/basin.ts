import {
  BoxGeometry,
  type BufferGeometry,
  CanvasTexture,
  CylinderGeometry,
  EquirectangularReflectionMapping,
  Group,
  IcosahedronGeometry,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  SphereGeometry,
  SRGBColorSpace,
  type Texture,
  TorusGeometry,
} from 'three';
import type { Size } from './job.ts';
import { sheet } from './meshes.ts';
import { cover, paint, randomFrom, shape } from './pictures/paint.ts';
import { sky } from './pictures/patterns.ts';
import { DEFAULT_CAMERAS, type Triple } from './settings.ts';
import type { Subject } from './subject.ts';

const SIDE = 6;
/** In metres. From further off, ripples would be smaller than a pixel. */
const WIDEST = 60;
/** That of Unity's plane, which most water is made on. */
const PLANE_SIDE = 10;
const STONE = '#efe4cf';

export interface BasinOptions {
  /** A picture in place of the tiles. */
  floor?: Texture;
  /** With no surface, for an image effect to be laid over. */
  isDry?: boolean;
  /** In metres, of the water that the material was made for. A lake's foam would fill a small pool. */
  width?: number;
}

/** A level surface in a pool with a sloping floor, and things beneath it, through it and behind it. */
export function basinSubject({ floor, isDry, width = SIDE }: BasinOptions = {}): Subject {
  const object = new Group();
  const add = (geometry: BufferGeometry, color: string, place: Triple, map: Texture | null = null): Mesh => {
    const material = new MeshLambertMaterial({ color, map, emissive: color, emissiveMap: map, emissiveIntensity: 0.3 });
    // three.js divides its lights by π, and Unity's shaders do not.
    material.color.multiplyScalar(0.75 * Math.PI);
    const mesh = new Mesh(geometry, material);
    mesh.position.set(...place);
    object.add(mesh);
    return mesh;
  };
  add(new BoxGeometry(SIDE, 0.1, SIDE + 0.2), '#ffffff', [0, -0.72, 0], floor ?? tiles()).rotation.x = 0.2;
  for (const side of [-1, 1]) {
    const edge = side * (SIDE / 2 + 0.15);
    add(new BoxGeometry(SIDE + 0.6, 1.7, 0.3), STONE, [0, -0.65, edge]);
    add(new BoxGeometry(0.3, 1.7, SIDE), STONE, [edge, -0.65, 0]);
  }
  add(new SphereGeometry(0.6, 48, 24), '#f2664b', [-1.2, 0.12, 0.4]);
  add(new BoxGeometry(0.8, 1.5, 0.8), '#f4c64e', [1.4, -0.15, -0.7]).rotation.y = 0.5;
  add(new TorusGeometry(0.55, 0.16, 20, 48), '#ff8fb1', [0.7, -0.7, 1.1]).rotation.x = 1.77;
  add(new IcosahedronGeometry(0.6), '#8b98a1', [-1.7, -0.15, -1.8]);
  for (const x of [-2, 0, 2]) add(new CylinderGeometry(0.12, 0.12, 1.1, 24), STONE, [x, 0.75, -SIDE / 2 - 0.15]);

  const scale = MathUtils.clamp(width, SIDE, WIDEST) / SIDE;
  const enlarged = ([x, y, z]: Triple): Triple => [x * scale, y * scale, z * scale];
  object.scale.setScalar(scale);
  const surfaces = isDry ? [] : [water(scale, Math.min(1, WIDEST / width))];
  for (const surface of surfaces) object.add(surface);
  const look = { colorSpace: SRGBColorSpace, mapping: EquirectangularReflectionMapping };
  const view = { camera: enlarged(DEFAULT_CAMERAS.scene), target: enlarged([-0.1, -0.3, -0.2]), radius: 5 * scale };
  return { object, surfaces, sky: Object.assign(new CanvasTexture(sky()), look), ...view };
}

/** Unity's plane, stretched across the pool but not upward. It shows that `share` of its uvs. */
function water(scale: number, share: number): Mesh {
  const mesh = new Mesh(sheet(PLANE_SIDE, 128));
  mesh.scale.set(SIDE / PLANE_SIDE, 1 / scale, SIDE / PLANE_SIDE);
  const uvs = mesh.geometry.attributes.uv.array;
  uvs.set(uvs.map((each) => 0.5 + (each - 0.5) * share));
  return mesh;
}

/** Crops a picture of that size to the floor's square. */
export function squared(texture: Texture, [width, height]: Size): Texture {
  texture.colorSpace = SRGBColorSpace;
  texture.center.set(0.5, 0.5);
  texture.repeat.set(Math.min(1, height / width), Math.min(1, width / height));
  return texture;
}

function tiles(): Texture {
  const [COUNT, TILE] = [16, 64];
  const random = randomFrom(5);
  const floor = paint(COUNT * TILE, COUNT * TILE, (brush) => {
    cover(brush, '#8d9c9c');
    for (let at = 0; at < COUNT * COUNT; at++) {
      const [x, y] = [TILE * (at % COUNT), TILE * Math.floor(at / COUNT)];
      shape(brush, `hsl(45 40% ${84 + 11 * random()}%)`, () => brush.roundRect(x + 2, y + 2, TILE - 4, TILE - 4, 5));
    }
  });
  return Object.assign(new CanvasTexture(floor), { colorSpace: SRGBColorSpace });
}
