import type { View } from '../view.ts';
import { loadPhoto, type Photo } from './photo.ts';
import type { PhotoLoader, Picture, Source } from './picture.ts';
import { checkSupport } from './support.ts';

const hasSource = (element: Element): boolean => element.matches('[src], [srcset], picture > img, video');

/** Keeps an element's picture up to date. */
export class PictureLoader {
  /** Absent until one has loaded, and after a failure. */
  picture?: Picture;
  /** Why the last load failed, if it did. */
  error?: unknown;
  /** A load has not come back yet, so `picture` is out of date. */
  isLoading = false;
  /** The latest load. */
  pending?: Promise<void>;
  readonly #onSettled: () => void;
  #source?: Source;
  #key?: string;
  #photos = new Map<string, Promise<Photo>>();
  #started = 0;
  #settled = 0;

  constructor(onSettled: () => void) {
    this.#onSettled = onSettled;
  }

  /** Starts a load, if anything that the picture depends on has changed. */
  refresh(view: View, source: Source): void {
    let key: string;
    let load = (): Promise<Picture | undefined> => source.load(view, this.#photoLoader());
    try {
      checkSupport(view);
      key = [source.key(view), view.width, view.height, view.scale].join();
    } catch (error) {
      key = `${error}`;
      load = () => Promise.reject(error);
    }
    if (key === this.#key && source === this.#source) return;
    this.#key = key;
    this.#source = source;
    this.isLoading = true;
    const order = ++this.#started;
    this.pending = load().then(
      // A video that is seeking, or an image that is changing, keeps the picture that it had.
      (picture) => this.#settle(order, picture ?? (hasSource(view.element) ? this.picture : undefined)),
      (error) => this.#settle(order, undefined, error),
    );
  }

  /** An animated background starts a load in every frame, so any is shown that is newer than the last. */
  #settle(order: number, picture?: Picture, error?: unknown): void {
    if (order < this.#settled) return;
    this.#settled = order;
    this.isLoading = order < this.#started;
    this.picture = picture;
    this.error = error;
    this.#onSettled();
  }

  /** Files are kept from one load to the next, for as long as they are used. */
  #photoLoader(): PhotoLoader {
    const previous = this.#photos;
    const photos = new Map<string, Promise<Photo>>();
    this.#photos = photos;
    return (url, shown) => {
      const photo = photos.get(url) ?? previous.get(url) ?? loadPhoto(url, shown);
      photos.set(url, photo);
      return photo;
    };
  }
}
