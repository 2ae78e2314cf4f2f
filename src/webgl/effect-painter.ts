import { type Effect, extent, type Uniforms } from '../effects/effect.ts';
import { type LitOptions, litEffect } from '../effects/lit/lit.ts';
import type { DrawPass } from '../format/shader.ts';
import { toRgba } from '../runtime/color.ts';
import { resolveOptions } from '../runtime/options.ts';
import { createTimeUniforms, writeTimeUniforms } from '../runtime/time.ts';
import { toDrawable } from './declared-inputs.ts';
import { bindTexture, createMaps } from './maps.ts';
import type { Painter } from './painter.ts';
import type { Values } from './program.ts';
import { sceneValues } from './scene.ts';

/** Draws a named effect. Each has one pass that matters here, and keeps the picture's premultiplied alpha. */
export function effectPainter<Options extends object>(
  effect: Effect<Options>,
  lighting?: (options: Options, width: number, height: number) => Uniforms,
): Painter<Options> {
  const { program } = (effect.shader.passes.find((pass) => pass.kind === 'draw') as DrawPass).variants[0];
  const drawable = toDrawable(program);
  const maps = createMaps();
  const clock = createTimeUniforms();
  return {
    name: effect.name,
    resolve: (changes, current) => resolveOptions(effect.name, effect.options, changes, current),
    load: (options) => maps.load(effect.maps?.(options) ?? {}),
    prepare(gpu, picture, options, width, height) {
      const period = effect.period?.(options) ?? 1;
      const values: Values = {
        ...sceneValues(gpu),
        ...clock,
        ...lighting?.(options, width, height),
        ...effect.uniforms(options, width, height),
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

/** `lit`, with a lamp in front of the picture in place of the scene's light. */
export function litPainter(): Painter<LitOptions> {
  return effectPainter(litEffect, ({ light, height: distance, color, ambient }, width, height) => {
    const [w, h] = extent(width, height);
    return {
      _WorldSpaceLightPos0: [(light[0] - 0.5) * w, (light[1] - 0.5) * h, -distance, 1],
      _LightColor0: toRgba(color),
      glstate_lightmodel_ambient: Array(4).fill(ambient / 2),
    };
  });
}
