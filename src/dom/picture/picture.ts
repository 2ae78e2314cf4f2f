import type { Box, View } from '../view.ts';
import type { Photo } from './photo.ts';

/** An element's picture, as the browser would draw it. It holds the styles that it needs, which may later be hidden. */
export interface Picture {
  /**
   * Draws in device pixels, from the top-left corner of the view, and returns where the photo went. `standIn` takes
   * the place of that photo.
   */
  paint(context: CanvasRenderingContext2D, view: View, standIn?: Photo): Box | undefined;
  /** Scrolling moves the view across it. */
  scrolls?: boolean;
  /** It can change with no warning, as a canvas does. */
  isLive?(): boolean;
  /** How far it reaches above and below the element. */
  overhang?: number;
  /** Hides what it has drawn of the element's content. */
  hideContent?(): Animation[];
  /** Its own size, if it is not to be drawn at the view's. */
  size?: number[];
  /** How it is filtered when it is stretched. */
  filter?: number;
}

/** `shown` is the page's own copy of the image, if that can be read. */
export type PhotoLoader = (url: string, shown?: HTMLImageElement) => Promise<Photo>;

/** A way to get an element's picture. It may throw a `Mismatch` at either step. */
export interface Source {
  /** Changes whenever the picture has to be loaded again. */
  key(view: View): unknown[];
  /** Reads every style before it waits for anything. Undefined while the element has nothing to show. */
  load(view: View, loadPhoto: PhotoLoader): Promise<Picture | undefined>;
}
