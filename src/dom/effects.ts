import type { AreaOptions } from '../effects/area.ts';
import { type DistortOptions, distortEffect } from '../effects/distort/distort.ts';
import { type EmittersOptions, emittersEffect } from '../effects/emitters/emitters.ts';
import type { LitOptions } from '../effects/lit/lit.ts';
import { type SeaOptions, seaEffect } from '../effects/sea/sea.ts';
import { type SpriteOptions, spriteEffect } from '../effects/sprite/sprite.ts';
import { type WavesOptions, wavesEffect } from '../effects/waves/waves.ts';
import type { CompiledShader, ShaderInputs, TypedShader } from '../format/shader.ts';
import type { OptionSpec } from '../runtime/options.ts';
import { effectPainter, litPainter, waterPainter } from '../webgl/effect-painter.ts';
import type { Painter } from '../webgl/painter.ts';
import { type ShaderOptions, shaderPainter } from '../webgl/shader-painter.ts';
import { withCssColors } from './colors.ts';
import { isRunning } from './drops.ts';
import { attach, type EffectHandle, findElement, handleOf, type Target } from './mount.ts';
import { sheetSource } from './picture/sheet.ts';
import { type PageOptions, Playback } from './playback.ts';
import { pointerArea, toUv, trackPointers } from './pointer.ts';
import { surfaces } from './surface.ts';

type Changes<Options> = Partial<Options & PageOptions>;

interface Extras<Options> {
  /** Runs before the effect is on the element. */
  setUp?(effect: Playback<Options>, element: HTMLElement): void;
  /** Turns what a user may write into what the painter takes. By default, that is the colours among its options. */
  convert?(changes: Changes<Options>, element: Element): Changes<Options>;
}

function start<Options>(
  target: Target,
  painter: Painter<Options>,
  options: Changes<Options> | undefined,
  { setUp, convert }: Extras<Options> = {},
): EffectHandle<Options> {
  const element = findElement(target, painter.name);
  const specs: Record<string, OptionSpec<unknown>> = painter.options;
  const colors = Object.keys(specs).filter((name) => specs[name].type?.name === 'color');
  const converted = (changes: Changes<Options>): Changes<Options> =>
    convert ? convert(changes, element) : withCssColors(changes, colors, 3, element);
  const effect = new Playback(painter, options && converted(options));
  setUp?.(effect, element);
  const handle = handleOf(effect, attach(element, effect));
  return { ...handle, set: (changes) => handle.set(changes && converted(changes as Changes<Options>)) };
}

/** Crossing sine waves, and rings from a centre. */
export function waves(
  target: Target,
  options?: Partial<WavesOptions & AreaOptions & PageOptions>,
): EffectHandle<WavesOptions & AreaOptions> {
  return start(target, waterPainter(wavesEffect), options);
}

/** Rings from up to 16 points, as displacement or as colour. */
export function emitters(
  target: Target,
  options?: Partial<EmittersOptions & AreaOptions & PageOptions>,
): EffectHandle<EmittersOptions & AreaOptions> {
  return start(target, waterPainter(emittersEffect), options);
}

/** A scrolling distortion map: heat haze or flowing glass. */
export function distort(
  target: Target,
  options?: Partial<DistortOptions & AreaOptions & PageOptions>,
): EffectHandle<DistortOptions & AreaOptions> {
  return start(target, waterPainter(distortEffect), options);
}

/** The sea from above. The element's picture, if it has one, is the sea bed. */
export function sea(target: Target, options?: Partial<SeaOptions & PageOptions>): EffectHandle<SeaOptions> {
  return start(target, effectPainter(seaEffect), options);
}

/** A lamp that follows the pointer over the picture. */
export function lit(target: Target, options?: Partial<LitOptions & PageOptions>): EffectHandle<LitOptions> {
  const handle = start(target, litPainter(), options, {
    setUp(effect, element) {
      effect.subscribe = (listen) =>
        trackPointers(listen, element, pointerArea(element, effect), (x, y, _, action) => {
          const surface = surfaces.get(element);
          // A pointer also enters when the page loads or scrolls beneath it, and then the lamp stays where it was put.
          if (!surface || action === 'enter' || !effect.chosen.follow || !isRunning(element, effect)) return;
          const light = toUv(surface.view, x, y);
          if (light.every(Number.isFinite)) handle.set({ light });
        });
    },
  });
  return handle;
}

/** Plays the element's image, or its background image, as a sprite sheet. Each frame fills the element. */
export function sprite(target: Target, options?: Partial<SpriteOptions & PageOptions>): EffectHandle<SpriteOptions> {
  return start(target, effectPainter(spriteEffect), options, {
    setUp(effect) {
      effect.source = sheetSource;
    },
  });
}

/** Runs a compiled Unity shader on the element. Its picture is `_MainTex`, and what `GrabPass` sees. */
export function shader<Inputs extends ShaderInputs = ShaderInputs>(
  target: Target,
  compiled: TypedShader<Inputs>,
  options?: Partial<ShaderOptions<NoInfer<Inputs>> & PageOptions>,
): EffectHandle<ShaderOptions<Inputs>>;
export function shader(
  target: Target,
  compiled: CompiledShader,
  options?: Partial<ShaderOptions & PageOptions>,
): EffectHandle<ShaderOptions> {
  const painter = shaderPainter(compiled);
  const colors = compiled.properties.filter(({ type }) => type === 'color').map(({ name }) => name);
  return start(target, painter, options, {
    convert: (changes, element) =>
      changes.properties ? { ...changes, properties: withCssColors(changes.properties, colors, 4, element) } : changes,
  });
}
