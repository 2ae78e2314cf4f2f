// three.js's TIFF decoder does the unpacking. Alone, it garbles some zipped files, planes, and grey with alpha.
import { unzlibSync } from 'three/addons/libs/fflate.module.js';
import UTIF, { type Directory } from 'three/addons/libs/utif.module.js';
import { fromChannels, type Pixels } from './pixels.ts';

const [BITS, COMPRESSION, PHOTOMETRIC, SAMPLES] = ['t258', 't259', 't262', 't277'] as const;
const [PLANAR, PREDICTOR, TILE_WIDTH, SAMPLE_FORMAT] = ['t284', 't317', 't322', 't339'] as const;
const [INVERTED_GREY, GREY, RGB, PALETTE, CMYK] = [0, 1, 2, 3, 5];
const [RAW, LZW, JPEG, PACKBITS] = [1, 5, 7, 32773];
const FAX = [2, 3, 4];
const ZIPPED = [8, 32946];
const FLOAT = 3;

const tagOf = (image: Directory, tag: `t${number}`): number => image[tag]?.[0] ?? 1;

/** The tags that hold where each strip or tile starts, and how long it is. */
const blockTags = (image: Directory) => (image[TILE_WIDTH] ? (['t324', 't325'] as const) : (['t273', 't279'] as const));

/** The same image, in a file that has only its byte order and its blocks, unzipped. */
function unzipped(file: ArrayBuffer, image: Directory): [ArrayBuffer, Directory] {
  const [starts, lengths] = blockTags(image);
  const blocks = (image[starts] ?? []).map((start, at) =>
    unzlibSync(new Uint8Array(file, start, image[lengths]?.[at])),
  );
  const offsets = [2];
  for (const [at, { length }] of blocks.entries()) offsets.push(offsets[at] + length);
  const bytes = new Uint8Array(offsets.pop() as number);
  bytes.set(new Uint8Array(file, 0, 2));
  for (const [at, block] of blocks.entries()) bytes.set(block, offsets[at]);
  return [
    bytes.buffer,
    { ...image, [COMPRESSION]: [RAW], [starts]: offsets, [lengths]: blocks.map(({ length }) => length) },
  ];
}

function unpack(file: ArrayBuffer, packed: Directory): Directory {
  const [bytes, image] = ZIPPED.includes(tagOf(packed, COMPRESSION)) ? unzipped(file, packed) : [file, packed];
  const known = [RAW, LZW, PACKBITS, ...FAX, ...(tagOf(image, SAMPLES) === 3 ? [JPEG] : [])];
  if (!known.includes(tagOf(image, COMPRESSION)) || tagOf(image, PREDICTOR) === FLOAT) {
    throw new Error('its compression is not supported; save it with none');
  }
  UTIF.decodeImage(bytes, image);
  return image;
}

/** Each channel of a file that is stored in planes, as a grey image of its own. */
function planesOf(image: Directory): Directory[] {
  const count = tagOf(image, SAMPLES);
  const share = (all: number[] = [], at: number): number[] =>
    all.slice((at * all.length) / count, ((at + 1) * all.length) / count);
  const [starts, lengths] = blockTags(image);
  return Array.from({ length: count }, (_, at) => ({
    ...image,
    [SAMPLES]: [1],
    [PLANAR]: [1],
    [starts]: share(image[starts], at),
    [lengths]: share(image[lengths], at),
  }));
}

/** Reads the samples of an unpacked image by index: as bytes, or as floats if they are. */
function samplesOf(image: Directory): (index: number) => number {
  const { data, isLE } = image;
  const view = new DataView(data.buffer, data.byteOffset, data.length);
  const bits = tagOf(image, BITS);
  if (bits === 32) return (index) => view.getFloat32(4 * index, isLE);
  // The decoder has put the low byte first.
  return bits === 16 ? (index) => view.getUint16(2 * index, true) / 257 : (index) => view.getUint8(index);
}

export function readTiff(file: ArrayBuffer): Pixels {
  const [image] = UTIF.decode(file);
  const [bits, photometric, count] = [BITS, PHOTOMETRIC, SAMPLES].map((tag) => tagOf(image, tag));
  const holdsFloats = tagOf(image, SAMPLE_FORMAT) === FLOAT;
  const isPlanar = tagOf(image, PLANAR) === 2 && count > 1;
  const isCoded = [INVERTED_GREY, PALETTE, CMYK].includes(photometric) || tagOf(image, COMPRESSION) === JPEG;
  if ((isCoded || bits === 1) && bits <= 8 && !isPlanar) {
    const coded = unpack(file, image);
    return { data: new Uint8ClampedArray(UTIF.toRGBA8(coded)), width: coded.width, height: coded.height };
  }
  if (![GREY, RGB].includes(photometric) || !(holdsFloats ? [32] : [8, 16]).includes(bits)) {
    throw new Error('it is not RGB or grey, of 8 or 16 bits or in 32-bit floats');
  }
  const planes = (isPlanar ? planesOf(image) : [image]).map((plane) => unpack(file, plane));
  const samples = planes.map(samplesOf);
  const { width, height } = planes[0];
  return fromChannels({ width, height, count, isGrey: photometric === GREY, holdsFloats }, (channel, at) =>
    isPlanar ? samples[channel](at) : samples[0](at * count + channel),
  );
}
