import type { RenderState } from './render-state.ts';

export const FORMAT_VERSION = 1;

/** A compiled `.shader` file: plain JSON, and all that the compiler and the hosts share. */
export interface CompiledShader {
  version: typeof FORMAT_VERSION;
  name: string;
  properties: Property[];
  /** The chosen SubShader's tags, with lower-case keys. */
  tags: Record<string, string>;
  /** The `Queue` tag as a number: Geometry is 2000, Transparent 3000. */
  queue: number;
  /** In drawing order. Passes that a forward renderer never draws (Meta, Deferred) are left out. */
  passes: Pass[];
  /** The shader has no ShadowCaster pass of its own, but its `Fallback` lends it one. */
  fallbackCaster?: FallbackCaster;
}

/** `cutout` clips on `_MainTex.a * _Color.a` against `_Cutoff`. */
export type FallbackCaster = 'opaque' | 'cutout';

export type Vector4 = [number, number, number, number];

/** `[Enum(A, 0, B, 1)]` is `{ name: 'Enum', args: ['A', '0', 'B', '1'] }`. */
export interface PropertyAttribute {
  name: string;
  args: string[];
}

interface PropertyBase {
  name: string;
  label: string;
  attributes: PropertyAttribute[];
}

export interface NumberProperty extends PropertyBase {
  type: 'float' | 'integer';
  default: number;
  range?: [min: number, max: number];
  /** From `[Toggle]`, `[ToggleOff]` or `[KeywordEnum]`: the keyword that each value turns on, or '' for none. */
  keywords?: string[];
}

export interface VectorProperty extends PropertyBase {
  type: 'color' | 'vector';
  default: Vector4;
}

export type DefaultTexture = 'white' | 'black' | 'gray' | 'bump' | 'red';

export interface TextureProperty extends PropertyBase {
  type: 'texture';
  dimension: TextureDimension;
  default: DefaultTexture;
}

export type Property = NumberProperty | VectorProperty | TextureProperty;

export type Pass = GrabPass | DrawPass;

export interface GrabPass {
  kind: 'grab';
  /** A named grab is taken once a frame. With no name it is `_GrabTexture`, taken for each object. */
  texture?: string;
}

/**
 * When a pass is drawn. `base` is once, with the main light: ForwardBase, UniversalForward, Vertex, Always, or no
 * LightMode. `add` is once for each further light, and `caster` is for shadow maps and the depth texture.
 */
export type PassRole = 'base' | 'add' | 'caster';

export interface DrawPass {
  kind: 'draw';
  name?: string;
  role: PassRole;
  /** With lower-case keys. */
  tags: Record<string, string>;
  state: RenderState;
  /** One for each `multi_compile` or `shader_feature`. One keyword of a set is on; the first is the default; '' is none. */
  keywordSets: string[][];
  /** The combinations that were compiled. The first is for the material's starting keywords. */
  variants: Variant[];
}

/** A program, and the keywords that it looked at. It serves every combination that agrees with it on those. */
export interface Variant {
  on: string[];
  off: string[];
  program: Program;
}

/** Compiles a combination that `variants` lacks. `pass` indexes `passes`. Throws if it has errors. */
export type VariantCompiler = (pass: number, keywords: ReadonlySet<string>) => Variant;

/**
 * Two complete GLSL ES 3.00 shaders, each starting with its `#version` line. Colour leaves through `out_Target0`.
 *
 * Attributes (all `vec4`, named `in_` + semantic), `unity_ObjectToWorld` and `unity_WorldToObject` are declared inside
 * `#ifndef HOST_INPUTS`. A host that skins, instances or mirrors defines that macro and supplies them as globals.
 */
export interface Program {
  vertex: string;
  fragment: string;
  /** Semantics that the vertex stage reads: POSITION, NORMAL, TANGENT, COLOR, TEXCOORD0 … TEXCOORD7. */
  attributes: string[];
  /** Only those that live code reads. */
  uniforms: Uniform[];
  samplers: Sampler[];
}

export interface Uniform {
  /** As the shader spells it. A member of a struct is `light.color`. */
  name: string;
  /** Present where GLSL needs another spelling. */
  glslName?: string;
  /** A GLSL type, such as `float`, `ivec2` or `mat4`. Matrices are uploaded as WebGL's are, column by column. */
  type: string;
  /** Present for an array. */
  length?: number;
}

export type TextureDimension = '2d' | '3d' | 'cube' | '2dArray';

export interface Sampler {
  /** The texture's name. It may appear several times, once for each `state` that it is read with. */
  name: string;
  glslName?: string;
  dimension: TextureDimension;
  /** Read with a depth comparison. */
  shadow?: true;
  /** From an inline sampler such as `sampler_point_clamp`. Without one, the texture's own settings hold. */
  state?: SamplerState;
}

export interface SamplerState {
  filter: 'point' | 'linear' | 'trilinear';
  wrap: 'repeat' | 'clamp' | 'mirror';
}
