import type { IUniform, Texture } from 'three';
import type { DefaultTexture, Program, Property, Sampler, Uniform } from '../../format/shader.ts';
import type { Shape } from '../values/uniform-value.ts';

/** `_MainTex_ST` and its kin: uniforms that describe a texture unless they are set. */
export type TextureFact = 'ST' | 'TexelSize' | 'HDR';

export interface NumberBinding {
  name: string;
  glslName: string;
  type: string;
  shape: Shape;
  data: Float32Array | Int32Array | Uint32Array;
  /** Present where three.js wants a bare number. */
  scalar: IUniform<number> | undefined;
  describes: { texture: string; fact: TextureFact } | undefined;
}

export interface TextureBinding {
  sampler: Sampler;
  fallback: DefaultTexture;
  cell: IUniform<Texture | null>;
}

/** Storage for a program's uniforms, and the table through which three.js uploads it. */
export interface Bindings {
  uniforms: Record<string, IUniform>;
  numbers: NumberBinding[];
  textures: TextureBinding[];
  /** Matrices that are not square, which three.js cannot upload. */
  oblongs: NumberBinding[];
}

/** The wrapper works these out from three.js's model matrix. */
const DERIVED = ['unity_ObjectToWorld', 'unity_WorldToObject'];

export function createBindings(program: Program, properties: ReadonlyMap<string, Property>): Bindings {
  const bindings: Bindings = { uniforms: {}, numbers: [], textures: [], oblongs: [] };
  for (const uniform of program.uniforms) {
    if (DERIVED.includes(uniform.name)) continue;
    const binding = bindNumbers(uniform, properties.get(uniform.name));
    const { columns, rows } = binding.shape;
    bindings.numbers.push(binding);
    if (columns > 1 && columns !== rows) bindings.oblongs.push(binding);
    else register(bindings.uniforms, binding.glslName, binding.scalar ?? { value: binding.data });
  }
  for (const sampler of program.samplers) {
    const property = properties.get(sampler.name);
    const cell = { value: null };
    bindings.textures.push({ sampler, cell, fallback: property?.type === 'texture' ? property.default : 'gray' });
    register(bindings.uniforms, sampler.glslName ?? sampler.name, cell);
  }
  return bindings;
}

function bindNumbers({ name, glslName = name, type, length }: Uniform, property?: Property): NumberBinding {
  const [first = 1, second = first] = (type.match(/\d/g) ?? []).map(Number);
  const isMatrix = type.startsWith('mat');
  const shape: Shape = {
    columns: isMatrix ? first : 1,
    rows: second,
    isArray: length !== undefined,
    w: property?.type === 'color' ? 1 : 0,
  };
  // Booleans stay floats until the upload, so that a half is true.
  const Storage = type.startsWith('i') ? Int32Array : type.startsWith('u') ? Uint32Array : Float32Array;
  const data = new Storage(shape.columns * shape.rows * (length ?? 1));
  const [, texture, fact] = /^(.+)_(ST|TexelSize|HDR)$/.exec(name) ?? [];
  return {
    name,
    glslName,
    type,
    shape,
    data,
    scalar: data.length === 1 && !shape.isArray ? { value: 0 } : undefined,
    describes: texture ? { texture, fact: fact as TextureFact } : undefined,
  };
}

/** three.js takes `lights[1].color` as nested objects under the cell of `lights`. */
function register(uniforms: Record<string, IUniform>, glslName: string, cell: IUniform): void {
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
