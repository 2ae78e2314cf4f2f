// The formats that Unity reads and browsers do not. Each reader is downloaded when a file first needs it.
import { FloatType } from 'three';
import { type Pixels, upsideDown } from './pixels.ts';

type Reader = (file: ArrayBuffer) => Promise<Pixels>;

/** What three.js's loaders of data textures give. */
interface Parsed {
  data?: unknown;
  width?: number;
  height?: number;
}

function fromLoader({ data, width = 0, height = 0 }: Parsed): Pixels {
  const values = data as Uint8Array | Float32Array;
  if (width * height === 0 || values.length !== 4 * width * height) throw new Error('it has no pixels in RGBA');
  return { data: values instanceof Float32Array ? values : new Uint8ClampedArray(values), width, height };
}

/** TGA has no signature, so it is what is tried last. */
export const readTga: Reader = async (file) => {
  const { TGALoader } = await import('three/addons/loaders/TGALoader.js');
  return fromLoader(new TGALoader().parse(file));
};

const readTiff: Reader = async (file) => (await import('./tiff.ts')).readTiff(file);

const readExr: Reader = async (file) => {
  const { EXRLoader } = await import('three/addons/loaders/EXRLoader.js');
  return upsideDown(fromLoader(new EXRLoader().setDataType(FloatType).parse(file)));
};

const readHdr: Reader = async (file) => {
  const { HDRLoader } = await import('three/addons/loaders/HDRLoader.js');
  return fromLoader(new HDRLoader().setDataType(FloatType).parse(file));
};

const readPsd: Reader = async (file) => (await import('./psd.ts')).readPsd(file);

const readSaved: Reader = async (file) => (await import('./saved-texture.ts')).readSavedTexture(file);

/** By how the file starts, as a URL may not tell. */
const READERS: [signature: string, read: Reader][] = [
  ['II*\0', readTiff],
  ['MM\0*', readTiff],
  ['8BPS', readPsd],
  ['v/1\x01', readExr],
  ['#?', readHdr],
  ['%YAML', readSaved],
];

export function readerFor(start: string): Reader | undefined {
  return READERS.find(([signature]) => start.startsWith(signature))?.[1];
}
