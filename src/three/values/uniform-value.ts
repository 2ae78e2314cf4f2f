import {
  Color,
  type Matrix3,
  type Matrix4,
  type Quaternion,
  SRGBColorSpace,
  type Texture,
  type Vector2,
  type Vector3,
  type Vector4,
} from 'three';

type Element = ArrayLike<number> | Vector2 | Vector3 | Vector4 | Quaternion | Color | Matrix3 | Matrix4;

/** An array uniform takes a list of elements, or one flat list of numbers. */
export type NumericValue = number | boolean | Element | readonly Element[];

/** What a property, uniform or sampler can be set to. */
export type UniformValue = NumericValue | Texture;

/** The layout of a uniform: a vector is one column. */
export interface Shape {
  columns: number;
  rows: number;
  isArray: boolean;
  /** The fourth component of a vector that is given three: 1 for a colour. */
  w: number;
}

type Numbers = Float32Array | Int32Array | Uint32Array;

const srgb = /* @__PURE__ */ new Color();
const components = /* @__PURE__ */ new Float64Array(4);

export function isTexture(value: unknown): value is Texture {
  return (value as Texture | undefined)?.isTexture === true;
}

function isList(value: object): value is ArrayLike<number> | readonly Element[] {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

/** Whether `pack` can read this. */
export function isNumeric(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return typeof value === 'boolean' || Number.isFinite(value);
  if (Array.isArray(value)) return value.every(isNumeric);
  return ArrayBuffer.isView(value) || 'x' in value || 'isColor' in value || 'elements' in value;
}

export function copyValue(value: UniformValue): UniformValue {
  if (typeof value !== 'object' || isTexture(value)) return value;
  return isList(value) ? (Array.from(value as ArrayLike<Element>, copyValue) as UniformValue) : value.clone();
}

/** Writes a value in a uniform's layout. As in Unity, what is too long is cut and what is missing is zero. */
export function pack(value: NumericValue | undefined, shape: Shape, out: Numbers): void {
  if (typeof value !== 'object') {
    out[0] = Number(value ?? 0);
    if (out.length > 1) out.fill(0, 1);
  } else if (!isList(value)) {
    packElement(numbersOf(value, shape.w), shape, out, 0);
  } else if (typeof value[0] === 'object') {
    const size = shape.columns * shape.rows;
    const count = Math.min(value.length, out.length / size);
    for (let i = 0; i < count; i++) packElement(numbersOf(value[i] as Element, shape.w), shape, out, i * size);
    out.fill(0, count * size);
  } else if (shape.isArray) {
    for (let i = 0; i < out.length; i++) out[i] = i < value.length ? (value[i] as number) : 0;
  } else {
    packElement(value as ArrayLike<number>, shape, out, 0);
  }
}

function packElement(numbers: ArrayLike<number>, { columns, rows, w }: Shape, out: Numbers, offset: number): void {
  // A 4×4 matrix gives a smaller one its upper left corner.
  const stride = numbers.length === 16 ? 4 : rows;
  for (let column = 0; column < columns; column++) {
    for (let row = 0; row < rows; row++) {
      const index = column * stride + row;
      out[offset + column * rows + row] = index < numbers.length ? numbers[index] : index === 3 ? w : 0;
    }
  }
}

function numbersOf(element: Element, w: number): ArrayLike<number> {
  if (isList(element)) return element;
  if ('elements' in element) return element.elements;
  if ('isColor' in element) {
    element.getRGB(srgb, SRGBColorSpace);
    srgb.toArray(components);
    components[3] = 1;
  } else {
    components[2] = 0;
    components[3] = w;
    element.toArray(components as unknown as number[]);
  }
  return components;
}
