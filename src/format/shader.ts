import type { RenderState } from './render-state.ts';

export const FORMAT_VERSION = 2;

/** Unity's project setting. In `linear`, a shader's colours are amounts of light; in `gamma`, they are sRGB values. */
export type ColorSpace = 'gamma' | 'linear';

export const COLOR_SPACES: readonly ColorSpace[] = ['gamma', 'linear'];

/** A compiled `.shader` file: plain JSON, and all that the compiler and the hosts share. */
export interface CompiledShader {
  /** The compiler writes 2. Hosts pass a stored shader through `upgradeShader`, which adds what version 1 lacks. */
  version: 1 | typeof FORMAT_VERSION;
  /** As in `Shader "Name"`. */
  name: string;
  /** Absent only in version 1, which is gamma. */
  colorSpace?: ColorSpace;
  /** The `Properties` block, in its order. */
  properties: Property[];
  /** The chosen SubShader's tags, with lower-case keys. */
  tags: Record<string, string>;
  /** The `Queue` tag as a number: Geometry is 2000, Transparent 3000. */
  queue: number;
  /** In drawing order. Passes that a forward renderer never draws (Meta, Deferred) are left out. */
  passes: Pass[];
  /** The shader has no ShadowCaster pass of its own, and uses its `Fallback`'s. */
  fallbackCaster?: FallbackCaster;
}

export type InputKind = 'number' | 'vector' | 'color' | 'matrix' | 'list' | 'texture';

/** What each name of a shader accepts. */
export type ShaderInputs = Record<string, InputKind>;

/** A shader whose names TypeScript knows, from the declaration that the plugin or the CLI wrote for it. */
export interface TypedShader<Inputs extends ShaderInputs = ShaderInputs> extends CompiledShader {
  /** Carries the type. It is never present. */
  readonly inputs?: Inputs;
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

export type DefaultTexture = 'white' | 'black' | 'gray' | 'linearGray' | 'bump' | 'red';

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
 * The source of two stages, and the facts that a host needs in order to draw them. The facts hold in any language.
 *
 * In GLSL, attributes (all `vec4`, named `in_` + semantic), `unity_ObjectToWorld` and `unity_WorldToObject` are declared
 * inside `#ifndef HOST_INPUTS`, and the vertex stage's `unity_MatrixV` and `unity_MatrixVP` inside `#ifndef HOST_VIEW`.
 * A host that defines one of those macros declares the names itself. Colour leaves through `out_Target0`.
 */
export interface Program {
  /** A complete GLSL ES 3.00 shader, whose first line is its `#version`. */
  vertex: string;
  fragment: string;
  /** Reserved for the same two stages in WGSL. The compiler does not write it, and the WebGL hosts ignore it. */
  wgsl?: { vertex: string; fragment: string };
  /** The fragment stage has a `discard` or a `clip`. */
  discards?: true;
  /** The fragment stage gives a colour. Without one, `out_Target0` is zero. */
  writesColor?: true;
  /** The fragment stage gives its own depth. */
  writesDepth?: true;
  /** The fragment stage reads `unity_ObjectToWorld` or `unity_WorldToObject`. */
  fragmentReadsObject?: true;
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
  /** Absent for `float`. */
  scalar?: 'int' | 'uint' | 'bool';
  /** Absent for 1. A vector is one column, so `float3` has three rows. */
  rows?: number;
  /** Absent for 1. A matrix is uploaded column by column. */
  columns?: number;
  /** How GLSL spells the three fields above, such as `float`, `ivec2` or `mat4`. */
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
