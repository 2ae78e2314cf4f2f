import {
  BufferAttribute,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  DoubleSide,
  Group,
  IcosahedronGeometry,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  Vector3,
} from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const { smoothstep } = MathUtils;
const perlin = new ImprovedNoise();

const SAND = new Color('#f3e2b8');
const WET_SAND = new Color('#d9c294');
const REEF = new Color('#5d7560');
const GRASS = new Color('#62a03c');

const PALMS = [
  [-6, 2.5, 3],
  [-4, 5.5, 2.2],
  [5.5, 3, -0.4],
  [6, -1, -0.4],
  [-6.5, -2, 3.5],
];

const ROCKS = [
  [-13, 8, 1.9],
  [-15.5, 6, 1.2],
  [-11, 11, 0.9],
  [15, 3, 2.2],
  [17.5, 6, 1.3],
  [7, 17, 0.8],
  [-4, 19, 0.9],
  [9, -5, 1.4],
];

function noise(x: number, z: number, size: number): number {
  return perlin.noise(x / size, 0.37 * size, z / size);
}

/** The hill is cut level at this height, for the pool. */
export const HILLTOP = 2.5;

/** A hill, a beach, a wide shelf, and then the deep. */
export function groundAt(x: number, z: number): number {
  const distance = Math.hypot(x * 0.85, z) + 4 * noise(x, z, 13);
  const hill = 2.6 * (1 - smoothstep(distance, 0, 8));
  const height = hill + 1.5 - 0.16 * distance - 9 * smoothstep(distance, 20, 44) + 0.35 * noise(x, z, 4);
  return MathUtils.lerp(HILLTOP, height, smoothstep(Math.hypot(x, z), 4.2, 7));
}

function ground(): BufferGeometry {
  const geometry = new PlaneGeometry(100, 100, 128, 128).rotateX(-Math.PI / 2);
  const { position } = geometry.attributes;
  const colors = new BufferAttribute(new Float32Array(3 * position.count), 3);
  const color = new Color();
  for (let i = 0; i < position.count; i++) {
    const [x, z] = [position.getX(i), position.getZ(i)];
    const y = groundAt(x, z);
    position.setY(i, y);
    color.lerpColors(WET_SAND, SAND, smoothstep(Math.abs(y), 0.15, 0.5));
    color.lerp(REEF, smoothstep(noise(x, z, 3.3), 0.15, 0.4) * smoothstep(-y, 0.9, 1.8));
    color.lerp(GRASS, smoothstep(y + 0.7 * noise(x, z, 2), 0.9, 1.3));
    colors.setXYZ(i, color.r, color.g, color.b);
  }
  geometry.setAttribute('color', colors).computeVertexNormals();
  return geometry;
}

/** Moves each vertex. */
function bend(geometry: BufferGeometry, move: (vertex: Vector3) => void): BufferGeometry {
  const { position } = geometry.attributes;
  const vertex = new Vector3();
  for (let i = 0; i < position.count; i++) {
    move(vertex.fromBufferAttribute(position, i));
    position.setXYZ(i, vertex.x, vertex.y, vertex.z);
  }
  geometry.computeVertexNormals();
  return geometry;
}

function rock([x, z, size]: number[]): BufferGeometry {
  return bend(new IcosahedronGeometry(size, 1), (vertex) => {
    vertex.multiplyScalar(1 + 0.6 * perlin.noise(vertex.x + x, vertex.y, vertex.z + z));
  }).translate(x, groundAt(x, z) + size * 0.55, z);
}

function trunk(): BufferGeometry {
  return bend(new CylinderGeometry(0.12, 0.24, 6, 7, 6).translate(0, 3, 0), (vertex) => {
    vertex.x += vertex.y ** 2 / 20;
  });
}

function crown(): BufferGeometry {
  const fronds = Array.from({ length: 12 }, (_, i) =>
    bend(new PlaneGeometry(1, 1, 7, 2), (vertex) => {
      const along = vertex.x + 0.5;
      const side = vertex.y * Math.sin(Math.PI * along ** 0.7) * 0.8;
      vertex.set(along * 2.8, along * (1.3 + 1.1 * (i % 2)) - 2.3 * along ** 2 - Math.abs(side) * 0.6, side);
    }).rotateY((i * Math.PI) / 6 + 0.2 * Math.sin(7 * i)),
  );
  return mergeGeometries(fronds).translate(1.8, 6, 0);
}

function planted(part: () => BufferGeometry): BufferGeometry {
  return mergeGeometries(
    PALMS.map(([x, z, turn]) =>
      part()
        .rotateY(turn)
        .translate(x, groundAt(x, z) - 0.3, z),
    ),
  );
}

export function createLand(): Group {
  const land = new Group().add(
    new Mesh(ground(), new MeshLambertMaterial({ vertexColors: true })),
    new Mesh(mergeGeometries(ROCKS.map(rock)), new MeshLambertMaterial({ color: '#857f7a' })),
    new Mesh(planted(trunk), new MeshLambertMaterial({ color: '#94714b' })),
    new Mesh(planted(crown), new MeshLambertMaterial({ color: '#3f9434', side: DoubleSide })),
  );
  for (const part of land.children) part.castShadow = part.receiveShadow = true;
  return land;
}
