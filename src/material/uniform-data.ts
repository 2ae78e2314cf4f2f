import type { Uniform } from '../format/shader.ts';

export type UniformData = Float32Array | Int32Array | Uint32Array;

/** Zeros, in the uniform's size and type. */
export function createUniformData({ scalar, rows = 1, columns = 1, length = 1 }: Partial<Uniform>): UniformData {
  return new (scalar === 'uint' ? Uint32Array : scalar ? Int32Array : Float32Array)(rows * columns * length);
}
