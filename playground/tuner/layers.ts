// The rules of a stack of effects.
import { EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import { type Layer, MOST_LAYERS } from '../work/schema.ts';
import { newLayer } from '../work/work.ts';

/** These make the picture rather than change it, so they can only be at the bottom. */
const BASES: EffectName[] = ['sprite', 'sea'];

/** A reflection stays on top, as it may need more room than the picture has. */
const isTop = ({ name }: Pick<Layer, 'name'>): boolean => name === 'reflection';

export function stackable(layers: Layer[]): EffectName[] {
  const names = (Object.keys(EFFECTS) as EffectName[]).filter((name) => !BASES.includes(name));
  return layers.length < MOST_LAYERS ? names.filter((name) => !layers.some((layer) => layer.name === name)) : [];
}

export function withLayer(layers: Layer[], name: EffectName): Layer[] {
  return [...layers, newLayer(name)].sort((a, b) => Number(isTop(a)) - Number(isTop(b)));
}

export function canLower(layers: Layer[], at: number): boolean {
  return at > 0 && !isTop(layers[at]) && !BASES.includes(layers[at - 1].name);
}

export function lowered(layers: Layer[], at: number): Layer[] {
  return layers.toSpliced(at - 1, 2, layers[at], layers[at - 1]);
}
