// A CSS background, layer by layer. Photos are drawn directly: inside an SVG image, WebKit would leave out any that it
// had not yet decoded, with no way to tell.
import { createContext } from '../../webgl/device.ts';
import { loadImage } from '../../webgl/load-image.ts';
import { declarations, lineage, px, split, urlIn, usesAny } from '../css.ts';
import { isWebKit } from '../engine.ts';
import { type Box, inset, measure, snap, type View, viewportOf, zoomOf } from '../view.ts';
import { boxImageUrl } from './box-image.ts';
import { drawPhoto, type Photo, setSmoothing } from './photo.ts';
import type { PhotoLoader, Picture } from './picture.ts';
import { drawTiles, layOutTiles, type Tiling } from './tiling.ts';

interface Layer extends Tiling {
  image: string;
  origin: string;
  clip: string;
  attachment: string;
  blend: string;
}

type Paint = (context: CanvasRenderingContext2D) => void;

const SHAPELESS = { width: 1, height: 1, lacksSize: true, lacksShape: true, isVector: true } as Photo;

export function backgroundKey({ element, style, isPage }: View): unknown[] {
  const styles = declarations(style, /^(background-|border-.*(width|radius)|padding-|box-shadow|image-rendering)/);
  if (!isPage && !/fixed|local/.test(style.backgroundAttachment)) return styles;
  const { clientWidth, clientHeight, scrollHeight } = viewportOf(element);
  return [
    styles,
    element.scrollWidth,
    element.scrollHeight,
    isFixable(element),
    clientWidth,
    clientHeight,
    scrollHeight,
  ];
}

function isTransformed(element: Element): boolean {
  const style = getComputedStyle(element);
  return usesAny(style, 'transform translate rotate scale') || (!isWebKit() && style.willChange.includes('transform'));
}

/** `fixed` counts as `scroll` on a transformed element, inside one too but for WebKit, and everywhere on iOS. */
function isFixable(element: Element): boolean {
  const family = lineage(element).slice(0, isWebKit() ? 1 : -1);
  return !CSS.supports('-webkit-touch-callout:none') && !family.some(isTransformed);
}

/** Where WebKit takes an element to be in the viewport, which is where it would be with no transforms. */
function untransformedPlace(element: HTMLElement): number[] {
  let [x, y] = [0, 0];
  for (let node: HTMLElement | null = element; node; node = node.offsetParent as HTMLElement | null) {
    x += node.offsetLeft + (node.offsetParent?.clientLeft ?? 0);
    y += node.offsetTop + (node.offsetParent?.clientTop ?? 0);
  }
  return lineage(element)
    .slice(1)
    .reduce(([left, top], { scrollLeft, scrollTop }) => [left - scrollLeft, top - scrollTop], [x, y]);
}

/** The top one is first. */
function layersOf({ element, style, isPage }: View): Layer[] {
  return split(style.backgroundImage || 'none', ',').map((image, index) => {
    const own = (property: string): string => {
      const values = split(style.getPropertyValue(`background-${property}`), ',');
      return values[index % values.length];
    };
    const isHeld =
      own('attachment') === 'fixed' && !isFixable(isPage ? element.ownerDocument.documentElement : element);
    return {
      ...{ image, size: own('size'), repeat: own('repeat'), origin: own('origin'), clip: own('clip') },
      position: `${own('position-x')} ${own('position-y')}`,
      attachment: isHeld ? 'scroll' : own('attachment'),
      blend: own('blend-mode'),
    };
  });
}

/** The layer's border, padding or content box, or the viewport, in device pixels. */
function boxOf(view: View, name: string, attachment: string): Box {
  const { element, rect, left, top } = view;
  const zoom = element.currentCSSZoom ?? 1;
  if (attachment === 'fixed') {
    const { clientWidth, clientHeight } = viewportOf(element);
    const size = [clientWidth, clientHeight].map((side) => side / zoomOf(element));
    const isMoved = !view.isPage && lineage(element).some(isTransformed);
    const [x, y] = isMoved ? untransformedPlace(element) : [rect.x / zoom, rect.y / zoom];
    return snap(view, [-x - left, -y - top, ...size]);
  }
  // The page's background is laid out on the root element, even when it is the body's.
  const owner = view.isPage ? measure(element.ownerDocument.documentElement) : view;
  let box = [owner.rect.x - rect.x - left, owner.rect.y - rect.y - top, owner.outerWidth, owner.outerHeight];
  if (name !== 'border-box') box = inset(box, owner.borders);
  if (attachment === 'local' && !view.isPage && owner.style.overflow !== 'visible') {
    const { scrollLeft, scrollTop, scrollWidth, scrollHeight, clientWidth, clientHeight } = element;
    const hidden = scrollWidth - clientWidth;
    const x = -scrollLeft - (owner.style.direction === 'rtl' ? hidden : 0);
    box = [x, -scrollTop, view.width + hidden, view.height + scrollHeight - clientHeight];
  }
  return snap(view, name === 'content-box' ? inset(box, owner.paddings) : box);
}

/** Has the browser draw a box with these styles. Its size is in device pixels. */
async function render(styles: string, width: number, height: number, scale: number): Promise<Photo> {
  return { ...SHAPELESS, image: await loadImage(boxImageUrl(styles, width, height, scale)) };
}

/** Of an `image-set()`, the browser shows the first candidate that is dense enough, or else the densest. */
async function loadLayer(view: View, layer: Layer, loadPhoto: PhotoLoader): Promise<Photo | undefined> {
  const candidates = split(/^[\w-]*image-set\((.*)\)/.exec(layer.image)?.[1] ?? layer.image, ',')
    .map((candidate) => ({ candidate, density: px(/\) ([\d.]+)(dppx|x)/.exec(candidate)?.[1] ?? '1') }))
    .sort((a, b) => a.density - b.density);
  const wanted = Math.min(devicePixelRatio, candidates[candidates.length - 1].density);
  const { candidate, density } = candidates.find((each) => each.density >= wanted) ?? candidates[0];
  const url = urlIn(candidate);
  if (url)
    return loadPhoto(url).then((photo) => ({ ...photo, width: photo.width / density, height: photo.height / density }));
  if (candidate === 'none') return;
  const [, , width, height] = layOutTiles(
    layer,
    SHAPELESS,
    boxOf(view, layer.origin, layer.attachment),
    view.scale,
  ).box;
  return render(`background:${split(candidate, ' ')[0]}`, Math.ceil(width), Math.ceil(height), view.scale);
}

/** `letters` paints the text that `background-clip: text` cuts a layer to. */
export async function loadBackground(view: View, loadPhoto: PhotoLoader, letters?: Paint): Promise<Picture> {
  const { backgroundColor, boxShadow, borderRadius, borderWidth, imageRendering } = view.style;
  const layers = layersOf(view);
  const shadows = split(boxShadow, ',').filter((shadow) => !view.isPage && shadow.includes('inset'));
  const [, , outerWidth, outerHeight] = boxOf(view, 'border-box', 'scroll');
  const shadowBox = `box-shadow:${shadows};border:solid #0000;border-width:${borderWidth};border-radius:${borderRadius}`;
  const [shadow, ...photos] = await Promise.all([
    shadows.length > 0 ? render(shadowBox, outerWidth, outerHeight, view.scale) : undefined,
    ...layers.map((layer) => loadLayer(view, layer, loadPhoto)),
  ]);
  const main = photoLayerOf(layers.map(({ image }) => image));

  return {
    paint(context, current, standIn) {
      const whole = snap(current, [0, 0, current.width, current.height]);
      let photoBox: Box | undefined;

      function paintClipped({ clip, attachment }: Layer, blend: string, paint: Paint): void {
        const box =
          clip === 'content-box' && !current.isPage ? boxOf(current, clip, attachment.replace('fixed', '')) : whole;
        context.save();
        context.beginPath();
        context.rect(box[0], box[1], box[2], box[3]);
        context.clip();
        context.globalCompositeOperation = blend.replace('normal', 'source-over') as GlobalCompositeOperation;
        if (clip === 'text' && letters) context.drawImage(cutToLetters(whole, paint, letters, current), 0, 0);
        else paint(context);
        context.restore();
      }

      paintClipped(layers[layers.length - 1], 'normal', (target) => {
        target.fillStyle = backgroundColor;
        target.fillRect(0, 0, whole[2], whole[3]);
      });
      for (const [index, layer] of [...layers.entries()].reverse()) {
        const photo = (index === main && standIn) || photos[index];
        if (!photo) continue;
        const tiles = layOutTiles(layer, photo, boxOf(current, layer.origin, layer.attachment), current.scale);
        if (index === main && (standIn || urlIn(layer.image))) photoBox = tiles.box;
        paintClipped(layer, layer.blend, (target) => {
          setSmoothing(target, imageRendering);
          drawTiles(target, photo, tiles, whole);
        });
      }
      if (shadow) drawPhoto(context, shadow, boxOf(current, 'border-box', 'scroll'));
      return photoBox;
    },
    scrolls: view.isPage || layers.some(({ attachment }) => attachment !== 'scroll'),
  };
}

/** Which of a background's images is its photo: the lowest that is a file, or else the lowest of all. */
export function photoLayerOf(images: string[]): number {
  const index = images.findLastIndex(urlIn);
  return index < 0 ? images.length - 1 : index;
}

function cutToLetters([, , width, height]: Box, paint: Paint, letters: Paint, { element }: View): HTMLCanvasElement {
  const [layer, stencil] = [paint, letters].map((fill) => {
    const context = createContext(width || 1, height || 1, element.ownerDocument);
    fill(context);
    return context;
  });
  layer.globalCompositeOperation = 'destination-in';
  layer.drawImage(stencil.canvas, 0, 0);
  return layer.canvas;
}
