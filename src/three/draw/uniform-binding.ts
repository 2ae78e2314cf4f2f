import type { IUniform, Vector4 } from 'three';
import type { ColorSpace, Property, Uniform } from '../../format/shader.ts';
import type { NumericValue } from '../../material/numeric-value.ts';
import { PackedUniform } from '../../material/packed-uniform.ts';

/** The numbers of one uniform, and the cell through which three.js uploads them. */
export class UniformBinding extends PackedUniform {
  readonly uniform: Uniform;
  readonly glslName: string;
  readonly cell: IUniform;
  /** A matrix that is not square, which three.js cannot upload. */
  readonly isOblong: boolean;

  /** three.js wants a bare number, not an array of one. */
  readonly #isScalar: boolean;
  readonly #isFloatVector: boolean;

  constructor(uniform: Uniform, colorSpace: ColorSpace, property?: Property) {
    super(uniform, colorSpace, property);
    const { name, glslName = name, scalar, rows = 1, columns, length } = uniform;
    this.uniform = uniform;
    this.glslName = glslName;
    this.isOblong = columns !== undefined && columns !== rows;
    this.#isScalar = rows === 1 && length === undefined;
    this.#isFloatVector = rows > 1 && !scalar && !columns && length === undefined;
    this.cell = { value: this.#isScalar ? 0 : this.data };
  }

  fill(value: NumericValue | undefined): void {
    const data = this.pack(value);
    this.cell.value = !this.#isScalar ? data : this.uniform.scalar === 'bool' ? Number(data[0] !== 0) : data[0];
  }

  /** Has three.js read the value itself at each upload, with no copy. Returns false if it must be packed by `fill`. */
  readInPlace(value: NumericValue | undefined): boolean {
    const hasLayout = Array.isArray(value)
      ? value.length === this.data.length && typeof value[0] === 'number'
      : (value as Vector4 | undefined)?.isVector4 === true;
    const fits = hasLayout && this.#isFloatVector && !this.decodes;
    if (fits) this.cell.value = value;
    return fits;
  }
}

/** three.js takes `lights[1].color` as nested objects under the cell of `lights`. */
export function registerCell(uniforms: Record<string, IUniform>, glslName: string, cell: IUniform): void {
  const [root, ...path] = glslName.split(/[.[\]]+/).filter(Boolean);
  const member = path.pop();
  if (member === undefined) {
    uniforms[root] = cell;
    return;
  }
  uniforms[root] ??= { value: {} };
  let parent = uniforms[root].value;
  for (const key of path) {
    parent[key] ??= {};
    parent = parent[key];
  }
  Object.defineProperty(parent, member, { get: () => cell.value });
}
