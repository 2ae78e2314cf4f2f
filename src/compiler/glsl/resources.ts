import type { Sampler, SamplerState, TextureDimension, Uniform } from '../../format/shader.ts';
import type { Variable } from '../ir/module.ts';
import type { NumericType, TextureType } from '../ir/types.ts';
import type { Namer } from './namer.ts';
import { basicTypeName, transposedTypeName } from './types.ts';

const SAMPLER_TYPES: Record<TextureDimension, string> = {
  '2d': 'sampler2D',
  '3d': 'sampler3D',
  cube: 'samplerCube',
  '2dArray': 'sampler2DArray',
};

/** A declaration for one stage, and its name there. */
export interface Resource {
  name: string;
  declaration: string;
}

export interface TextureSource {
  name: string;
  type: TextureType;
}

/** Unity reads a sampler's settings from a name such as `sampler_point_clamp`. */
function inlineState(sampler: Variable | undefined): SamplerState | undefined {
  const name = sampler?.name.toLowerCase() ?? '';
  const filter = /point|trilinear|linear/.exec(name)?.[0] as SamplerState['filter'] | undefined;
  const wrap = /clamp|repeat|mirror/.exec(name)?.[0] as SamplerState['wrap'] | undefined;
  return filter && wrap && { filter, wrap };
}

/** The uniforms and samplers that either stage reads. */
export class Resources {
  readonly uniforms = new Map<string, Uniform>();
  readonly samplers = new Map<string, Sampler>();
  readonly #namer: Namer;

  constructor(namer: Namer) {
    this.#namer = namer;
  }

  uniformName(name: string, element: NumericType, length?: number): string {
    return this.#namer.global(`uniform ${name} ${basicTypeName(element)} ${length}`, name);
  }

  uniform(name: string, element: NumericType, length?: number): Resource {
    const type = element.kind === 'matrix' ? transposedTypeName(element) : basicTypeName(element);
    const glslName = this.uniformName(name, element, length);
    const { kind, scalar, rows, columns, size } = element;
    this.uniforms.set(glslName, {
      name,
      ...(glslName !== name && { glslName }),
      ...(scalar !== 'float' && scalar !== 'half' && { scalar }),
      ...(kind === 'matrix' ? { rows, columns } : size > 1 && { rows: size }),
      type,
      ...(length && { length }),
    });
    return { name: glslName, declaration: `uniform ${type} ${glslName}${length ? `[${length}]` : ''};` };
  }

  /** GLSL has no separate samplers, so each way of reading a texture is a sampler of its own. */
  sampler(texture: TextureSource, sampler: Variable | undefined, shadow: boolean): Resource {
    const { name } = texture;
    const declared = texture.type.dimension;
    const dimension = declared === '1d' ? '2d' : declared;
    const state = shadow ? undefined : inlineState(sampler);
    const type = SAMPLER_TYPES[dimension] + (shadow ? 'Shadow' : '');
    const wanted = state ? `${name}_${state.filter}_${state.wrap}` : name;
    const glslName = this.#namer.global(`sampler ${wanted} ${type}`, wanted);
    this.samplers.set(glslName, {
      name,
      ...(glslName !== name && { glslName }),
      dimension,
      ...(shadow && { shadow }),
      ...(state && { state }),
    });
    return { name: glslName, declaration: `uniform highp ${type} ${glslName};` };
  }
}
