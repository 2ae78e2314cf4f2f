import type { Size } from '../../src/stage/job.ts';
import { h } from '../ui/dom.ts';
import { closeMedia, openImage } from '../work/media.ts';
import type { Piece } from '../work/piece.ts';
import type { EffectWork, Stroke } from '../work/schema.ts';
import { paintMask, paintStroke } from './mask.ts';
import { type PageSetup, takesArea } from './page-setup.ts';

export type Tool = 'touch' | 'paint' | 'erase';

const HORIZON_STEP = 0.01;

const rounded = (share: number): number => Math.round(1000 * share) / 1000;

/** Where a pointer is in an element, as a uv. */
export function uvIn(element: Element, { clientX, clientY }: PointerEvent): [u: number, v: number] {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [rounded((clientX - left) / width), rounded(1 - (clientY - top) / height)];
}

/** What lies over the photo to say where its water is: a brush for the mask, and the horizon's line. */
export class AreaTools {
  tool: Tool = 'touch';
  /** A share of the photo's longer side. */
  radius = 0.05;
  readonly #piece: Piece<EffectWork>;
  readonly #canvas = h('canvas', 'mask');
  readonly #cursor = h('div', 'brush');
  readonly #line = h('div', { className: 'horizon', role: 'slider', ariaLabel: 'Horizon line', tabIndex: 0 });
  readonly element = h('div', 'area-tools', this.#canvas, this.#cursor, this.#line);
  #size: Size = [1, 1];
  #mask: unknown;
  #stroke: Stroke | undefined;

  constructor(piece: Piece<EffectWork>) {
    this.#piece = piece;
    Object.assign(this.#line, { ariaValueMin: '0', ariaValueMax: '1', ariaOrientation: 'vertical' });
    this.#canvas.onpointerdown = (event) => this.#begin(event);
    this.#canvas.onpointermove = (event) => this.#extend(event);
    this.#canvas.onlostpointercapture = () => this.#finish();
    // Otherwise the browser picks up the image that lies beneath, and the drag is lost.
    this.element.onmousedown = (event) => event.preventDefault();
    this.#line.onpointerdown = ({ pointerId }) => {
      this.#line.setPointerCapture(pointerId);
      this.#line.focus({ preventScroll: true });
    };
    this.#line.onpointermove = (event) => {
      if (this.#line.hasPointerCapture(event.pointerId)) this.#setHorizon(uvIn(this.element, event)[1]);
    };
    this.#line.onkeydown = (event) => {
      const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
      if (!sign) return;
      event.preventDefault();
      this.#setHorizon(rounded((piece.work.horizon ?? 0) + sign * HORIZON_STEP));
    };
  }

  async show({ size, calls }: PageSetup): Promise<void> {
    const { horizon, layers } = this.#piece.work;
    this.element.hidden = !layers.some(takesArea);
    this.element.dataset.tool = this.tool;
    this.#line.hidden = horizon === undefined;
    this.#line.ariaValueNow = String(horizon);
    this.#line.style.bottom = `${100 * Math.min(1, horizon ?? 0)}%`;
    this.#cursor.style.width = `${(200 * this.radius * Math.max(...size)) / size[0]}%`;

    const mask = calls.find(({ options }) => options.mask)?.options.mask as File | undefined;
    if (this.#stroke || (mask === this.#mask && size.join() === this.#size.join())) return;
    [this.#mask, this.#size] = [mask, size];
    const image = mask && (await openImage(mask));
    this.#replace(paintMask([], size, image));
    if (image) closeMedia(image);
  }

  get #brush(): CanvasRenderingContext2D {
    return this.#canvas.getContext('2d') as CanvasRenderingContext2D;
  }

  #replace(painted: HTMLCanvasElement): void {
    Object.assign(this.#canvas, { width: painted.width, height: painted.height });
    this.#brush.drawImage(painted, 0, 0);
  }

  #setHorizon(v: number): void {
    this.#piece.edit({ horizon: Math.min(1, Math.max(0, v)) }, 'horizon');
  }

  #begin(event: PointerEvent): void {
    if (this.#stroke || event.button !== 0) return;
    this.#canvas.setPointerCapture(event.pointerId);
    this.#stroke = { erases: this.tool === 'erase', radius: this.radius, points: [] };
    if (!this.#piece.work.mask) this.#replace(paintMask([this.#stroke], this.#size));
    this.#extend(event);
  }

  #extend(event: PointerEvent): void {
    const [u, v] = uvIn(this.element, event);
    Object.assign(this.#cursor.style, { left: `${100 * u}%`, top: `${100 * (1 - v)}%` });
    if (!this.#stroke || !event.isPrimary) return;
    this.#stroke.points.push([u, v]);
    paintStroke(this.#brush, { ...this.#stroke, points: this.#stroke.points.slice(-2) });
  }

  #finish(): void {
    const [stroke, { mask }] = [this.#stroke, this.#piece.work];
    this.#stroke = undefined;
    if (stroke) this.#piece.edit({ mask: { ...mask, strokes: [...(mask?.strokes ?? []), stroke] } });
  }
}
