// Takes in the user's images and videos.
import { decodeImage } from '../../src/three/asset/image.ts';
import { h } from '../ui/dom.ts';
import { attach } from '../work/attachments.ts';
import {
  canvasOf,
  closeMedia,
  encode,
  isSvg,
  isVideo,
  openImage,
  openMedia,
  shrunk,
  webTypeOf,
} from '../work/media.ts';

const SVG_SIDE = 2048;
/** Enough pixels to tell whether a colour profile changes a picture. */
const SAMPLE_SIDE = 32;

/** A texture keeps its bytes, which may be data. A file that cannot be shown is refused before it replaces anything. */
export async function attachTexture(file: File): Promise<string> {
  if (isSvg(file)) return attach(await rasterize(file));
  closeMedia(await openMedia(file));
  return attach(file);
}

/** A picture is made plain sRGB in a format of the web, so that an `<img>` and a texture show the same colours. */
export async function attachPicture(file: File): Promise<string> {
  if (isSvg(file) || isVideo(file)) return attachTexture(file);
  const stored = await decodeImage(file, file.name);
  const type = webTypeOf(file);
  if (!type) return attach(encode(stored, `${file.name}.png`, 'image/png'));
  const shown = await createImageBitmap(file, { premultiplyAlpha: 'none' });
  if (looksSame(stored, shown)) return attach(new File([file], file.name, { type }));
  return attach(
    type === 'image/jpeg' ? encode(shown, file.name, type) : encode(shown, `${file.name}.png`, 'image/png'),
  );
}

function looksSame(...images: [ImageBitmap, ImageBitmap]): boolean {
  const [a, b] = images.map((image) => {
    const brush = h('canvas', { width: SAMPLE_SIDE, height: SAMPLE_SIDE }).getContext('2d') as CanvasRenderingContext2D;
    brush.drawImage(image, 0, 0, SAMPLE_SIDE, SAMPLE_SIDE);
    return brush.getImageData(0, 0, SAMPLE_SIDE, SAMPLE_SIDE).data;
  });
  return a.every((byte, at) => Math.abs(byte - b[at]) <= 2);
}

async function rasterize(file: File): Promise<File> {
  const image = await openImage(new Blob([file], { type: 'image/svg+xml' })).catch((cause) => {
    throw new Error(`${file.name} is not an image that can be read`, { cause });
  });
  const [width, height] = [image.naturalWidth || SVG_SIDE, image.naturalHeight || SVG_SIDE];
  const size = shrunk([width * SVG_SIDE, height * SVG_SIDE], SVG_SIDE);
  const png = encode(canvasOf(image, size), `${file.name}.png`, 'image/png');
  closeMedia(image);
  return png;
}
