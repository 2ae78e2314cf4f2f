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
  /^(padding-|transform|translate|rotate|scale|opacity|filter|mix-blend|clip-path|mask|visibility|z-index)/;
const ROUNDED = /^border-.*(width|radius)/;

const POSITIONED = { position: 'relative', inset: 'auto' };
const NO_BACKGROUND = { background: 'none' };

/** Far above the page, where nothing is seen and nothing brings out a scroll bar. */
const AWAY = -1e5;

export function createLayer(first: View, canvas: HTMLCanvasElement, onChange: () => void): Layer {
  const { element, style, isReplaced, isPage, rect } = first;
  const parent = (isReplaced ? element.parentNode : element) as HTMLElement;
  const overrides: Animation[] = [];
  let hiding: Animation | undefined;
  let offsetLeft: number;
  let offsetTop: number;
  let transform: string;

  /** Where the first few hundred things around the canvas are. */
  function layout(): string {
    const nodes = [...parent.querySelectorAll(':not(canvas)')].slice(0, 300);
    return JSON.stringify(nodes.map((node) => node.getBoundingClientRect()));
  }

  // Selectors such as `:last-child` can see the canvas, so if one way in moves anything, the other is taken.
  const before = layout();
  const insert = (): void => element[isReplaced ? 'after' : 'append'](canvas);
  canvas.ariaHidden = 'true';
  canvas.style.cssText = 'position:fixed';
  insert();
  if (layout() !== before) element[isReplaced ? 'before' : 'prepend'](canvas);

  // Whatever restyles or moves the element is nearly always a change to the size, attributes or children of an ancestor.
  const sizes = new ResizeObserver(onChange);
  const mutations = new MutationObserver(onChange);
  let isContained = isPage;
  for (let node: Element | null = element; node; node = node.parentElement) {
    sizes.observe(node);
    mutations.observe(node, { attributes: true, childList: true });

    // An ancestor clips and scrolls the canvas only if it is positioned.
    const { position, overflow } = getComputedStyle(node);
    if (isContained || !node.contains(canvas)) continue;
    isContained = position !== 'static' || node === document.body;
    if (isContained || overflow === 'visible') continue;
    overrides.push(override(node, POSITIONED));
    if (layout() !== before) overrides.pop()?.cancel();
    isContained = true;
  }

  if (isReplaced && style.position === 'static') {
    // The canvas is positioned and the element is not, so the canvas would cover things that the element lies under.
    let isLater = false;
    for (const sibling of parent.children) {
      const { position, zIndex } = getComputedStyle(sibling);
      const { left, top, right, bottom } = sibling.getBoundingClientRect();
      const overlaps = Math.min(right - rect.left, rect.right - left, bottom - rect.top, rect.bottom - top) > 1;
      if (overlaps && (isLater || position !== 'static') && zIndex === 'auto' && sibling !== canvas) {
        overrides.push(override(sibling, { ...(position === 'static' && POSITIONED), zIndex: 1 }));
      }
      isLater ||= sibling === element;
    }
  }
  if (!isReplaced && !isPage) overrides.push(override(element, { isolation: 'isolate' }));

  /** Margins move the canvas from where it would stand in the flow, so that it keeps moving with the page. */
  function place(shiftX: number, shiftY: number): void {
    let x = 0;
    let y = 0;
    function move(right: number, down: number): void {
      x += right;
      y += down;
      canvas.style.margin = `${y}px ${-x}px ${-y}px ${x}px`;
    }
    // Offsets see through every transform, but they are rounded. The gap that is left on the screen gives the fraction.
    move(0, AWAY);
    const isInside = canvas.offsetParent === element;
    move(
      (isInside ? 0 : element.offsetLeft) - canvas.offsetLeft,
      (isInside ? 0 : element.offsetTop) - canvas.offsetTop,
    );
    const from = canvas.getBoundingClientRect();
    const to = element.getBoundingClientRect();
    move(to.x - from.x + shiftX, to.y - from.y + shiftY);
  }

  return {
    track({ left, top, width, height, outerWidth, outerHeight }, isOpaque) {
      if (canvas.parentNode !== parent) insert();
      // A box that clips rounds the canvas itself, and would count the canvas's borders as something to scroll to.
      const hasBorders = isReplaced || (!isPage && style.overflow === 'visible');
      // A video's controls are part of it, so it goes on top, and the canvas takes over its background.
      const { controls } = element as HTMLVideoElement;
      canvas.style.cssText = [
        'all:revert;pointer-events:none;box-sizing:border-box;z-index:-1;border:0 solid #0000',
        isPage || (isReplaced && style.position === 'fixed') ? 'position:fixed;left:0;top:0' : 'position:absolute',
        `width:${hasBorders ? outerWidth : width}px;height:${hasBorders ? outerHeight : height}px`,
        hasBorders && declarations(style, ROUNDED),
        isReplaced && declarations(style, MIRRORED),
        controls && declarations(style, /^background-/),
      ].join(';');
      if (!isPage) place(hasBorders ? 0 : left, hasBorders ? 0 : top);

      ({ offsetLeft, offsetTop } = element);
      transform = style.transform;
      if (isReplaced) {
        const onTop = controls && { ...(style.position === 'static' && POSITIONED), zIndex: 1, ...NO_BACKGROUND };
        hiding = override(element, { objectPosition: `${AWAY}px`, ...onTop });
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
