// `<div data-ripplelab="waves ripples" data-rain="4" data-waves-speed="2">`
import { content } from '../content/index.ts';
import { PAGE_OPTIONS } from '../dom/playback.ts';
import { AREA_OPTIONS } from '../effects/area.ts';
import { distortEffect } from '../effects/distort/distort.ts';
import { emittersEffect } from '../effects/emitters/emitters.ts';
import { litEffect } from '../effects/lit/lit.ts';
import { reflectionEffect } from '../effects/reflection/reflection.ts';
import { RIPPLES_OPTIONS } from '../effects/ripples/ripples.ts';
import { seaEffect } from '../effects/sea/sea.ts';
import { spriteEffect } from '../effects/sprite/sprite.ts';
import { transitionEffect } from '../effects/transition/transition.ts';
import { wavesEffect } from '../effects/waves/waves.ts';
import type { OptionSpec } from '../runtime/options.ts';

export type Values = Record<string, unknown>;
type Specs = Record<string, OptionSpec<unknown>>;

const OWN_SPECS: Record<string, Specs> = {
  ripples: { ...RIPPLES_OPTIONS, ...AREA_OPTIONS },
  waves: { ...wavesEffect.options, ...AREA_OPTIONS },
  emitters: { ...emittersEffect.options, ...AREA_OPTIONS },
  distort: { ...distortEffect.options, ...AREA_OPTIONS },
  reflection: reflectionEffect.options,
  sea: seaEffect.options,
  lit: litEffect.options,
  sprite: spriteEffect.options,
  transition: { ...transitionEffect.options, next: { default: '' } },
};

export const EFFECT_NAMES: string[] = Object.keys(OWN_SPECS);

const specsOf = (effect: string): [string, OptionSpec<unknown>][] =>
  Object.entries({ ...OWN_SPECS[effect], ...PAGE_OPTIONS });

/** The one for this effect alone comes first. */
function attributesFor(effect: string, option: string): string[] {
  const dashed = option.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  return [`data-${effect}-${dashed}`, `data-${dashed}`];
}

export const ATTRIBUTES: string[] = [
  'data-ripplelab',
  ...EFFECT_NAMES.flatMap((effect) => specsOf(effect).flatMap(([option]) => attributesFor(effect, option))),
];

/** Text that is none of these is passed on, for the option's own check to accept or name. */
function parse(text: string, { default: initial, type }: OptionSpec<unknown>): unknown {
  if (typeof initial === 'boolean' && text === '') return true;
  if (type?.name === 'capture' && text === 'content') return content;
  const numbers = text
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  if (/\d/.test(text) && numbers.every(Number.isFinite)) {
    if (type?.name !== 'mask') return numbers.length === 1 ? numbers[0] : numbers;
    // A polygon is written as in SVG.
    return Array.from({ length: Math.ceil(numbers.length / 2) }, (_, at) => numbers.slice(at * 2, at * 2 + 2));
  }
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Every option of the effect. Those with no attribute are `undefined`, which is their default. */
export function optionsFrom(element: Element, effect: string): Values {
  const entries = specsOf(effect).map(([option, spec]) => {
    const text = attributesFor(effect, option)
      .map((name) => element.getAttribute(name))
      .find((value) => value !== null);
    return [option, text === undefined ? undefined : parse(text, spec)];
  });
  return Object.fromEntries(entries);
}
