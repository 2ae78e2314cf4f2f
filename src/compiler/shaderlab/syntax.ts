import type { Comparison, RenderState, Setting } from '../../format/render-state.ts';
import type { GrabPass, Property } from '../../format/shader.ts';
import type { Span } from '../source/source-file.ts';

export interface Named {
  name: string;
  span: Span;
}

export interface ShaderSyntax extends Named {
  properties: Map<string, Property>;
  subShaders: SubShaderSyntax[];
  fallback?: Named;
}

export interface SubShaderSyntax {
  span: Span;
  scope: Scope;
  passes: (PassSyntax | SurfaceSyntax | UsePassSyntax | GrabPass)[];
}

/** A pair of braces. Its tags and include blocks reach all that is inside, wherever in it they stand. */
export interface Scope {
  parent?: Scope;
  tags: Record<string, string>;
  includes: Span[];
}

/** What commands set. Each reaches only the passes after it. */
export interface Settings {
  state: RenderState;
  fixed: FixedFunction;
  name?: string;
}

export interface ProgramBlock {
  language: 'cg' | 'hlsl' | 'glsl';
  keyword: Span;
  body: Span;
}

export interface PassSyntax extends Settings {
  kind: 'pass';
  span: Span;
  scope: Scope;
  /** With none, the pass is fixed-function. */
  program?: ProgramBlock;
}

/** A program that stands directly in a SubShader. */
export interface SurfaceSyntax extends Settings {
  kind: 'surface';
  scope: Scope;
  program: ProgramBlock;
}

export interface UsePassSyntax extends Named {
  kind: 'use';
}

export type MaterialColor = 'diffuse' | 'ambient' | 'specular' | 'emission';

/** `[_Color]`, or four lanes that may each be a property, as in `(0, 0, 0, [_Alpha])`. */
export type FixedColor = Setting<Setting<number>[]>;

export interface FixedFunction {
  color?: FixedColor;
  material?: Partial<Record<MaterialColor, FixedColor>> & { shininess?: Setting<number> };
  lighting?: boolean;
  separateSpecular?: boolean;
  colorMaterial?: 'AmbientAndDiffuse' | 'Emission';
  alphaTest?: { comparison: Comparison; reference: Setting<number> };
  fog?: { off?: boolean; color?: FixedColor };
  /** From `BindChannels`: the mesh's uv set for each texture stage, or for `all`. */
  uvSets?: Record<string, number>;
  stages?: TextureStage[];
}

export interface TextureStage {
  texture: string;
  constant?: FixedColor;
  matrix?: string;
  color?: Combiner;
  alpha?: Combiner;
}

export interface Combiner {
  /** `a lerp (b) c` has the operator `lerp` and three operands. */
  operators: ('*' | '+' | '-' | '+-' | 'lerp' | 'dot3')[];
  operands: CombinerOperand[];
  scale: number;
}

export interface CombinerOperand {
  source: 'texture' | 'primary' | 'previous' | 'constant';
  alpha: boolean;
  inverted: boolean;
}

export function tagsOf(scope: Scope | undefined): Record<string, string> {
  return scope ? { ...tagsOf(scope.parent), ...scope.tags } : {};
}

export function tagOf(scope: Scope | undefined, key: string): string | undefined {
  return scope && (scope.tags[key] ?? tagOf(scope.parent, key));
}

export function includesOf(scope: Scope | undefined): Span[] {
  return scope ? [...includesOf(scope.parent), ...scope.includes] : [];
}
