// Every effect by name, for tools. Nothing that a page imports may import this.
import { AREA_OPTIONS } from './area.ts';
import { distortEffect } from './distort/distort.ts';
import { type Effect, MAP } from './effect.ts';
import { emittersEffect } from './emitters/emitters.ts';
import { litEffect } from './lit/lit.ts';
import { reflectionEffect } from './reflection/reflection.ts';
import { ripplesEffect } from './ripples/ripples.ts';
import { seaEffect } from './sea/sea.ts';
import { spriteEffect } from './sprite/sprite.ts';
import { transitionEffect } from './transition/transition.ts';
import { wavesEffect } from './waves/waves.ts';

export type EffectName = 'ripples' | 'waves' | 'emitters' | 'distort' | 'reflection' | 'sea' | 'lit' | 'sprite';

export type AnyOptions = Record<string, unknown>;

export interface CatalogEntry {
  effect: Effect<AnyOptions>;
  summary: string;
  /** The text of the `.shader` file. */
  source: string;
  /** What each option does. */
  help: Record<string, string>;
}

const files = import.meta.glob<string>(
  ['./{ripples,waves,emitters,distort,reflection,sea,lit,sprite}/*.{shader,ts}', './area.ts', './water.cginc'],
  { query: '?raw', import: 'default', eager: true },
);

/** A shader is handed to users as one file. */
function withIncludes(source: string): string {
  return source.replace(/^( *)#include "\.\.\/(.*)"/gm, (_, indent, name) =>
    files[`./${name}`].trimEnd().replace(/^(?=.)/gm, indent),
  );
}

/** The effect as a page has it, with a mask and a horizon. */
function withArea<Options>(effect: Effect<Options>): Effect<Options> {
  return { ...effect, options: { ...effect.options, ...AREA_OPTIONS } };
}

/** An option's help is its doc comment, so that editors, the playground and the CLI all say the same. */
function entry<Options>(effect: Effect<Options>, summary: string): CatalogEntry {
  const path = `./${effect.name}/${effect.name}`;
  const comments = [...(files[`${path}.ts`] + files['./area.ts']).matchAll(/\/\*\* (.*) \*\/\s+(\w+)\??:/g)];
  const help = (option: string): string | undefined => comments.find(([, , name]) => name === option)?.[1];
  return {
    effect: effect as Effect<AnyOptions>,
    summary,
    source: withIncludes(files[`${path}.shader`]),
    help: Object.fromEntries(Object.keys(effect.options).map((option) => [option, help(option) ?? ''])),
  };
}

export const EFFECTS: Record<EffectName, CatalogEntry> = {
  ripples: entry(withArea(ripplesEffect), 'Water that answers clicks, drags and touches, with optional rain.'),
  waves: entry(withArea(wavesEffect), 'Crossing sine waves, and rings from a centre.'),
  emitters: entry(withArea(emittersEffect), 'Rings from up to 16 points, as displacement or as colour.'),
  distort: entry(withArea(distortEffect), 'A scrolling distortion map: heat haze or flowing glass.'),
  reflection: entry(reflectionEffect, 'The picture mirrored in water, inside it or beneath it.'),
  sea: entry(seaEffect, 'The sea from above, with shallows, glitter and foam.'),
  lit: entry(litEffect, 'A lamp that follows the pointer over a picture in relief.'),
  sprite: entry(spriteEffect, 'A sprite sheet, played by rows and columns.'),
};

export type FilmName = EffectName | 'transition';

/** What can be drawn to a file. A transition takes its second picture as an option there. */
export const FILMED: Record<FilmName, Effect<AnyOptions>> = {
  ...(Object.fromEntries(Object.entries(EFFECTS).map(([name, { effect }]) => [name, effect])) as Record<
    EffectName,
    Effect<AnyOptions>
  >),
  transition: {
    ...transitionEffect,
    options: { ...transitionEffect.options, next: { default: null, type: MAP } },
  } as unknown as Effect<AnyOptions>,
};
