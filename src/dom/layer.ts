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
  /^(display|float|order|grid-|padding-|transform|translate|rotate|scale|zoom|opacity|filter|mix-blend|clip|mask|visibility|z-index|back(ground|face)|border-|outline)/;
const ROUNDED = /^border-.*(width|radius)/;

const POSITIONED = { position: 'relative', inset: 'auto' };
const NO_BACKGROUND = { background: 'none' };

export function createLayer(first: View, canvas: HTMLCanvasElement, onChange: () => void): Layer {
  const { element, style, isReplaced, isPage } = first;
  const overrides: Animation[] = [];
  let parent: HTMLElement;
  let surroundings: string;
  let position: string;
  let hiding: Animation | undefined;
  let offsetLeft: number;
  let offsetTop: number;
  let transform: string;

  // Whatever restyles or moves the element is nearly always a change to the size, attributes or children of an ancestor.
  const sizes = new ResizeObserver(onChange);
  const mutations = new MutationObserver(onChange);
  canvas.ariaHidden = 'true';
  if (isReplaced) canvas.slot = element.slot;
  else if (!isPage) overrides.push(override(element, { isolation: 'isolate' }));

  const neighbours = (): NodeListOf<Element> => parent.querySelectorAll(':not(canvas)');

  /** Where the first few hundred things around the canvas are, and how they look. */
  function layout(): string {
    const nodes = [element, ...neighbours()].slice(0, 300);
    const looks = nodes.map((node) => {
      const { color, backgroundColor, border, borderRadius, filter } = getComputedStyle(node);
      return [node.getBoundingClientRect(), color, backgroundColor, border, borderRadius, filter];
    });
    return parent.offsetHeight + JSON.stringify(looks);
  }

  /** A way in that changed nothing may well do so once any of these is different. */
  const describeSurroundings = (): string =>
    [canvas.parentNode === parent, neighbours().length, parent.offsetWidth, parent.offsetHeight].join();

  /**
   * A canvas in the flow is painted, clipped and scrolled just as a static element is. But it may count as an item of a
   * grid, and selectors such as `:nth-child` can see it. So each way in is tried until one changes nothing.
   */
  function insert(view: View): void {
    for (let node: Element | null = element; node; node = node.parentElement) {
      sizes.observe(node);
      mutations.observe(node, { attributes: true, childList: true });
    }
    canvas.remove();
    const before = layout();
    const floating = isPage || (isReplaced && style.position === 'fixed') ? 'fixed' : 'absolute';
    const beside = isReplaced ? [element.nextSibling, element] : [];
    const [firstChild, secondChild] = parent.children;
    [...beside, ...beside, null, firstChild, secondChild, null].some((next, attempt) => {
      position = attempt < beside.length && style.position === 'static' ? 'static' : floating;
      parent.insertBefore(canvas, next);
      return fit(view) && layout() === before;
    });
    surroundings = describeSurroundings();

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

  /** False if the canvas cannot reach the element from where it is: a float may be in the way, or a column may end. */
  function fit(view: View): boolean {
    // A box that scrolls rounds the canvas itself, and would count the canvas's borders as something to scroll to.
    const hasBorders = isReplaced || (!isPage && !/auto|scroll/.test(style.overflow));
    const width = hasBorders ? view.outerWidth : view.width;
    const height = hasBorders ? view.outerHeight : view.height;
    canvas.style.cssText = [
      `all:revert;pointer-events:none;box-sizing:border-box;z-index:-99999;border:0 solid #0000;position:${position}`,
      `width:${width}px!important;height:${height}px!important`,
      position === 'fixed' && 'left:0;top:0',
      hasBorders && declarations(style, ROUNDED),
      isReplaced && declarations(style, MIRRORED),
    ].join(';');
    if (isPage) return true;

    // Margins move the canvas from where it would stand, so that it keeps moving with the page, and they leave it no size.
    let x = 0;
    let y = 0;
    function move(right: number, down: number): void {
      x += right;
      y += down;
      canvas.style.setProperty('margin', `${y}px ${-x - width}px ${-y - height}px ${x}px`, 'important');
    }
    // Offsets see through every transform, but they are rounded. The gap that is left on the screen gives the fraction.
    move(0, 0);
    const isInside = canvas.offsetParent === element;
    move(
      (isInside ? -element.clientLeft : element.offsetLeft) - canvas.offsetLeft,
      (isInside ? -element.clientTop : element.offsetTop) - canvas.offsetTop,
    );
    const gap = (axis: 'x' | 'y'): number =>
      element.getBoundingClientRect()[axis] - canvas.getBoundingClientRect()[axis];
    move(gap('x') + (hasBorders ? 0 : view.left), gap('y') + (hasBorders ? 0 : view.top));
    return position !== 'static' || Math.hypot(gap('x'), gap('y')) < 2;
  }

  return {
    track(view, isOpaque) {
      parent = (isReplaced ? element.parentNode : (element.shadowRoot ?? element)) as HTMLElement;
      if (surroundings !== describeSurroundings()) insert(view);
      fit(view);
      ({ offsetLeft, offsetTop } = element);
      transform = style.transform;
      // Some elements, such as form controls, do not draw their children.
      if (!canvas.offsetWidth) return;
      if (isReplaced) {
        // A video's controls and captions are part of it, so it goes on top.
        const { controls, textTracks } = element as HTMLVideoElement;
        const onTop = (controls || textTracks?.[0]) && {
          ...(style.position === 'static' && POSITIONED),
          zIndex: 1,
        };
        hiding = override(element, { objectPosition: '-1e5px', borderColor: '#0000', ...NO_BACKGROUND, ...onTop });
      } else if ((!isOpaque || style.display === 'inline') && style.backgroundClip !== 'text') {
        // An inline box paints its background over a canvas inside it.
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
