// The types that flow along wires, and how a value is written and converted.
import type { TextureDimension } from '../../format/shader.ts';
import type { Fields } from './read/fields.ts';

export const VECTORS = ['float', 'float2', 'float3', 'float4'] as const;
export const MATRICES = ['float2x2', 'float3x3', 'float4x4'] as const;

/** The structs that hold a texture with its sampler. */
export const TEXTURES = {
  UnityTexture2D: '2d',
  UnityTexture2DArray: '2dArray',
  UnityTexture3D: '3d',
  UnityTextureCube: 'cube',
} as const satisfies Record<string, TextureDimension>;

export type TextureType = keyof typeof TEXTURES;
export type ValueType =
  (typeof VECTORS)[number] | (typeof MATRICES)[number] | TextureType | 'UnitySamplerState' | 'Gradient';

/** By the kind of a port or a property. As in Unity, a boolean is a float. */
export const TYPES: ReadonlyMap<string, ValueType> = new Map(
  Object.entries<string>({
    float: 'Vector1 Float Boolean PropertyConnectionState',
    float2: 'Vector2 UV',
    float3: 'Vector3 ColorRGB Position Normal Tangent Bitangent ViewDirection',
    float4: 'Vector4 Color ColorRGBA ScreenPosition VertexColor',
    float2x2: 'Matrix2',
    float3x3: 'Matrix3',
    float4x4: 'Matrix4',
    UnityTexture2D: 'Texture2D Texture',
    UnityTexture2DArray: 'Texture2DArray',
    UnityTexture3D: 'Texture3D',
    UnityTextureCube: 'Cubemap',
    UnitySamplerState: 'SamplerState',
    Gradient: 'Gradient',
  }).flatMap(([type, kinds]) => kinds.split(' ').map((kind) => [kind, type as ValueType] as const)),
);

export const isVector = (type: ValueType): boolean => /^float\d?$/.test(type);
export const isMatrix = (type: ValueType): boolean => /^float\dx/.test(type);
export const isTexture = (type: ValueType): type is TextureType => type in TEXTURES;

/** The lanes of a vector, or the rows of a matrix. */
export const widthOf = (type: ValueType): number => Number(type[5] ?? 1);

/** The shortest decimal that is the same 32-bit float. */
export function decimal(value: number): string {
  const single = Math.fround(Math.max(-3.4e38, Math.min(value, 3.4e38)));
  const short = Number(single.toPrecision(7));
  return String(Math.fround(short) === single ? short : Number(single.toPrecision(9)));
}

/** A float or vector. It is safe beside any operator. */
export function vector(lanes: number[]): string {
  if (lanes.length > 1) return `float${lanes.length}(${lanes.map(decimal).join(', ')})`;
  const text = decimal(lanes[0]).replace(/^-?\d+$/, '$&.0');
  return text.startsWith('-') ? `(${text})` : text;
}

export function matrix(rows: number[][]): string {
  const cells = rows.flatMap((row) => row.slice(0, rows.length));
  return `float${rows.length}x${rows.length}(${cells.map(decimal).join(', ')})`;
}

/** A vector or matrix as Unity saves it. A port that takes either saves a matrix, whose first row is the vector. */
export function savedNumbers(value: Fields, type: ValueType): string {
  const width = widthOf(type);
  const row = (at: number): number[] => [0, 1, 2, 3].map((column) => value.number(`e${at}${column}`));
  if (isMatrix(type)) return matrix([0, 1, 2, 3].slice(0, width).map(row));
  return vector((value.has('e00') ? row(0) : value.lanes).slice(0, width));
}

/** Keys are `[r, g, b, time]` and `[alpha, time]`. Unity's struct always has room for eight of each. */
export function gradient(mode: number, colors: number[][], alphas: number[][]): string {
  const padded = (keys: number[][]): string[] =>
    Array.from({ length: 8 }, (_, at) => (keys[at] ? vector(keys[at]) : '0'));
  const lengths = [colors, alphas].map((keys) => Math.min(keys.length, 8));
  return `NewGradient(${[mode, ...lengths, ...padded(colors), ...padded(alphas)].join(', ')})`;
}

export function savedGradient(value: Fields): string {
  const keys = (count: string, time: string, from: number, to: number): number[][] =>
    [0, 1, 2, 3, 4, 5, 6, 7]
      .slice(0, value.number(count))
      .map((at) => [...value.get(`key${at}`).lanes.slice(from, to), value.number(time + at) / 0xffff]);
  return gradient(value.number('m_Mode'), keys('m_NumColorKeys', 'ctime', 0, 3), keys('m_NumAlphaKeys', 'atime', 3, 4));
}

/** A float spreads, a wider vector or matrix is cut, and a narrower vector is filled from (0, 0, 0, 1). */
export function convert(text: string, from: ValueType, to: ValueType): string | undefined {
  if (from === to) return text;
  const [have, want] = [widthOf(from), widthOf(to)];
  if (isMatrix(from) && isMatrix(to)) return have > want ? `((${to})${text})` : undefined;
  if (!isVector(from) || !isVector(to)) return undefined;
  if (have === 1) return `((${to})${text})`;
  if (have > want) return `${text}.${'xyz'.slice(0, want)}`;
  return `${to}(${[text, ...[0, 0, 0, 1].slice(have, want)].join(', ')})`;
}
