import { AREA_OPTIONS, type AreaOptions } from '../effects/area.ts';
import { type DistortOptions, distortEffect } from '../effects/distort/distort.ts';
import { type EmittersOptions, emittersEffect } from '../effects/emitters/emitters.ts';
import { type LitOptions, litEffect } from '../effects/lit/lit.ts';
import { type ReflectionOptions, reflectionEffect } from '../effects/reflection/reflection.ts';
import { RIPPLES_OPTIONS, type RipplesOptions } from '../effects/ripples/ripples.ts';
import { type SeaOptions, seaEffect } from '../effects/sea/sea.ts';
import { type SpriteOptions, spriteEffect } from '../effects/sprite/sprite.ts';
import { type WavesOptions, wavesEffect } from '../effects/waves/waves.ts';
import type { CompiledShader, EffectHandle, RipplesHandle } from '../index.ts';
import { SHADER_OPTIONS, type ShaderOptions } from '../webgl/shader-painter.ts';
import { type EffectComponent, effectComponent } from './effect-component.ts';
import {
  useDistort,
  useEmitters,
  useLit,
  useReflection,
  useRipples,
  useSea,
  useShader,
  useSprite,
  useWaves,
} from './hooks.ts';

/** An element under water that answers clicks, drags and touches. */
export const Ripples: EffectComponent<RipplesOptions & AreaOptions, RipplesHandle> = /* @__PURE__ */ effectComponent(
  'Ripples',
  useRipples,
  () => [RIPPLES_OPTIONS, AREA_OPTIONS],
);

/** An element under crossing waves and rings. */
export const Waves: EffectComponent<WavesOptions & AreaOptions> = /* @__PURE__ */ effectComponent(
  'Waves',
  useWaves,
  () => [wavesEffect.options, AREA_OPTIONS],
);

/** An element under rings from up to 16 points. */
export const Emitters: EffectComponent<EmittersOptions & AreaOptions> = /* @__PURE__ */ effectComponent(
  'Emitters',
  useEmitters,
  () => [emittersEffect.options, AREA_OPTIONS],
);

/** An element under heat haze or flowing glass. */
export const Distort: EffectComponent<DistortOptions & AreaOptions> = /* @__PURE__ */ effectComponent(
  'Distort',
  useDistort,
  () => [distortEffect.options, AREA_OPTIONS],
);

/** An element mirrored in water. */
export const Reflection: EffectComponent<ReflectionOptions> = /* @__PURE__ */ effectComponent(
  'Reflection',
  useReflection,
  () => [reflectionEffect.options],
);

/** An element that shows the sea from above. */
export const Sea: EffectComponent<SeaOptions> = /* @__PURE__ */ effectComponent('Sea', useSea, () => [
  seaEffect.options,
]);

/** An element in relief, under a lamp that follows the pointer. */
export const Lit: EffectComponent<LitOptions> = /* @__PURE__ */ effectComponent('Lit', useLit, () => [
  litEffect.options,
]);

/** An element that plays its picture as a sprite sheet. */
export const Sprite: EffectComponent<SpriteOptions> = /* @__PURE__ */ effectComponent('Sprite', useSprite, () => [
  spriteEffect.options,
]);

type ShaderProps = Partial<ShaderOptions> & { shader: CompiledShader };

/** An element under a compiled Unity shader. */
export const Shader: EffectComponent<
  ShaderOptions,
  EffectHandle<ShaderOptions>,
  { shader: CompiledShader }
> = /* @__PURE__ */ effectComponent(
  'Shader',
  (element, { shader, ...options }: ShaderProps) => useShader(element, shader, options),
  () => [SHADER_OPTIONS, { shader: null }],
);
