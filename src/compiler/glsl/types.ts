import {
  elementsOf,
  type Field,
  isFullMatrix,
  isResource,
  type NumericType,
  type Scalar,
  type StructType,
  type Type,
  typeName,
} from '../ir/types.ts';
import { Abort } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import { notInWebGl, overLimit } from './messages.ts';
import { type Namer, NameSet } from './namer.ts';

const SCALAR_NAMES: Record<Scalar, [scalar: string, vector: string]> = {
  bool: ['bool', 'bvec'],
  int: ['int', 'ivec'],
  uint: ['uint', 'uvec'],
  half: ['float', 'vec'],
  float: ['float', 'vec'],
};

const MAX_STRUCT_NESTING = 4;

/**
 * A scalar, vector or full matrix. An HLSL row is held as a GLSL column, so `m[i]` and constructors mean the same in
 * both languages, and only `mul` swaps its sides.
 */
export function basicTypeName({ kind, scalar, rows, columns }: NumericType): string {
  if (kind === 'matrix') return rows === columns ? `mat${rows}` : `mat${rows}x${columns}`;
  return columns === 1 ? SCALAR_NAMES[scalar][0] : `${SCALAR_NAMES[scalar][1]}${columns}`;
}

/** A full matrix with its HLSL columns as GLSL columns, as hosts upload it. */
export function transposedTypeName(type: NumericType): string {
  return basicTypeName({ ...type, rows: type.columns, columns: type.rows });
}

/** Matrices that GLSL lacks (of integers, or with one row or column) are arrays of rows. */
export function isGlslArray(type: Type): boolean {
  return type.kind === 'array' || (type.kind === 'matrix' && !isFullMatrix(type));
}

/** Names types, and collects the structs that one stage needs. */
export class TypeWriter {
  readonly declarations: string[] = [];
  readonly #namer: Namer;
  readonly #structs = new Map<unknown, { name: string; nesting: number }>();
  readonly #fields = new Map<Field, string>();
  /** Where to report a type that WebGL2 cannot have. */
  span: Span;

  constructor(namer: Namer, span: Span) {
    this.#namer = namer;
    this.span = span;
  }

  name(type: Type): string {
    if (isResource(type))
      throw new Abort(notInWebGl(this.span, `keeping a \`${typeName(type)}\` in an array or a result`));
    if (type.kind === 'struct') return this.#struct(type).name;
    if (type.kind === 'void') return 'void';
    const elements = isGlslArray(type) && elementsOf(type);
    if (!elements) return basicTypeName(type as NumericType);
    return `${isGlslArray(elements.element) ? this.box(elements.element) : this.name(elements.element)}[${elements.length}]`;
  }

  /** `vec2 uv` or `float weights[4]`. */
  declare(type: Type, name: string): string {
    return this.name(type).replace(/\[|$/, ` ${name}$&`);
  }

  field(owner: StructType, field: Field): string {
    this.#struct(owner);
    return this.#fields.get(field) as string;
  }

  /** GLSL ES has no arrays of arrays, so an inner array goes in a struct, as its field `at`. */
  box(array: Type): string {
    const key = `box ${this.name(array)}`;
    return (this.#structs.get(key) ?? this.#define(key, 'Array', [[array, 'at']])).name;
  }

  #struct(type: StructType): { name: string; nesting: number } {
    const known = this.#structs.get(type);
    if (known) return known;
    this.span = type.span;
    const names = new NameSet();
    // Textures and samplers are traced to their globals, and take no room.
    const fields = type.fields.filter((field) => !isResource(field.type));
    for (const field of fields) this.#fields.set(field, names.claim(field.name));
    return this.#define(
      type,
      type.name,
      fields.map((field) => [field.type, this.#fields.get(field) as string]),
    );
  }

  #define(key: unknown, wanted: string, fields: [Type, string][]): { name: string; nesting: number } {
    const lines = fields.map(([type, name]) => `  ${this.declare(type, name)};`);
    const nesting = 1 + fields.reduce((deepest, [type]) => Math.max(deepest, this.#nesting(type)), 0);
    if (nesting > MAX_STRUCT_NESTING)
      throw new Abort(overLimit(this.span, 'structs and arrays nest', MAX_STRUCT_NESTING));
    const struct = { name: this.#namer.internal(key, wanted), nesting };
    this.#structs.set(key, struct);
    // GLSL has no empty structs.
    this.declarations.push(`struct ${struct.name} {\n${lines.join('\n') || '  bool empty;'}\n};`);
    return struct;
  }

  #nesting(type: Type): number {
    if (type.kind === 'struct') return this.#struct(type).nesting;
    return type.kind === 'array' ? this.#nesting(type.element) + Number(isGlslArray(type.element)) : 0;
  }
}
