import type { Vector4 } from 'three';
import type { ColorSpace, Property, Uniform } from '../../format/shader.ts';
import type { NumericValue } from '../../material/numeric-value.ts';
import { PackedUniform } from '../../material/packed-uniform.ts';
import type { UniformData } from '../../material/uniform-data.ts';

/** Turns values into what three.js uploads to one uniform. */
export class UniformBinding extends PackedUniform {
  readonly uniform: Uniform;

  /** three.js wants a bare number, not an array of one. */
  readonly #isScalar: boolean;
  readonly #isFloatVector: boolean;

  constructor(uniform: Uniform, colorSpace: ColorSpace, property?: Property) {
    super(uniform, colorSpace, property);
    const { scalar, rows = 1, columns, length } = uniform;
    this.uniform = uniform;
    this.#isScalar = rows === 1 && length === undefined;
    this.#isFloatVector = rows > 1 && !scalar && !columns && length === undefined;
  }

  convert(value: NumericValue | undefined): number | UniformData {
    const data = this.pack(value);
    return !this.#isScalar ? data : this.uniform.scalar === 'bool' ? Number(data[0] !== 0) : data[0];
  }

  /** Whether three.js can read the value itself at each upload, with no copy. */
  takesAsItIs(value: NumericValue | undefined): boolean {
    const hasLayout = Array.isArray(value)
      ? value.length === this.data.length && typeof value[0] === 'number'
      : (value as Vector4 | undefined)?.isVector4 === true;
    return hasLayout && this.#isFloatVector && !this.decodes;
  }
}
