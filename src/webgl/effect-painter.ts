import { AREA_OPTIONS, type AreaOptions, perspectiveOf } from '../effects/area.ts';
import { type Effect, extent } from '../effects/effect.ts';
import { type LitOptions, litEffect } from '../effects/lit/lit.ts';
import type { DrawPass } from '../format/shader.ts';
import { toRgba } from '../runtime/color.ts';
import type { OptionSpecs } from '../runtime/options.ts';
import { createTimeUniforms, writeTimeUniforms } from '../runtime/time.ts';
import { toDrawable } from './declared-inputs.ts';
import type { Gpu } from './gpu.ts';
import { bindTexture, createMaps } from './maps.ts';
import { confinedVariant, createMask } from './mask.ts';
import type { Painter, PainterLayout } from './painter.ts';
import type { Values } from './program.ts';
import { sceneValues } from './scene.ts';

/**
 * Draws a named effect. Each has one pass that matters here, and keeps the picture's premultiplied alpha.
 * `ownValues` gives what only a page can: a lamp, a mask, the next picture.
 */
export function effectPainter<Options extends object>(
  effect: Effect<Options>,
  ownValues?: (gpu: Gpu, options: Options, layout: PainterLayout) => Values,
  variantOf?: (options: Options) => number,
): Painter<Options> {
  const { variants } = effect.shader.passes.find((pass) => pass.kind === 'draw') as DrawPass;
  const maps = createMaps();
  const clock = createTimeUniforms();
  return {
    name: effect.name,
    options: effect.options,
    load: (options) => maps.load(effect.maps?.(options) ?? {}),
    prepare(gpu, picture, options, layout) {
      const drawable = toDrawable(variants[variantOf?.(options) ?? 0].program);
      const period = effect.period?.(options) ?? 1;
      const values: Values = {
        ...sceneValues(gpu),
        ...clock,
        ...effect.uniforms(options, layout.width, layout.height),
        ...ownValues?.(gpu, options, layout),
        _GrabTexture: picture,
      };
      bindTexture(values, '_MainTex', picture);
      maps.bind(gpu, values);
      return (time, delta) => {
        writeTimeUniforms(clock, time % period, delta);
        gpu.draw(drawable, values);
      };
    },
    isMoving: (options) => 'speed' in options && options.speed !== 0,
    still: (effect.period ? { speed: 0 } : {}) as Partial<Options>,
  };
}

/** An effect that bends the picture, with a mask and a horizon. */
export function waterPainter<Options extends object>(effect: Effect<Options>): Painter<Options & AreaOptions> {
  const mask = createMask();
  const options = { ...effect.options, ...AREA_OPTIONS } as OptionSpecs<Options & AreaOptions>;
  const painter = effectPainter<Options & AreaOptions>(
    { ...effect, options },
    (gpu, area, layout) => {
      const { tilt, flattening } = perspectiveOf(area.horizon, layout);
      return { ...mask.values(gpu, layout), _Plane: [tilt, 1, flattening, 0] };
    },
    confinedVariant,
  );
  return {
    ...painter,
    async load(wanted) {
      await Promise.all([painter.load?.(wanted), mask.load(wanted)]);
    },
    refracts: true,
  };
}

/** `lit`, with a lamp in front of the picture in place of the scene's light. */
export function litPainter(): Painter<LitOptions> {
  return effectPainter(litEffect, (_, { light, height: distance, color, ambient }, { width, height }) => {
    const [w, h] = extent(width, height);
    return {
      _WorldSpaceLightPos0: [(light[0] - 0.5) * w, (light[1] - 0.5) * h, -distance, 1],
      _LightColor0: toRgba(color),
      glstate_lightmodel_ambient: Array(4).fill(ambient / 2),
    };
  });
}
