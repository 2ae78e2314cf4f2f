/** A number from 0 up to 1 that depends only on its two integer arguments, in every engine. */
export function random(seed: number, index: number): number {
  let bits = seed;
  for (let round = 0; round < 3; round++) bits = Math.imul((bits ^ (bits >>> 15)) + index + 1, 0x9e3779b1);
  return (bits >>> 0) / 2 ** 32;
}
