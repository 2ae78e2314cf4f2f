// Cube, 3D and array textures from one flat image, in the layouts that Unity's importer knows.
import { CubeTexture, Data3DTexture, DataArrayTexture } from 'three';
import { contextOf } from './image.ts';

/** By the image's shape in faces, the cell of each face in reading order. Faces go +X, −X, +Y, −Y, +Z, −Z. */
const CUBE_LAYOUTS = [
  { columns: 6, rows: 1, cells: [0, 1, 2, 3, 4, 5] },
  { columns: 1, rows: 6, cells: [0, 1, 2, 3, 4, 5] },
  { columns: 4, rows: 3, cells: [6, 4, 1, 9, 5, 7] },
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

/** A strip or a horizontal cross of faces. Any other shape is a latitude-longitude panorama. */
export function cubeTexture(image: ImageBitmap): CubeTexture<ImageData> {
  const source = contextOf(image);
  const layout = CUBE_LAYOUTS.find(({ columns, rows }) => image.width * rows === image.height * columns);
  if (!layout) {
    const panorama = source.getImageData(0, 0, image.width, image.height);
    return new CubeTexture(FACE_DIRECTIONS.map((direction) => faceOf(panorama, direction)));
  }
  const { columns, cells } = layout;
  const size = image.width / columns;
  return new CubeTexture(
    cells.map((cell) => source.getImageData((cell % columns) * size, Math.floor(cell / columns) * size, size, size)),
  );
}

function faceOf({ data, width, height }: ImageData, direction: (s: number, t: number) => number[]): ImageData {
  const size = Math.ceil(width / 4);
  const face = new ImageData(size, size);
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(face.data.buffer)];
  for (let at = 0; at < to.length; at++) {
    const [x, y, z] = direction((2 * (at % size) + 1) / size - 1, (2 * Math.floor(at / size) + 1) / size - 1);
    const u = (1.5 - Math.atan2(z, x) / (2 * Math.PI)) % 1;
    const down = Math.atan2(Math.hypot(x, z), y) / Math.PI;
    to[at] = from[Math.min(Math.floor(down * height), height - 1) * width + Math.floor(u * width)];
  }
  return face;
}

export function volumeTexture(image: ImageBitmap): Data3DTexture {
  return new Data3DTexture(...slicesOf(image));
}

export function arrayTexture(image: ImageBitmap): DataArrayTexture {
  return new DataArrayTexture(...slicesOf(image));
}

/** A row or a column of square slices, each with its bottom row first. */
function slicesOf(image: ImageBitmap): [pixels: Uint8Array, width: number, height: number, depth: number] {
  const size = Math.min(image.width, image.height);
  const depth = Math.floor(Math.max(image.width, image.height) / size);
  const source = contextOf(image);
  const pixels = new Uint8Array(4 * size * size * depth);
  for (let slice = 0; slice < depth; slice++) {
    const [left, top] = image.width > image.height ? [slice * size, 0] : [0, slice * size];
    const { data } = source.getImageData(left, top, size, size);
    for (let row = 0; row < size; row++) {
      pixels.set(data.subarray(4 * size * row, 4 * size * (row + 1)), 4 * size * ((slice + 1) * size - 1 - row));
    }
  }
  return [pixels, size, size, depth];
}
