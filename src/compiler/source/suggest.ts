import { distance } from 'fastest-levenshtein';

/** "; did you mean `x`?" for the nearest candidate, or '' if none is near. */
export function didYouMean(name: string, candidates: Iterable<string>): string {
  const typed = name.toLowerCase();
  let best: string | undefined;
  let bestDistance = Math.min(3, Math.floor(name.length / 3) + (name.length > 3 ? 1 : 0)) + 1;
  for (const candidate of candidates) {
    if (candidate === name || Math.abs(candidate.length - name.length) >= bestDistance) continue;
    const apart = distance(typed, candidate.toLowerCase());
    if (apart < bestDistance) [best, bestDistance] = [candidate, apart];
  }
  return best === undefined ? '' : `; did you mean \`${best}\`?`;
}
