// The backgrounds, borders, shadows and images of an element's descendants.
import { px, resolveLength, split, TRANSPARENT, urlIn, usesAny } from '../dom/css.ts';
import { NO_BACKGROUND, NO_CONTENT } from '../dom/layer/cover.ts';
import { paintsBox } from '../dom/layer/overlaps.ts';
import { boxImageUrl, svgUrl } from '../dom/picture/box-image.ts';
import { BACKDROP_SOURCE } from '../dom/picture/element.ts';
import { type Box, measure, snap, type View } from '../dom/view.ts';
import { type Copy, type Piece, toBox } from './piece.ts';

const DECORATION = [
  ...['color', 'image', 'size', 'position', 'repeat', 'origin', 'clip', 'blend-mode'].map(
    (part) => `background-${part}`,
  ),
  ...['border-width', 'border-style', 'border-color', 'border-radius', 'padding', 'box-shadow'],
];
const SVG_PAINT =
  'fill fill-opacity fill-rule stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-dasharray color'.split(
    ' ',
  );

const stylesOf = (style: CSSStyleDeclaration, names: string[]): string =>
  names.map((name) => `${name}:${style.getPropertyValue(name)}`).join(';');

/** An SVG image, drawn over a box. */
function imageCopy(url: string, [x, y, width, height]: Box, hidden: Copy['hidden']): Copy {
  return {
    key: [url, x, y],
    hidden,
    async load(loadPhoto) {
      const { image } = await loadPhoto(url);
      return (context) => context.drawImage(image, x, y, width, height);
    },
  };
}

/** A box with no file in it, which the browser can draw for us whole. */
function decorationCopy(style: CSSStyleDeclaration, rect: DOMRect, view: View): Copy {
  const [x, y, width, height] = snap(view, toBox(view, rect));
  const reach = (shadow: string): number => split(shadow, ' ').reduce((sum, part) => sum + Math.abs(px(part) || 0), 0);
  const margin = Math.ceil(Math.max(...split(style.boxShadow, ',').map(reach)) * 1.5 * view.scale);
  const url = boxImageUrl(stylesOf(style, DECORATION), width, height, view.scale, margin);
  const hidden = { ...NO_BACKGROUND, borderColor: TRANSPARENT, boxShadow: 'none' };
  return imageCopy(url, [x - margin, y - margin, width + margin * 2, height + margin * 2], hidden);
}

/** A descendant's own picture: an image, or a background that has a photo or is cut to its text. */
function pictureCopy(element: HTMLElement, view: View): Copy {
  const own = measure(element);
  const [left, top] = toBox(view, own.rect);
  const outer = snap(view, [left, top, own.outerWidth, own.outerHeight]);
  const [x, y, width, height] = snap(view, [left + own.left, top + own.top, own.width, own.height]);
  const radii = ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map((corner) => {
    const [across, down = across] = split(own.style.getPropertyValue(`border-${corner}-radius`), ' ');
    return {
      x: resolveLength(across, own.outerWidth) * view.scale,
      y: resolveLength(down, own.outerHeight) * view.scale,
    };
  });
  return {
    key: [BACKDROP_SOURCE.key(own).join(), outer, radii],
    hidden: own.isReplaced ? NO_CONTENT : NO_BACKGROUND,
    async load(loadPhoto) {
      const picture = await BACKDROP_SOURCE.load(own, loadPhoto);
      if (!picture || picture.scrolls) return undefined;
      return (context) => {
        context.beginPath();
        context.roundRect(outer[0], outer[1], outer[2], outer[3], radii);
        context.clip();
        context.translate(x, y);
        context.beginPath();
        context.rect(0, 0, width, height);
        context.clip();
        picture.paint(context, own);
      };
    },
  };
}

/** An icon, with the paint that the page's styles give it. */
function svgCopy(svg: Element, rect: DOMRect, view: View): Copy | undefined {
  if (svg.querySelector('use,image,text,foreignObject,a') || svg.getAnimations({ subtree: true }).some(isRunning))
    return undefined;
  const clone = svg.cloneNode(true) as Element;
  const originals = [svg, ...svg.querySelectorAll('*')];
  for (const [at, node] of [clone, ...clone.querySelectorAll('*')].entries()) {
    node.setAttribute(
      'style',
      stylesOf(getComputedStyle(originals[at]), at ? [...SVG_PAINT, 'opacity', 'display'] : SVG_PAINT),
    );
  }
  const box = toBox(view, rect);
  clone.setAttribute('width', `${box[2]}`);
  clone.setAttribute('height', `${box[3]}`);
  return imageCopy(svgUrl(new XMLSerializer().serializeToString(clone)), snap(view, box), { opacity: '0' });
}

export const isRunning = ({ playState }: Animation): boolean => playState === 'running';

/** Controls are drawn by the system, and the rest change by themselves. */
const LIVE = /^(input|textarea|select|progress|meter|video|canvas|iframe|object|embed|audio)$/;

export const isLeaf = ({ localName }: Element): boolean => LIVE.test(localName) || localName === 'svg';

/** What a descendant paints, apart from its text. */
export function boxesOf(element: Element, view: View): Piece[] {
  const style = getComputedStyle(element);
  const rect = element.getBoundingClientRect();
  if (LIVE.test(element.localName) || element.shadowRoot) return [{ element, rect }];
  const pieces: Piece[] = [];
  if (paintsBox(style) || usesAny(style, 'box-shadow backdrop-filter -webkit-backdrop-filter')) {
    // Only the browser knows how it draws a button that has not been restyled.
    const isNative = element.localName === 'button' && /outset/.test(style.borderStyle);
    const isSimple = element.getClientRects().length === 1 && !isNative && !usesAny(style, 'border-image-source');
    const hasPicture = urlIn(style.backgroundImage) || style.backgroundClip.includes('text');
    const canCopy = isSimple && !(hasPicture && element.localName === 'img');
    const copy = (): Copy =>
      hasPicture ? pictureCopy(element as HTMLElement, view) : decorationCopy(style, rect, view);
    pieces.push({ element, rect, copy: canCopy ? copy() : undefined });
  }
  if (element.localName === 'img')
    pieces.push({ element, part: 'content', rect, copy: pictureCopy(element as HTMLElement, view) });
  if (element.localName === 'svg') pieces.push({ element, part: 'content', rect, copy: svgCopy(element, rect, view) });
  return pieces;
}

/** A pseudo-element can be measured only if it is positioned in its owner, as a tint is. */
export function pseudosOf(element: Element, view: View): Piece[] {
  return (['::before', '::after'] as const).flatMap((part): Piece[] => {
    const style = getComputedStyle(element, part);
    if (
      /^(none|normal)/.test(style.content) ||
      style.display === 'none' ||
      (style.content === '""' && !paintsBox(style))
    )
      return [];
    if (style.position === 'static') return [{ element, part }];
    const owner = element.getBoundingClientRect();
    const isPlain =
      style.position === 'absolute' &&
      getComputedStyle(element).position !== 'static' &&
      style.content === '""' &&
      style.margin === '0px' &&
      (style.boxSizing === 'border-box' || (style.borderWidth === '0px' && style.padding === '0px')) &&
      !urlIn(style.backgroundImage) &&
      !usesAny(style, 'transform translate rotate scale');
    if (!isPlain) return [{ element, part, rect: owner }];
    const ratio = view.rect.width / view.outerWidth;
    const [x, y] = [
      owner.x + (element.clientLeft + px(style.left)) * ratio,
      owner.y + (element.clientTop + px(style.top)) * ratio,
    ];
    const rect = new DOMRect(x, y, px(style.width) * ratio, px(style.height) * ratio);
    return [{ element, part, rect, copy: decorationCopy(style, rect, view) }];
  });
}
