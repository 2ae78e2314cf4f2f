import type { Mark } from '../dom/layer/paint-order.ts';
import type { PhotoLoader } from '../dom/picture/picture.ts';
import type { Box, View } from '../dom/view.ts';

/** Draws in device pixels from the picture's corner. */
export type Draw = (context: CanvasRenderingContext2D) => void;

/** One thing that an element's content paints. */
export interface Piece extends Mark {
  /** On the screen. Absent for a pseudo-element in the flow, which cannot be measured and overlaps nothing. */
  rect?: DOMRect;
  /** Absent if the piece has to be left to the browser. */
  copy?: Copy;
}

/** How to draw a piece ourselves. */
export interface Copy {
  /** Changes whenever the drawing would. */
  key: unknown;
  /** Reads every style before it waits for anything. */
  load(loadPhoto: PhotoLoader): Promise<Draw | undefined>;
  /** Styles that stop the browser from drawing it, and leave it to be selected, clicked and read out. */
  hidden: Record<string, string>;
}

/** A rectangle on the screen, in CSS pixels from the picture's corner. */
export function toBox({ rect, outerWidth, outerHeight, left, top }: View, { x, y, width, height }: DOMRect): Box {
  const [scaleX, scaleY] = [outerWidth / rect.width, outerHeight / rect.height];
  // Scrolling moves both rectangles, and must not change the answer by a rounding error.
  const box = [(x - rect.x) * scaleX - left, (y - rect.y) * scaleY - top, width * scaleX, height * scaleY];
  return box.map((length) => Math.round(length * 64) / 64);
}
