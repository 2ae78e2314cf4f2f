// A hook for each effect, for an element of the user's own. Each returns a handle that never changes.
import {
  type AreaOptions,
  type CompiledShader,
  type DistortOptions,
  distort,
  type EffectHandle,
  type EmittersOptions,
  emitters,
  type LitOptions,
  lit,
  type PageOptions,
  type ReflectionOptions,
  type RipplesHandle,
  type RipplesOptions,
  reflection,
  ripples,
  type SeaOptions,
  type ShaderOptions,
  type SpriteOptions,
  sea,
  shader,
  sprite,
  type WavesOptions,
  waves,
} from '../index.ts';
import { type ElementSource, useEffectOn } from './use-effect-on.ts';

/** Runs `ripples` on the element. Its handle also has `drop`. */
export function useRipples(
  element: ElementSource,
  options?: Partial<RipplesOptions & AreaOptions & PageOptions>,
): RipplesHandle {
  return useEffectOn(ripples, element, options, ['drop']);
}

/** Runs `waves` on the element. */
export function useWaves(
  element: ElementSource,
  options?: Partial<WavesOptions & AreaOptions & PageOptions>,
): EffectHandle<WavesOptions & AreaOptions> {
  return useEffectOn(waves, element, options);
}

/** Runs `emitters` on the element. */
export function useEmitters(
  element: ElementSource,
  options?: Partial<EmittersOptions & AreaOptions & PageOptions>,
): EffectHandle<EmittersOptions & AreaOptions> {
  return useEffectOn(emitters, element, options);
}

/** Runs `distort` on the element. */
export function useDistort(
  element: ElementSource,
  options?: Partial<DistortOptions & AreaOptions & PageOptions>,
): EffectHandle<DistortOptions & AreaOptions> {
  return useEffectOn(distort, element, options);
}

/** Runs `reflection` on the element. */
export function useReflection(
  element: ElementSource,
  options?: Partial<ReflectionOptions & PageOptions>,
): EffectHandle<ReflectionOptions> {
  return useEffectOn(reflection, element, options);
}

/** Runs `sea` on the element. */
export function useSea(element: ElementSource, options?: Partial<SeaOptions & PageOptions>): EffectHandle<SeaOptions> {
  return useEffectOn(sea, element, options);
}

/** Runs `lit` on the element. */
export function useLit(element: ElementSource, options?: Partial<LitOptions & PageOptions>): EffectHandle<LitOptions> {
  return useEffectOn(lit, element, options);
}

/** Runs `sprite` on the element. */
export function useSprite(
  element: ElementSource,
  options?: Partial<SpriteOptions & PageOptions>,
): EffectHandle<SpriteOptions> {
  return useEffectOn(sprite, element, options);
}

/** Runs a compiled Unity shader on the element. Another shader starts it afresh. */
export function useShader(
  element: ElementSource,
  compiled: CompiledShader,
  options?: Partial<ShaderOptions & PageOptions>,
): EffectHandle<ShaderOptions> {
  return useEffectOn((target, initial) => shader(target, compiled, initial), element, options, [], compiled);
}
