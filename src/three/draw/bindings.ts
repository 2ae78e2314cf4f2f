import type { IUniform, Vector4 } from 'three';
import type { Uniform } from '../../format/shader.ts';
import { type NumericValue, pack, type Shape } from '../values/uniform-value.ts';

/** Storage for one uniform, and the cell through which three.js uploads it. */
export interface NumberBinding {
  name: string;
  glslName: string;
  type: string;
  shape: Shape;
  data: Float32Array | Int32Array | Uint32Array;
  /** three.js wants a bare number, not an array of one. */
  isScalar: boolean;
  cell: IUniform;
}

export function bindNumbers({ name, glslName = name, type, length }: Uniform, isColor = false): NumberBinding {
  const [first = 1, second = first] = (type.match(/\d/g) ?? []).map(Number);
  const columns = type.startsWith('mat') ? first : 1;
  const shape: Shape = { columns, rows: second, isArray: length !== undefined, w: Number(isColor) };
  const Storage = type.startsWith('i') ? Int32Array : type.startsWith('u') ? Uint32Array : Float32Array;
  const data = new Storage(shape.columns * shape.rows * (length ?? 1));
  const isScalar = data.length === 1 && !shape.isArray;
  return { name, glslName, type, shape, data, isScalar, cell: { value: isScalar ? 0 : data } };
}

export function fill({ shape, data, isScalar, type, cell }: NumberBinding, value: NumericValue | undefined): void {
  pack(value, shape, data);
  if (isScalar) cell.value = type === 'bool' ? Number(data[0] !== 0) : data[0];
}

/** Lets three.js read a value where it lies, if it has the uniform's very layout. Otherwise the uniform needs `fill`. */
export function lend({ type, data, isScalar, shape, cell }: NumberBinding, value: NumericValue | undefined): boolean {
  const isFloatVector = type.startsWith('vec') && !shape.isArray;
  const fits = Array.isArray(value)
    ? value.length === data.length && typeof value[0] === 'number'
    : (value as Vector4 | undefined)?.isVector4 === true;
  if (!isScalar) cell.value = isFloatVector && fits ? value : data;
  return isFloatVector && fits;
}

/** A matrix that is not square, which three.js cannot upload. */
export function isOblong({ shape: { columns, rows } }: NumberBinding): boolean {
  return columns > 1 && columns !== rows;
}

/** three.js takes `lights[1].color` as nested objects under the cell of `lights`. */
export function register(uniforms: Record<string, IUniform>, glslName: string, cell: IUniform): void {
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
