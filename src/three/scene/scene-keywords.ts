import { SCENE_KEYWORDS } from '../../format/keywords.ts';

// A draw holds its scene keywords as bits, so that finding its program takes one look-up.

export function keywordBits(...keywords: string[]): number {
  return keywords.reduce((bits, keyword) => bits | (1 << SCENE_KEYWORDS.indexOf(keyword)), 0);
}

export function keywordsOf(bits: number): string[] {
  return SCENE_KEYWORDS.filter((_, index) => bits & (1 << index));
}
