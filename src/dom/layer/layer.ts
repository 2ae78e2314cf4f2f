// A canvas in the page, in the place of an element's picture. Each placement is tried until one changes nothing else.
import { override } from '../css.ts';
import { Mismatch } from '../mismatch.ts';
import type { Picture } from '../picture/picture.ts';
import type { View } from '../view.ts';
import { isHidden, planCover } from './cover.ts';
import { fitCanvas, type Shift } from './fit.ts';
import { findOverlaps, type Overlap, pictureOf } from './overlaps.ts';
import { isPaintedBefore } from './paint-order.ts';
import { type Placement, placementsFor } from './placements.ts';

/** How the things around a place are laid out and look. Selectors that count children show within this many. */
function describeNeighbours({ parent, changes }: Placement, element: Element): string {
  const nodes = [...parent.querySelectorAll(':not(canvas[aria-hidden])')];
  const from = Math.max(nodes.indexOf(element) - 30, 0);
  // An element that is positioned takes hold of whatever is absolute inside it.
  const held = changes.flatMap(([changed, { position }]) =>
    position ? [...changed.querySelectorAll(':not(canvas[aria-hidden])')] : [],
  );
  const absolute = held.filter((node) => getComputedStyle(node).position === 'absolute');
  const looks = [element, ...absolute, nodes[0], nodes.at(-1), ...nodes.slice(from, from + 100)].map(
    (node = element) => {
      const { color, backgroundColor, border, borderRadius, filter, opacity } = getComputedStyle(node);
      return [node.getBoundingClientRect(), color, backgroundColor, border, borderRadius, filter, opacity];
    },
  );
  return JSON.stringify(looks);
}

export class Layer {
  /** The element's own picture is still there, under the canvas. */
  isOverlay = false;
  readonly #canvas: HTMLCanvasElement;
  #placement?: Placement;
  /** What the placement was checked against. */
  #surroundings?: string;
  #isOnTop = false;
  #shift: Shift = { x: 0, y: 0 };
  #restyling: Animation[] = [];
  #hiding: Animation[] = [];

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
    canvas.ariaHidden = 'true';
  }

  /** Changes when the flow moves the canvas. */
  get place(): string {
    return `${this.#canvas.offsetLeft} ${this.#canvas.offsetTop}`;
  }

  /** Takes on the element's shape and place, and hides its own picture if that would show. Throws if it cannot. */
  track(view: View, picture: Picture, isOpaque: boolean): void {
    const placement = this.#placement;
    const { parentNode } = this.#canvas;
    const isInPlace =
      parentNode === placement?.parent && (!placement.isBeside || parentNode === view.element.parentNode);
    if (isInPlace && this.#cover(view, picture, isOpaque)) return;
    if (placementsFor(view).some((candidate) => this.#try(candidate, view) && this.#cover(view, picture, isOpaque)))
      return;
    this.remove();
    throw new Mismatch(
      'a canvas would change the look of the page around it',
      'Give it a parent of its own and "position: relative", with no !important or see-through border on a translucent background',
    );
  }

  /** Has the next `track` start again, if what overlaps the element has changed. This looks at the whole page. */
  review(view: View): void {
    if (this.#placement && this.#surroundings !== this.#describe(view, this.#placement)) this.remove();
  }

  /** Stops hiding the element's picture, so that its styles can be read. */
  reveal(): void {
    for (const animation of this.#hiding.splice(0)) animation.cancel();
  }

  remove(): void {
    this.reveal();
    for (const animation of this.#restyling.splice(0)) animation.cancel();
    this.#placement = undefined;
    // This also takes the canvas back from a frame's document.
    document.adoptNode(this.#canvas);
  }

  #overlaps(view: View, { changes }: Placement): Overlap[] {
    return view.isPage
      ? []
      : findOverlaps(
          view,
          changes.map(([element]) => element),
          this.#canvas,
        );
  }

  #describe(view: View, placement: Placement, overlaps = this.#overlaps(view, placement)): string {
    const siblings = placement.parent.childElementCount - Number(this.#canvas.isConnected);
    return [overlaps.length, siblings, view.style.zIndex].join();
  }

  /** Puts the canvas in, and tells whether everything is still laid out, and painted in the order, that it was. */
  #try(placement: Placement, view: View): boolean {
    const canvas = this.#canvas;
    this.remove();
    const neighbours = describeNeighbours(placement, view.element);
    const overlaps = this.#overlaps(view, placement);
    const order = overlaps.map((pair) => isPaintedBefore(...pair));

    this.#placement = placement;
    this.#shift = { x: 0, y: 0 };
    this.#restyling = placement.changes.map((change) => override(...change));
    canvas.slot = placement.isBeside ? view.element.slot : '';
    placement.parent.insertBefore(canvas, placement.next ?? null);
    if (!fitCanvas(canvas, view, placement, this.#shift)) return false;

    const [picture, copy] = [pictureOf(view), { element: canvas }];
    this.#isOnTop = view.isPage || isPaintedBefore(picture, copy);
    this.#surroundings = this.#describe(view, placement, overlaps);
    return (
      overlaps.every(([ours, other], at) => order[at] === isPaintedBefore(ours.isPicture ? copy : ours, other)) &&
      neighbours === describeNeighbours(placement, view.element)
    );
  }

  #cover(view: View, picture: Picture, isOpaque: boolean): boolean {
    const placement = this.#placement as Placement;
    this.reveal();
    const plan = planCover(view, placement, this.#isOnTop, isOpaque);
    if (!plan || !fitCanvas(this.#canvas, view, placement, this.#shift, plan.takesBox)) return false;
    this.isOverlay = plan.isOverlay;
    this.#hiding = [override(view.element, plan.hidden), ...(picture.hideContent?.() ?? [])];
    return isHidden(view.style, plan.hidden);
  }
}
