// Lays a canvas exactly over an element's picture. The page's own styles are overridden only through Web Animations,
// which leave no trace in the HTML.
import type { View } from './view.ts';

export interface Layer {
  /** Takes on the element's shape and place, and hides its own picture if that would show through. */
  follow(view: View, isOpaque?: boolean): void;
  /** Stops hiding the element's picture, so that its styles can be read. */
  reveal(): void;
  /** A check that is cheap enough for every frame. */
  hasMoved(): boolean;
  remove(): void;
}

/** What applies to a replaced element's content, and so must apply to a sibling that stands in for it. */
const MIRRORED =
  /^(padding-|transform|translate|rotate|scale|offset-|backface|opacity|filter|mix-blend|clip-path|mask|visibility|z-index|zoom)/;
const ROUNDED = /^border-.*(width|radius)/;

const PROBE = -16;

export function createLayer(first: View, canvas: HTMLCanvasElement, onChange: () => void): Layer {
  const { element, style, isReplaced, isPage } = first;
  const parent = (isReplaced ? element.parentNode : element) as HTMLElement;
  const overrides: Animation[] = [];
  let hiding: Animation | undefined;
  let offsetLeft: number;
  let offsetTop: number;
  let transform: string;

  /** Selectors such as `:last-child` can see the canvas, so each way in is tried until one moves nothing. */
  function insert(): void {
    const before = layoutOf(parent);
    const ways = [() => parent.append(canvas), () => parent.prepend(canvas)];
    if (isReplaced)
      ways.unshift(
        () => element.after(canvas),
        () => element.before(canvas),
      );
    canvas.style.cssText = 'position:fixed!important';
    for (const way of ways) {
      way();
      if (layoutOf(parent, canvas) === before) break;
    }

    // An ancestor clips and scrolls the canvas only if it is positioned.
    for (const ancestor of ancestors(canvas)) {
      const { position, overflow } = getComputedStyle(ancestor);
      if (position !== 'static' || ancestor === document.body) break;
      if (overflow === 'visible') continue;
      const inside = layoutOf(ancestor, canvas);
      const positioning = override(ancestor, POSITIONED);
      if (layoutOf(ancestor, canvas) === inside) overrides.push(positioning);
      else positioning.cancel();
      break;
    }
  }

  /** The canvas is positioned. Where the element is not, the canvas would cover things that the element lies under. */
  function liftOverlaps({ rect }: View): void {
    let isLater = false;
    for (const sibling of parent.children) {
      const { position, zIndex } = getComputedStyle(sibling);
      const { left, top, right, bottom } = sibling.getBoundingClientRect();
      const overlaps = Math.min(right - rect.left, rect.right - left, bottom - rect.top, rect.bottom - top) > 1;
      const isAbove = position === 'static' ? isLater : true;
      if (overlaps && isAbove && zIndex === 'auto' && sibling !== canvas && sibling !== element) {
        overrides.push(override(sibling, { ...(position === 'static' && POSITIONED), zIndex: 1 }));
      }
      isLater ||= sibling === element;
    }
  }

  /** Margins move the canvas from where it would stand in the flow, so that it keeps moving with the page. */
  function place({ left, top, width, height, outerWidth, outerHeight }: View, hasBorders: boolean): void {
    function moveTo(x: number, y: number): number[] {
      canvas.style.margin = `${y}px ${-x}px ${-y}px ${x}px`;
      const from = canvas.getBoundingClientRect();
      const to = element.getBoundingClientRect();
      return [(to.left + to.right - from.left - from.right) / 2, (to.top + to.bottom - from.top - from.bottom) / 2];
    }
    // It starts far above the page, where it cannot bring out a scroll bar.
    moveTo(0, -1e5);
    const isInside = canvas.offsetParent === element;
    const x = (isInside ? 0 : element.offsetLeft) - canvas.offsetLeft;
    const y = (isInside ? 0 : element.offsetTop) - canvas.offsetTop - 1e5;

    // Ancestors may be turned and scaled. Two nudges show how, and the gap between the centres gives the rest.
    const [gapX, gapY] = moveTo(x, y);
    const [a, b] = moveTo(x + PROBE, y);
    const [c, d] = moveTo(x, y + PROBE);
    const shift = new DOMMatrix([gapX - a, gapY - b, gapX - c, gapY - d, 0, 0])
      .inverse()
      .transformPoint({ x: gapX, y: gapY });
    moveTo(
      x + (shift.x * PROBE || 0) + (hasBorders ? 0 : left + (width - outerWidth) / 2),
      y + (shift.y * PROBE || 0) + (hasBorders ? 0 : top + (height - outerHeight) / 2),
    );
  }

  insert();
  if (isReplaced && style.position === 'static') liftOverlaps(first);
  if (!isReplaced && !isPage) overrides.push(override(element, { isolation: 'isolate' }));

  // Whatever restyles or moves the element is nearly always a change to the size, attributes or children of an ancestor.
  const sizes = new ResizeObserver(onChange);
  const mutations = new MutationObserver(onChange);
  for (const node of [element, ...ancestors(element)]) {
    sizes.observe(node);
    mutations.observe(node, { attributes: true, childList: true });
  }

  return {
    follow(view, isOpaque) {
      if (canvas.parentNode !== parent) insert();
      // A box that clips rounds the canvas itself, and would count the canvas's borders as something to scroll to.
      const hasBorders = isReplaced || (!isPage && style.overflow === 'visible');
      // A video's controls are part of it, so it goes on top, and the canvas takes over its background.
      const hasControls = (element as HTMLVideoElement).controls;
      const isCopied = (name: string): boolean =>
        (hasBorders && ROUNDED.test(name)) ||
        (isReplaced && MIRRORED.test(name)) ||
        (hasControls && name.startsWith('background-'));
      canvas.style.cssText = `all:initial;display:block;pointer-events:none;box-sizing:border-box;z-index:-1;
        visibility:inherit;border:0 solid #0000;position:${isPage || (isReplaced && style.position === 'fixed') ? 'fixed' : 'absolute'};
        width:${hasBorders ? view.outerWidth : view.width}px;height:${hasBorders ? view.outerHeight : view.height}px;
        ${isPage ? 'left:0;top:0' : ''}`;
      for (const name of style) if (isCopied(name)) canvas.style.setProperty(name, style.getPropertyValue(name));
      if (!isPage) place(view, hasBorders);

      ({ offsetLeft, offsetTop } = element);
      transform = style.transform;
      if (isReplaced) {
        const onTop = { ...(style.position === 'static' && POSITIONED), zIndex: (Number(style.zIndex) || 0) + 1 };
        hiding = override(element, {
          objectPosition: '-1e5px -1e5px',
          ...(hasControls && { ...onTop, ...NO_BACKGROUND }),
        });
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

const POSITIONED = { position: 'relative', inset: 'auto' };
const NO_BACKGROUND = { backgroundImage: 'none', backgroundColor: '#0000' };

function override(element: Element, styles: Keyframe): Animation {
  const animation = element.animate([styles, styles], { fill: 'both' });
  animation.persist();
  return animation;
}

function ancestors(node: Node): HTMLElement[] {
  const parent = node.parentElement ?? ((node.parentNode as ShadowRoot | null)?.host as HTMLElement | undefined);
  return parent ? [parent, ...ancestors(parent)] : [];
}

/** Where the first few hundred things inside `parent` are. */
function layoutOf(parent: ParentNode, except?: Element): string {
  const inside = [...parent.querySelectorAll('*')].filter((node) => node !== except).slice(0, 300);
  return JSON.stringify(inside.map((node) => node.getBoundingClientRect()));
}
