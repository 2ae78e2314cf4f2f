import { type AnyOptions, EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import type { EffectWork, Layer } from '../work/schema.ts';
import { newLayer } from '../work/work.ts';

export interface Card {
  title: string;
  summary: string;
  work: EffectWork;
  /** Without one, the card opens its work as it is shown. */
  href?: string;
}

/** Where the sample at dusk has its far shore. */
const LAKE_HORIZON = 0.36;

/** A small picture needs a stronger effect. */
const STRONGER: Partial<Record<EffectName, AnyOptions>> = {
  ripples: { rain: 5, hover: true, radius: 12 },
  emitters: { mode: 'color' },
  distort: { amplitude: 0.04 },
};

export function layerWith(name: EffectName, options?: AnyOptions): Layer {
  const layer = newLayer(name);
  return { ...layer, options: { ...layer.options, ...options } };
}

export const CARDS: Card[] = [
  {
    title: 'a lake in a photo',
    summary: 'A mask and a horizon keep the water in the lake, and lay it flat. Here rain is stacked on waves.',
    work: {
      kind: 'effect',
      layers: [layerWith('waves', { ringAmplitude: 0 }), layerWith('ripples', { rain: 8 })],
      horizon: LAKE_HORIZON,
    },
  },
  ...(Object.keys(EFFECTS) as EffectName[]).map((name): Card => {
    const work: EffectWork = { kind: 'effect', layers: [layerWith(name, STRONGER[name])] };
    return { title: name, summary: EFFECTS[name].summary, work, href: `#/effect/${name}` };
  }),
];
