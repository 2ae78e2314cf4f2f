// In each table, a name's index is its value in Unity's enum, which is what a `[_Property]` holds.

export const BLEND_FACTORS = [
  'Zero',
  'One',
  'DstColor',
  'SrcColor',
  'OneMinusDstColor',
  'SrcAlpha',
  'OneMinusSrcColor',
  'DstAlpha',
  'OneMinusDstAlpha',
  'SrcAlphaSaturate',
  'OneMinusSrcAlpha',
] as const;
export const BLEND_OPS = ['Add', 'Sub', 'RevSub', 'Min', 'Max'] as const;
export const CULL_MODES = ['Off', 'Front', 'Back'] as const;
export const COMPARISONS = [
  'Disabled',
  'Never',
  'Less',
  'Equal',
  'LEqual',
  'Greater',
  'NotEqual',
  'GEqual',
  'Always',
] as const;
export const STENCIL_OPS = ['Keep', 'Zero', 'Replace', 'IncrSat', 'DecrSat', 'Invert', 'IncrWrap', 'DecrWrap'] as const;

export type BlendFactor = (typeof BLEND_FACTORS)[number];
export type BlendOp = (typeof BLEND_OPS)[number];
export type CullMode = (typeof CULL_MODES)[number];
export type Comparison = (typeof COMPARISONS)[number];
export type StencilOp = (typeof STENCIL_OPS)[number];

/** Written in the shader, or read from a material property when drawing. */
export type Setting<T> = T | { property: string };

export interface BlendState {
  src: Setting<BlendFactor>;
  dst: Setting<BlendFactor>;
  srcAlpha: Setting<BlendFactor>;
  dstAlpha: Setting<BlendFactor>;
}

export interface StencilFace {
  comp: Setting<Comparison>;
  pass: Setting<StencilOp>;
  fail: Setting<StencilOp>;
  zFail: Setting<StencilOp>;
}

export interface StencilState {
  ref: Setting<number>;
  readMask: Setting<number>;
  writeMask: Setting<number>;
  front: StencilFace;
  back: StencilFace;
}

/** What is absent has Unity's default: no blending, Add, Cull Back, ZTest LEqual, ZWrite On, ColorMask RGBA. */
export interface RenderState {
  blend?: BlendState;
  blendOp?: { color: Setting<BlendOp>; alpha: Setting<BlendOp> };
  cull?: Setting<CullMode>;
  zTest?: Setting<Comparison>;
  zWrite?: Setting<boolean>;
  offset?: { factor: Setting<number>; units: Setting<number> };
  /** Unity's bits: red 8, green 4, blue 2, alpha 1. */
  colorMask?: Setting<number>;
  alphaToMask?: Setting<boolean>;
  stencil?: StencilState;
}
