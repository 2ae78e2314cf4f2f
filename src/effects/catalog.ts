// Every effect by name, for tools. Nothing that a page imports may import this.
import { distortEffect } from './distort/distort.ts';
import type { Effect } from './effect.ts';
import { emittersEffect } from './emitters/emitters.ts';
import { litEffect } from './lit/lit.ts';
import { ripplesEffect } from './ripples/ripples.ts';
import { seaEffect } from './sea/sea.ts';
import { spriteEffect } from './sprite/sprite.ts';
import { wavesEffect } from './waves/waves.ts';

export type EffectName = 'ripples' | 'waves' | 'emitters' | 'distort' | 'sea' | 'lit' | 'sprite';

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
  './{ripples,waves,emitters,distort,sea,lit,sprite}/{ripples,waves,emitters,distort,sea,lit,sprite}.{shader,ts}',
  { query: '?raw', import: 'default', eager: true },
);

/** An option's help is its doc comment, so that editors, the playground and the CLI all say the same. */
function entry<Options>(effect: Effect<Options>, summary: string): CatalogEntry {
  const path = `./${effect.name}/${effect.name}`;
  const comments = [...files[`${path}.ts`].matchAll(/\/\*\* (.*) \*\/\s+(\w+):/g)];
  return {
    effect: effect as Effect<AnyOptions>,
    summary,
    source: files[`${path}.shader`],
    help: Object.fromEntries(
      comments.filter(([, , name]) => name in effect.options).map(([, text, name]) => [name, text]),
    ),
  };
}

export const EFFECTS: Record<EffectName, CatalogEntry> = {
  ripples: entry(ripplesEffect, 'Water that answers clicks, drags and touches, with optional rain.'),
  waves: entry(wavesEffect, 'Crossing sine waves, and rings from a centre.'),
  emitters: entry(emittersEffect, 'Rings from up to 16 points, as displacement or as colour.'),
  distort: entry(distortEffect, 'A scrolling distortion map: heat haze or flowing glass.'),
  sea: entry(seaEffect, 'The sea from above, with shallows, glitter and foam.'),
  lit: entry(litEffect, 'A lamp that follows the pointer over a picture in relief.'),
  sprite: entry(spriteEffect, 'A sprite sheet, played by rows and columns.'),
};
