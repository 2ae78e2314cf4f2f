import type { AreaOptions, Layout } from '../effects/area.ts';
import type { Uniforms } from '../effects/effect.ts';
import {
  extensionOf,
  type ReflectionOptions,
  reflectionEffect,
  waterlineOf,
} from '../effects/reflection/reflection.ts';
import type { RippleField } from '../effects/ripples/field.ts';
import type { RipplesOptions } from '../effects/ripples/ripples.ts';
import { resolveOptions } from '../runtime/options.ts';
import * as GL from './constants.ts';
import { effectPainter } from './effect-painter.ts';
import type { Painter } from './painter.ts';
import { ripplesPainter } from './ripples-painter.ts';

/** The drops that a click makes. */
export const REFLECTION_DROPS = { speed: 1, radius: 14, strength: 0.5 };

/** The horizon lies this far above the waterline, against the water's depth, so that rings are flat but never tiny. */
const HORIZON_RISE = 0.8;

/**
 * The mirror, with the rings of `field` over it while there are any. Rings keep their own time, so that clicks still
 * make them when the mirror holds still. `corners` gives the picture's round corners.
 */
export function reflectionPainter(
  field: RippleField,
  corners?: (layout: Layout) => Uniforms,
): Painter<ReflectionOptions> {
  const mirror = effectPainter(reflectionEffect, (_gpu, _options, layout) => corners?.(layout) ?? {});
  const rings = ripplesPainter(field);
  const ringOptions: RipplesOptions & AreaOptions = resolveOptions('reflection', rings.options, REFLECTION_DROPS);
  // The mask is all water, and is laid out below the waterline.
  const everywhere = new ImageData(new Uint8ClampedArray(4).fill(255), 1);
  let ringTime = 0;
  let lastElapsed = 0;
  return {
    ...mirror,
    load: () => rings.load?.({ ...ringOptions, mask: everywhere }) as Promise<void>,
    prepare(gpu, picture, options, layout) {
      const { output } = gpu;
      const drawMirror = mirror.prepare(gpu, picture, options, layout);
      const mirrored = gpu.target('mirrored', gpu.width, gpu.height, GL.RGBA8, GL.LINEAR, GL.MIRRORED_REPEAT);
      const drawRings = rings.prepare(
        gpu,
        mirrored,
        { ...ringOptions, highlights: options.highlights, mask: everywhere, horizon: 1 + HORIZON_RISE },
        { ...layout, photo: [0, 0, 1, Math.max(waterlineOf(options), 1e-3)], isOverlay: false },
      );
      return (time, delta, elapsed) => {
        const hasRings = field.isMoving(ringOptions);
        gpu.output = hasRings ? mirrored : output;
        drawMirror(time, delta, elapsed);
        gpu.output = output;
        if (hasRings) {
          ringTime += elapsed - lastElapsed;
          drawRings(ringTime, 0, 0);
        }
        lastElapsed = elapsed;
      };
    },
    isMoving: (options) => options.speed > 0 || field.isMoving(ringOptions),
    extension: extensionOf,
    refracts: true,
  };
}
