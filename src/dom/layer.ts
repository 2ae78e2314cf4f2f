// Lays a canvas exactly over an element's picture. The page's own styles are overridden only through Web Animations,
// which leave no trace in the HTML.
import { declarations, type View } from './view.ts';

export interface Layer {
  /** Takes on the element's shape and place, and hides its own picture if that would show through. */
  track(view: View, isOpaque?: boolean): void;
  /** Stops hiding the element's picture, so that its styles can be read. */
  reveal(): void;
  /** A check that is cheap enough for every frame. */
  hasMoved(): boolean;
  remove(): void;
}

/** What applies to a replaced element's content, and so must apply to a sibling that stands in for it. */
const MIRRORED =
  /^(display|order|grid-|padding-|transform|translate|rotate|scale|opacity|filter|mix-blend|clip-path|mask|visibility|z-index|background-|border-)/;
const ROUNDED = /^border-.*(width|radius)/;

const POSITIONED = { position: 'relative', inset: 'auto' };
const NO_BACKGROUND = { background: 'none' };

export function createLayer(first: View, canvas: HTMLCanvasElement, onChange: () => void): Layer {
  const { element, style, isReplaced, isPage } = first;
  const parent = (isReplaced ? element.parentNode : element) as HTMLElement;
  const overrides: Animation[] = [];
  let position: string;
  let hiding: Animation | undefined;
  let offsetLeft: number;
  let offsetTop: number;
  let transform: string;

  // Whatever restyles or moves the element is nearly always a change to the size, attributes or children of an ancestor.
  const sizes = new ResizeObserver(onChange);
  const mutations = new MutationObserver(onChange);
  for (let node: Element | null = element; node; node = node.parentElement) {
    sizes.observe(node);
    mutations.observe(node, { attributes: true, childList: true });
  }
  canvas.ariaHidden = 'true';
  if (!isReplaced && !isPage) overrides.push(override(element, { isolation: 'isolate' }));

  /** Where the first few hundred things around the canvas are, and their colours. */
  function layout(): string {
    const nodes = [...parent.querySelectorAll(':not(canvas)')].slice(0, 300);
    return (
      parent.offsetHeight +
      JSON.stringify([element, ...nodes].map((node) => [node.getBoundingClientRect(), getComputedStyle(node).color]))
    );
  }

  /**
   * A canvas in the flow is painted, clipped and scrolled just as a static element is. But it may count as an item of a
   * grid, and selectors such as `:last-child` can see it. So each way in is tried until one changes nothing.
   */
  function insert(view: View): void {
    const before = layout();
    const floating = isPage || (isReplaced && style.position === 'fixed') ? 'fixed' : 'absolute';
    for (const way of isReplaced ? (['after', 'after', 'before'] as const) : (['append', 'prepend'] as const)) {
      position = isReplaced && !position && style.position === 'static' ? 'static' : floating;
      element[way](canvas);
      fit(view);
      if (layout() === before) break;
    }

    // An ancestor clips and scrolls an absolute canvas only if it is positioned.
    for (
      let node = canvas.parentElement;
      position === 'absolute' && node && node !== canvas.offsetParent;
      node = node.parentElement
    ) {
      if (getComputedStyle(node).overflow === 'visible') continue;
      overrides.push(override(node, POSITIONED));
      if (layout() !== before) overrides.pop()?.cancel();
      break;
    }
  }

  function fit(view: View): void {
    // A box that clips rounds the canvas itself, and would count the canvas's borders as something to scroll to.
    const hasBorders = isReplaced || (!isPage && style.overflow === 'visible');
    const width = hasBorders ? view.outerWidth : view.width;
    const height = hasBorders ? view.outerHeight : view.height;
    canvas.style.cssText = [
      `all:revert;pointer-events:none;box-sizing:border-box;z-index:-99999;border:0 solid #0000;position:${position}`,
      `width:${width}px!important;height:${height}px!important`,
      position === 'fixed' && 'left:0;top:0',
      hasBorders && declarations(style, ROUNDED),
      isReplaced && declarations(style, MIRRORED),
    ].join(';');
    if (isPage) return;

    // Margins move the canvas from where it would stand, so that it keeps moving with the page, and they leave it no size.
    let x = 0;
    let y = 0;
    function move(right: number, down: number): void {
      x += right;
      y += down;
      canvas.style.margin = `${y}px ${-x - width}px ${-y - height}px ${x}px`;
    }
    // Offsets see through every transform, but they are rounded. The gap that is left on the screen gives the fraction.
    move(0, 0);
    const isInside = canvas.offsetParent === element;
    move(
      (isInside ? 0 : element.offsetLeft) - canvas.offsetLeft,
      (isInside ? 0 : element.offsetTop) - canvas.offsetTop,
    );
    const from = canvas.getBoundingClientRect();
    const to = element.getBoundingClientRect();
    move(to.x - from.x + (hasBorders ? 0 : view.left), to.y - from.y + (hasBorders ? 0 : view.top));
  }

  return {
    track(view, isOpaque) {
      if (canvas.parentNode !== parent) insert(view);
      fit(view);
      ({ offsetLeft, offsetTop } = element);
      transform = style.transform;
      if (isReplaced) {
        // A video's controls are part of it, so it goes on top.
        const onTop = (element as HTMLVideoElement).controls && {
          ...(style.position === 'static' && POSITIONED),
          zIndex: 1,
        };
        hiding = override(element, { objectPosition: '-1e5px', borderColor: '#0000', ...NO_BACKGROUND, ...onTop });
      } else if (!isOpaque && style.backgroundClip !== 'text') {
        hiding = override(element, NO_BACKGROUND);
      }
    },
    reveal: () => hiding?.cancel(),
    hasMoved: () =>
      offsetLeft !== element.offsetLeft || offsetTop !== element.offsetTop || transform !== style.transform,
    remove() {
      sizes.disconnect();
      mutations.disconnect();
      canvas.remove();
      for (const animation of [hiding, ...overrides]) animation?.cancel();
    },
  };
}

function override(element: Element, styles: Keyframe): Animation {
  const animation = element.animate([styles, styles], { fill: 'both' });
  animation.persist();
  return animation;
}
