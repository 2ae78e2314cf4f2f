import { type DistortOptions, distortEffect } from '../effects/distort/distort.ts';
import { type EmittersOptions, emittersEffect } from '../effects/emitters/emitters.ts';
import type { LitOptions } from '../effects/lit/lit.ts';
import { type SeaOptions, seaEffect } from '../effects/sea/sea.ts';
import { type SpriteOptions, spriteEffect } from '../effects/sprite/sprite.ts';
import { type WavesOptions, wavesEffect } from '../effects/waves/waves.ts';
import type { CompiledShader } from '../format/shader.ts';
import { effectPainter, litPainter } from '../webgl/effect-painter.ts';
import { type ShaderOptions, shaderPainter } from '../webgl/shader-painter.ts';
import { type EffectHandle, mount } from './mount.ts';
import { trackPointers } from './pointer.ts';
import { sheetSource } from './sheet.ts';

/** Crossing sine waves, and rings from a centre. */
export function waves(element: Element | null, options?: Partial<WavesOptions>): EffectHandle<WavesOptions> {
  return mount(element, effectPainter(wavesEffect), options).handle;
}

/** Rings from up to 16 points, as displacement or as colour. */
export function emitters(element: Element | null, options?: Partial<EmittersOptions>): EffectHandle<EmittersOptions> {
  return mount(element, effectPainter(emittersEffect), options).handle;
}

/** A scrolling distortion map: heat haze or flowing glass. */
export function distort(element: Element | null, options?: Partial<DistortOptions>): EffectHandle<DistortOptions> {
  return mount(element, effectPainter(distortEffect), options).handle;
}

/** The sea from above. The element's picture, if it has one, is the sea bed. */
export function sea(element: Element | null, options?: Partial<SeaOptions>): EffectHandle<SeaOptions> {
  return mount(element, effectPainter(seaEffect), options).handle;
}

/** A lamp that follows the pointer over the picture. */
export function lit(element: Element | null, options?: Partial<LitOptions>): EffectHandle<LitOptions> {
  const lamp = mount(element, litPainter(), options);
  trackPointers(lamp, (x, y) => {
    if (!lamp.options().follow || !lamp.isRunning()) return;
    const { left, top, width, height } = lamp.view();
    if (width * height > 0) lamp.handle.set({ light: [(x - left) / width, 1 - (y - top) / height] });
  });
  return lamp.handle;
}

/** Plays the element's image, or its background image, as a sprite sheet. Each frame fills the element. */
export function sprite(element: Element | null, options?: Partial<SpriteOptions>): EffectHandle<SpriteOptions> {
  return mount(element, effectPainter(spriteEffect), options, sheetSource).handle;
}

/** Runs a compiled Unity shader on the element. Its picture is `_MainTex`, and what `GrabPass` sees. */
export function shader(
  element: Element | null,
  compiled: CompiledShader,
  options?: Partial<ShaderOptions>,
): EffectHandle<ShaderOptions> {
  return mount(element, shaderPainter(compiled), options).handle;
}
