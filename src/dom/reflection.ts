import type { Layout } from '../effects/area.ts';
import type { Uniforms } from '../effects/effect.ts';
import { type ReflectionOptions, waterlineOf } from '../effects/reflection/reflection.ts';
import { createRippleField } from '../effects/ripples/field.ts';
import { REFLECTION_DROPS, reflectionPainter } from '../webgl/reflection-painter.ts';
import { resolveLength, split } from './css.ts';
import { dropsFromPointers, isRunning, splasher } from './drops.ts';
import { attach, type EffectHandle, findElement, handleOf, type Target } from './mount.ts';
import { type PageOptions, Playback } from './playback.ts';
import { pointerArea, toUv, trackPointers } from './pointer.ts';
import { measure } from './view.ts';

/** The picture's round corners, which a canvas that runs on beneath the element cannot take from CSS. */
function cornersOf(element: HTMLElement, { width, height }: Layout): Uniforms {
  const view = measure(element);
  const radii = ['top-left', 'top-right', 'bottom-right', 'bottom-left'].map((corner) => {
    const [across, down = across] = split(view.style.getPropertyValue(`border-${corner}-radius`) || '0px', ' ');
    return [resolveLength(across, view.outerWidth), resolveLength(down, view.outerHeight)];
  });
  // CSS shrinks all the radii together until no two overlap.
  const [[ax, ay], [bx, by], [cx, cy], [dx, dy]] = radii;
  const shrink = Math.min(
    1,
    view.outerWidth / Math.max(ax + bx, cx + dx),
    view.outerHeight / Math.max(ay + dy, by + cy),
  );
  return {
    _CornerWidths: radii.map(([across]) => Math.max(across * shrink - view.left, 0) / width),
    _CornerHeights: radii.map(([, down]) => Math.max(down * shrink - view.top, 0) / height),
  };
}

/** Mirrors the picture in water, which lies inside it or runs on beneath the element. */
export function reflection(
  target: Target,
  options?: Partial<ReflectionOptions & PageOptions>,
): EffectHandle<ReflectionOptions> {
  const element = findElement(target, 'reflection');
  const field = createRippleField();
  const effect = new Playback(
    reflectionPainter(field, (layout) => cornersOf(element, layout)),
    options,
  );
  const splash = splasher(element, effect, field);

  function splashOnWater(x: number, y: number, radius: number, strength: number): void {
    if (!surface) return;
    const [u, v] = toUv(surface.view, x, y);
    if (u >= 0 && u <= 1 && v >= 0 && v < waterlineOf(effect.chosen)) splash(x, y, radius, strength);
  }

  const makeDrops = dropsFromPointers(
    splashOnWater,
    () => effect.chosen.interactive && isRunning(element, effect) && { ...REFLECTION_DROPS, hover: false },
  );
  // Water beneath the element is over whatever is there, which gets the events.
  effect.subscribe = (listen) => {
    const area = effect.chosen.pointerTarget ? pointerArea(element, effect) : element.ownerDocument.documentElement;
    trackPointers(listen, element, area, makeDrops);
  };
  const surface = attach(element, effect);
  return handleOf(effect, surface);
}
