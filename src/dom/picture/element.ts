// Chooses what an element's picture is: its content, its background, or its letters.
import { createContext } from '../../webgl/device.ts';
import { hasBackground, type Override, override, px } from '../css.ts';
import { isGecko } from '../engine.ts';
import { Mismatch } from '../mismatch.ts';
import type { View } from '../view.ts';
import { backgroundKey, loadBackground } from './background.ts';
import { CAPTURE, drawRuns, holdColors, isSelected, matchesLayout, plainRuns, type Run } from './letters.ts';
import { mediaSource } from './media.ts';
import type { Picture, Source } from './picture.ts';

const isClippedToText = ({ style }: View): boolean => style.backgroundClip.includes('text');

/** It has no background to show, but it has letters. */
function isOnlyText({ element, style, isPage }: View): boolean {
  return !isPage && !hasBackground(style) && /\S/.test(element.textContent ?? '');
}

function checkedRuns(view: View): Run[] {
  const runs = plainRuns(view);
  const ruler = createContext(1, 1, view.element.ownerDocument);
  const isWithin = ({ words }: Run): boolean =>
    words.every(({ x, y, width }) => x > -1 && x + width < view.width + 1 && y < view.height);
  if (!runs.every((run) => isWithin(run) && matchesLayout(ruler, run))) {
    throw new Mismatch('its text overflows, or uses font features that a canvas lacks', CAPTURE);
  }
  return runs;
}

/** Firefox does not cut each layer by its own clip. */
function checkClips(view: View): void {
  const isMixed = isClippedToText(view) && view.style.backgroundClip.includes('box');
  if (isMixed && isGecko()) {
    throw new Mismatch('only some layers of its background are clipped to its text', 'Put the others on its parent');
  }
}

function bareText(view: View): Picture {
  const elements = [view.element, ...view.element.querySelectorAll(':not(canvas)')];
  for (const element of elements) {
    const style = getComputedStyle(element);
    // Only `color` can be overridden in every engine.
    if (
      hasBackground(style) ||
      style.webkitTextFillColor !== style.color ||
      element.matches('img,svg,video,input,button')
    ) {
      throw new Mismatch('it has no background, and holds more than plain letters', CAPTURE);
    }
  }
  const runs = isSelected(view.element) ? [] : checkedRuns(view);
  return {
    paint: (context, { scale }) => void drawRuns(context, runs, scale),
    overhang: Math.ceil(px(view.style.fontSize) * 0.4),
    hideContent() {
      const held = holdColors(elements, ['color', 'borderColor', 'outlineColor']);
      const hidden = elements.map((element): Override => [element, { color: 'transparent' }]);
      return runs.length > 0 ? [...held, ...hidden].map((each) => override(...each)) : [];
    },
  };
}

/** With `bendsText`, an element that has only letters to show has those as its picture. */
function elementSource(bendsText: boolean): Source {
  const isText = (view: View): boolean => bendsText && isOnlyText(view);
  return {
    key(view) {
      if (view.isReplaced) return mediaSource.key(view);
      const hasLetters = isClippedToText(view) || isText(view);
      const letters = hasLetters && [
        view.element.ownerDocument.fonts.status,
        isSelected(view.element),
        JSON.stringify(plainRuns(view)),
      ];
      return [backgroundKey(view), letters];
    },
    async load(view, loadPhoto) {
      if (view.isReplaced) return mediaSource.load(view, loadPhoto);
      if (isText(view)) return bareText(view);
      checkClips(view);
      const runs = isClippedToText(view) ? checkedRuns(view) : [];
      return loadBackground(view, loadPhoto, (context) => drawRuns(context, runs, view.scale, 'black'));
    },
  };
}

export const BACKDROP_SOURCE = /* @__PURE__ */ elementSource(false);
export const BENDING_SOURCE = /* @__PURE__ */ elementSource(true);
