// The browser draws CSS backgrounds for us: an SVG image holds a box with the same background. So every gradient,
// size, repeat and blend mode is right, including those that are yet to be invented.
import { loadImage, loadWithCors } from '../webgl/load-image.ts';
import { type Picture, type Source, thumbnail } from './source.ts';
import { declarations, measure, type View } from './view.ts';

/** An SVG image cannot fetch anything, so these have to be inlined. */
const EXTERNAL_URL = /url\("(?!data:)(.*?)"\)/g;

const COPIED = /^(background-|border-.*(width|radius)|padding-|box-shadow|image-rendering)/;

/** The page's background is laid out on the root element, even when it is the body's. */
function owner({ element, isPage }: View): HTMLElement {
  return isPage ? document.documentElement : element;
}

/** The box that layers with this attachment are laid out on: its size, and how far they run on below and beside it. */
function sheetSize(view: View, attachment: string): number[] {
  const { outerWidth, outerHeight } = view.isPage ? measure(owner(view)) : view;
  const { scrollWidth, scrollHeight, clientWidth, clientHeight } = owner(view);
  const viewport = document.scrollingElement as Element;
  if (attachment === 'fixed') return [viewport.clientWidth, viewport.clientHeight];
  if (view.isPage) {
    // The run-on is drawn as a border, whose width the browser rounds down.
    const below = Math.max(viewport.scrollHeight - outerHeight, 0) + 1;
    return [view.width, outerHeight, below, viewport.scrollWidth - view.width + 1];
  }
  if (attachment !== 'local') return [outerWidth, outerHeight];
  return [outerWidth + scrollWidth - clientWidth, outerHeight + scrollHeight - clientHeight];
}

/** The view's place in that box, which scrolling changes. */
function placeInSheet({ element, isPage, rect, left, top }: View, attachment: string): number[] {
  if (attachment === 'fixed') return [rect.x + left, rect.y + top];
  if (isPage) return [Math.max(scrollX, 0), scrollY];
  if (attachment !== 'local') return [left, top];
  return [left + element.scrollLeft, top + element.scrollTop];
}

function toDataUrl(url: string): Promise<string> {
  return loadWithCors(url, async () => {
    const response = await fetch(url);
    if (!response.ok) throw response;
    const reader = new FileReader();
    reader.readAsDataURL(await response.blob());
    await new Promise((resolve) => {
      reader.onloadend = resolve;
    });
    // A fragment picks one view of an SVG file.
    return reader.result + new URL(url).hash;
  });
}

export function backgroundSource(): Source {
  let inlined: Record<string, Promise<string>> = {};

  async function inline(css: string): Promise<string> {
    const urls = [...css.matchAll(EXTERNAL_URL)].map(([, url]) => url);
    inlined = Object.fromEntries(urls.map((url) => [url, inlined[url] ?? toDataUrl(url)]));
    const data = await Promise.all(urls.map((url) => inlined[url]));
    return css.replace(EXTERNAL_URL, () => `url("${data.shift()}")`);
  }

  return {
    key: (view) =>
      [
        declarations(view.style, COPIED),
        owner(view).scrollWidth,
        owner(view).scrollHeight,
        innerWidth,
        innerHeight,
      ].join(),
    async load(view): Promise<Picture> {
      const { style, scale, isPage } = view;
      const attachments = style.backgroundAttachment.split(', ');
      const sizes = style.backgroundSize.split(/, (?![^(]*\))/);
      const css = await inline(declarations(view.style, COPIED));

      // Layers that scroll differently go on separate sheets, bottom first, so that scrolling only has to move them.
      const kinds = [...new Set(attachments.toReversed())];
      const images = await Promise.all(
        kinds.map((kind, isAbove) => {
          const [width, height, below = 0, beside = 0] = sheetSize(view, kind);
          const box = document.createElement('div');
          const ownSizes = attachments.map((own, i) => (own === kind ? sizes[i % sizes.length] : '0 0'));
          box.style.cssText = [
            css,
            'box-sizing:border-box;border-style:solid;border-color:#0000;border-radius:0;background-attachment:scroll',
            `width:${width}px;height:${height}px;zoom:${scale};background-size:${ownSizes}`,
            (isPage || kind === 'fixed') && `box-sizing:content-box;padding:0;border-width:0 ${beside}px ${below}px 0`,
            isAbove && 'background-color:#0000',
          ].join(';');
          const size = `width="${Math.ceil((width + beside) * scale)}" height="${Math.ceil((height + below) * scale)}"`;
          const markup = new XMLSerializer().serializeToString(box);
          const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${markup}</foreignObject></svg>`;
          return loadImage(`data:image/svg+xml,${encodeURIComponent(svg)}`);
        }),
      );

      return {
        paint(context, current) {
          for (const [i, kind] of kinds.entries()) {
            const [x, y] = placeInSheet(current, kind);
            context.drawImage(images[i], -Math.round(x * scale), -Math.round(y * scale));
          }
        },
        isOpaque: thumbnail(images[0]).every((byte, i) => i % 4 < 3 || byte === 255),
        scrolls: isPage || `${kinds}` !== 'scroll',
      };
    },
  };
}
