// A pass's render state with Unity's defaults filled in, and each `[_Property]` read from the material.
import {
  BLEND_FACTORS,
  BLEND_OPS,
  type BlendFactor,
  type BlendOp,
  COMPARISONS,
  type Comparison,
  CULL_MODES,
  type CullMode,
  type RenderState,
  type Setting,
  STENCIL_OPS,
  type StencilFace,
  type StencilOp,
  type StencilState,
} from '../format/render-state.ts';

/** Unity's colour mask bits: red 8, green 4, blue 2, alpha 1. */
export const ALL_CHANNELS = 15;

export interface StateSource {
  lookUp(name: string): unknown;
}

export interface ResolvedBlend {
  src: BlendFactor;
  dst: BlendFactor;
  op: BlendOp;
}

export interface ResolvedState {
  color: ResolvedBlend;
  alpha: ResolvedBlend;
  cull: CullMode;
  zTest: Comparison;
  zWrite: boolean;
  offsetFactor: number;
  offsetUnits: number;
  colorMask: number;
  alphaToMask: boolean;
}

export interface ResolvedStencilFace {
  comp: Comparison;
  pass: StencilOp;
  fail: StencilOp;
  zFail: StencilOp;
}

export interface ResolvedStencil {
  ref: number;
  readMask: number;
  writeMask: number;
  front: ResolvedStencilFace;
  back: ResolvedStencilFace;
}

function numberOf(setting: Setting<number | boolean>, source: StateSource): number {
  return Number(typeof setting === 'object' ? (source.lookUp(setting.property) ?? 0) : setting);
}

function nameOf<Name extends string>(setting: Setting<Name>, names: readonly Name[], source: StateSource): Name {
  return typeof setting === 'string' ? setting : (names[Math.trunc(numberOf(setting, source))] ?? names[0]);
}

export function resolveCull({ cull = 'Back' }: RenderState, source: StateSource): CullMode {
  return nameOf(cull, CULL_MODES, source);
}

export function resolveState(state: RenderState, source: StateSource): ResolvedState {
  const { blend, blendOp, offset } = state;
  const resolveBlend = (
    src: Setting<BlendFactor> = 'One',
    dst: Setting<BlendFactor> = 'Zero',
    op: Setting<BlendOp> = 'Add',
  ): ResolvedBlend => ({
    src: nameOf(src, BLEND_FACTORS, source),
    dst: nameOf(dst, BLEND_FACTORS, source),
    op: nameOf(op, BLEND_OPS, source),
  });
  return {
    color: resolveBlend(blend?.src, blend?.dst, blendOp?.color),
    alpha: resolveBlend(blend?.srcAlpha, blend?.dstAlpha, blendOp?.alpha),
    cull: resolveCull(state, source),
    zTest: nameOf(state.zTest ?? 'LEqual', COMPARISONS, source),
    zWrite: numberOf(state.zWrite ?? true, source) !== 0,
    offsetFactor: numberOf(offset?.factor ?? 0, source),
    offsetUnits: numberOf(offset?.units ?? 0, source),
    colorMask: numberOf(state.colorMask ?? ALL_CHANNELS, source) & ALL_CHANNELS,
    alphaToMask: numberOf(state.alphaToMask ?? false, source) !== 0,
  };
}

export function resolveStencil(stencil: StencilState, source: StateSource): ResolvedStencil {
  const resolveFace = (face: StencilFace): ResolvedStencilFace => ({
    comp: nameOf(face.comp, COMPARISONS, source),
    pass: nameOf(face.pass, STENCIL_OPS, source),
    fail: nameOf(face.fail, STENCIL_OPS, source),
    zFail: nameOf(face.zFail, STENCIL_OPS, source),
  });
  return {
    ref: numberOf(stencil.ref, source),
    readMask: numberOf(stencil.readMask, source),
    writeMask: numberOf(stencil.writeMask, source),
    front: resolveFace(stencil.front),
    back: resolveFace(stencil.back),
  };
}

/** Whether the result is the source alone, whatever was there. */
export function replaces({ src, dst, op }: ResolvedBlend): boolean {
  return src === 'One' && dst === 'Zero' && op === 'Add';
}

/** Whether no `[_Property]` sets any of it. */
export function isFixedState(state: object): boolean {
  return !('property' in state) && Object.values(state).every((part) => typeof part !== 'object' || isFixedState(part));
}
