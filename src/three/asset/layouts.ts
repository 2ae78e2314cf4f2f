// The faces of a cube and the slices of a volume, from one flat image in the layouts that Unity's importer knows.
import type { TextureImport } from '../../format/material.ts';
import { blankLike, crop, type Pixels, upsideDown } from './pixels.ts';

/** By the image's shape in faces, the cell of each face in reading order. Faces go +X, −X, +Y, −Y, +Z, −Z. */
const CUBE_LAYOUTS = [
  { columns: 6, rows: 1, cells: [0, 1, 2, 3, 4, 5] },
  { columns: 1, rows: 6, cells: [0, 1, 2, 3, 4, 5] },
  { columns: 4, rows: 3, cells: [6, 4, 1, 9, 5, 7] },
  { columns: 3, rows: 4, cells: [5, 3, 1, 7, 4, 10] },
];

/** The direction through a point of each face, where s runs right and t down, from −1 to 1. */
const FACE_DIRECTIONS: ((s: number, t: number) => number[])[] = [
  (s, t) => [1, -t, -s],
  (s, t) => [-1, -t, s],
  (s, t) => [s, 1, t],
  (s, t) => [s, -1, -t],
  (s, t) => [s, -t, 1],
  (s, t) => [-s, -t, -1],
];

/** Where a direction is in an image, from its top left. */
const PROJECTIONS = {
  panorama: ([x, y, z]: number[]) => [
    (1.5 - Math.atan2(z, x) / (2 * Math.PI)) % 1,
    Math.atan2(Math.hypot(x, z), y) / Math.PI,
  ],
  // A mirror ball, seen along +Z. Each point shows the direction that its normal reflects.
  sphere([x, y, z]: number[]) {
    const length = 2 * Math.hypot(x, y, z - Math.hypot(x, y, z)) || 1;
    return [0.5 + x / length, 0.5 - y / length];
  },
};

/** A strip or a cross of faces, a panorama, or a mirror ball, which Unity's importer takes a square image for. */
export function cubeFaces(image: Pixels, mapping?: TextureImport['cube']): Pixels[] {
  const { width, height } = image;
  const layout = CUBE_LAYOUTS.find(({ columns, rows }) => width * rows === height * columns);
  if (!layout || mapping === 'panorama' || mapping === 'sphere') {
    const isBall = mapping === 'sphere' || (mapping === 'auto' && width === height);
    const size = Math.ceil(isBall ? width / 2 : width / 4);
    return FACE_DIRECTIONS.map((direction) =>
      project(image, size, (s, t) => PROJECTIONS[isBall ? 'sphere' : 'panorama'](direction(s, t))),
    );
  }
  const { columns, cells } = layout;
  const size = width / columns;
  const faces = cells.map((cell) =>
    crop(image, (cell % columns) * size, Math.floor(cell / columns) * size, size, size),
  );
  // In a standing cross, the back hangs upside down under the floor.
  return columns === 3
    ? faces.with(
        5,
        project(upsideDown(faces[5]), size, (s, t) => [(1 - s) / 2, (1 + t) / 2]),
      )
    : faces;
}

/** A square image whose each pixel is blended from the four around the place that `find` gives. */
function project(source: Pixels, size: number, find: (s: number, t: number) => number[]): Pixels {
  const { data, width, height } = source;
  const face = blankLike(source, size, size);
  for (let at = 0; at < size * size; at++) {
    const [u, v] = find((2 * (at % size) + 1) / size - 1, (2 * Math.floor(at / size) + 1) / size - 1);
    const [x, y] = [u * width - 0.5 + width, Math.min(Math.max(v * height - 0.5, 0), height - 1)];
    const [left, right] = [4 * (Math.floor(x) % width), 4 * (Math.ceil(x) % width)];
    const [top, bottom] = [4 * width * Math.floor(y), 4 * width * Math.ceil(y)];
    for (let lane = 0; lane < 4; lane++) {
      const above = data[top + left + lane] * (1 - (x % 1)) + data[top + right + lane] * (x % 1);
      const below = data[bottom + left + lane] * (1 - (x % 1)) + data[bottom + right + lane] * (x % 1);
      face.data[4 * at + lane] = above * (1 - (y % 1)) + below * (y % 1);
    }
  }
  return face;
}

/** In reading order, each with its bottom row first. With no grid, they are a row or a column of squares. */
export function slicesOf(image: Pixels, grid?: TextureImport['slices']): Pixels[] {
  const side = Math.min(image.width, image.height);
  const [columns, rows] = grid ?? [Math.floor(image.width / side), Math.floor(image.height / side)];
  const [width, height] = grid ? [Math.floor(image.width / columns), Math.floor(image.height / rows)] : [side, side];
  if (width * height === 0) throw new Error(`it is too small for ${columns}x${rows} slices`);
  return Array.from({ length: columns * rows }, (_, at) =>
    crop(image, (at % columns) * width, Math.floor(at / columns) * height, width, height, true),
  );
}
