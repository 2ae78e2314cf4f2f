import { attributeOf } from '../format/choices.ts';
import type { ColorSpace, Property, Uniform } from '../format/shader.ts';
import { toRgba } from '../runtime/color.ts';
import { type Element, isList, type NumericValue, type VectorLike } from './numeric-value.ts';
import { decodeProperty, srgbToLinear } from './srgb.ts';
import { createUniformData, type UniformData } from './uniform-data.ts';

const rgb = { r: 0, g: 0, b: 0 };
const components = /* @__PURE__ */ new Float64Array(4);

/** In a Linear project, Unity decodes colours unless they are `[HDR]`, and anything that is marked `[Gamma]`. */
function holdsSrgb(property: Property): boolean {
  return !!attributeOf(property, 'Gamma') || (property.type === 'color' && !attributeOf(property, 'HDR'));
}

/** The numbers of one uniform, laid out for upload and in the shader's colour space. */
export class PackedUniform {
  readonly data: UniformData;
  /** Whether plain numbers are sRGB that the shader must see decoded. */
  readonly decodes: boolean;

  readonly #rows: number;
  readonly #columns: number;
  readonly #isArray: boolean;
  readonly #isLinear: boolean;
  /** The fourth component of a vector that is given fewer: 1 for a colour. */
  readonly #w: number;

  constructor(uniform: Partial<Uniform>, colorSpace?: ColorSpace, property?: Property) {
    this.data = createUniformData(uniform);
    this.#rows = uniform.rows ?? 1;
    this.#columns = uniform.columns ?? 1;
    this.#isArray = uniform.length !== undefined;
    this.#isLinear = colorSpace === 'linear';
    this.#w = Number(property?.type === 'color');
    this.decodes = this.#isLinear && property !== undefined && holdsSrgb(property);
  }

  /** As in Unity, what is too long is cut and what is missing is zero. */
  pack(value: NumericValue | undefined): UniformData {
    const { data } = this;
    if (typeof value !== 'object' && typeof value !== 'string') {
      const number = Number(value ?? 0);
      data[0] = this.decodes ? decodeProperty(number) : number;
      if (data.length > 1) data.fill(0, 1);
    } else if (isList(value) && (typeof value[0] === 'object' || typeof value[0] === 'string')) {
      const size = this.#columns * this.#rows;
      const count = Math.min(value.length, data.length / size);
      for (let i = 0; i < count; i++) this.#packElement(value[i] as Element, i * size);
      data.fill(0, count * size);
    } else if (isList(value) && this.#isArray) {
      for (let i = 0; i < data.length; i++) data[i] = i < value.length ? (value[i] as number) : 0;
    } else {
      this.#packElement(value as Element, 0);
    }
    return data;
  }

  #packElement(element: Element, offset: number): void {
    const numbers = this.#numbersOf(element);
    const rows = this.#rows;
    const decodes = this.decodes && typeof element !== 'string' && !('isColor' in element);
    // A 4×4 matrix gives a smaller one its upper left corner.
    const stride = numbers.length === 16 ? 4 : rows;
    for (let column = 0; column < this.#columns; column++) {
      for (let row = 0; row < rows; row++) {
        const index = column * stride + row;
        const number = index < numbers.length ? numbers[index] : index === 3 ? this.#w : 0;
        this.data[offset + column * rows + row] = decodes && index < 3 ? decodeProperty(number) : number;
      }
    }
  }

  /** What is known to be a colour comes out in the shader's colour space, whatever uniform it is for. */
  #numbersOf(element: Element): ArrayLike<number> {
    if (typeof element === 'string') return this.#isLinear ? toRgba(element).map(srgbToLinear) : toRgba(element);
    if (isList(element)) return element;
    if ('elements' in element) return element.elements;
    if ('isColor' in element) {
      element.getRGB(rgb, this.#isLinear ? 'srgb-linear' : 'srgb');
      return setComponents(rgb.r, rgb.g, rgb.b, 1);
    }
    const { x, y, z = 0, w = this.#w } = element as VectorLike;
    return setComponents(x, y, z, w);
  }
}

function setComponents(x: number, y: number, z: number, w: number): Float64Array {
  components[0] = x;
  components[1] = y;
  components[2] = z;
  components[3] = w;
  return components;
}
