import type { DrawPass, NumberProperty, Variant } from './shader.ts';

/** Keywords that a host turns on from the scene. Every combination of them that a program looks at is compiled. */
export const SCENE_KEYWORDS: readonly string[] = [
  'DIRECTIONAL',
  'POINT',
  'SPOT',
  'SHADOWS_SCREEN',
  'SHADOWS_DEPTH',
  'SHADOWS_CUBE',
  'FOG_LINEAR',
  'FOG_EXP2',
  '_MAIN_LIGHT_SHADOWS',
  '_ADDITIONAL_LIGHTS',
];

/** The one keyword of each set that is on, given those that are wanted. */
export function chooseKeywords(sets: readonly string[][], wanted: ReadonlySet<string>): Set<string> {
  const chosen = new Set(sets.map((set) => set.find((keyword) => wanted.has(keyword)) ?? set[0]));
  chosen.delete('');
  return chosen;
}

export function findVariant(
  pass: Pick<DrawPass, 'keywordSets' | 'variants'>,
  wanted: ReadonlySet<string>,
): Variant | undefined {
  const chosen = chooseKeywords(pass.keywordSets, wanted);
  const isOn = (keyword: string): boolean => chosen.has(keyword);
  return pass.variants.find(({ on, off }) => on.every(isOn) && !off.some(isOn));
}

/** The keyword that a `[Toggle]` or `[KeywordEnum]` property turns on at a value, or ''. A toggle is on unless zero. */
export function keywordAt({ keywords = [] }: NumberProperty, value: number): string {
  return keywords[keywords.length === 2 && value !== 0 ? 1 : Math.trunc(value)] ?? '';
}
