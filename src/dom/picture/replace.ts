import { split } from '../css.ts';
import { photoLayerOf } from './background.ts';

export interface Replacement {
  /** Resolves when the browser can draw the new photo. */
  shown: Promise<unknown>;
  undo(): void;
}

/** Gives an image, or a background, another photo. The background's other layers stay. */
export function replacePhoto(element: HTMLElement, url: string): Replacement {
  if (element.localName === 'img') return replaceSource(element as HTMLImageElement, url);
  const { style } = element;
  const [own, priority] = [style.backgroundImage, style.getPropertyPriority('background-image')];
  const shownBefore = getComputedStyle(element).backgroundImage;
  const images = split(shownBefore, ',');
  images[photoLayerOf(images)] = `url("${CSS.escape(url)}")`;
  style.setProperty('background-image', images.join(), priority);
  if (getComputedStyle(element).backgroundImage === shownBefore)
    style.setProperty('background-image', images.join(), 'important');
  // A CSS transition would fade the change in.
  for (const animation of element.getAnimations()) {
    if ((animation as CSSTransition).transitionProperty === 'background-image') animation.cancel();
  }
  const copy = Object.assign(new Image(), { src: url });
  return { shown: decoded(copy), undo: () => style.setProperty('background-image', own, priority) };
}

/** `srcset` and a `<picture>`'s sources would win over `src`. */
function replaceSource(image: HTMLImageElement, url: string): Replacement {
  const sources = image.parentElement?.localName === 'picture' ? image.parentElement.querySelectorAll('source') : [];
  const attributes = [...[...sources, image].map((owner) => [owner, 'srcset'] as const), [image, 'src'] as const];
  const before = attributes.map(([owner, name]) => owner.getAttribute(name));
  for (const owner of [...sources, image]) owner.removeAttribute('srcset');
  image.src = url;
  return {
    shown: decoded(image),
    undo() {
      for (const [at, [owner, name]] of attributes.entries()) {
        if (before[at] !== null) owner.setAttribute(name, before[at]);
      }
    },
  };
}

/** Decoding is given up when the source changes again, and waits while a lazy image or a tab is hidden. */
function decoded(image: HTMLImageElement): Promise<unknown> {
  const patience = new Promise((resolve) => setTimeout(resolve, 5000));
  return Promise.race([image.decode().catch(() => {}), patience]);
}
