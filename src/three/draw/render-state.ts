// Unity's render state in the fields of a three.js material.
import * as THREE from 'three';
import type { BlendFactor, BlendOp, Comparison, CullMode, StencilOp } from '../../format/render-state.ts';
import type { MaterialModel } from '../../material/model.ts';
import {
  ALL_CHANNELS,
  type ResolvedBlend,
  type ResolvedState,
  type ResolvedStencil,
  type ResolvedStencilFace,
  replaces,
  resolveCull,
} from '../../material/resolved-state.ts';
import type { DepthQuirks } from '../adapter/depth-buffer.ts';
import type { ExtraState, StencilTest } from '../adapter/extra-state.ts';
import type { Purpose } from '../view/view.ts';

const FACTORS: Record<BlendFactor, THREE.BlendingSrcFactor> = {
  Zero: THREE.ZeroFactor,
  One: THREE.OneFactor,
  DstColor: THREE.DstColorFactor,
  SrcColor: THREE.SrcColorFactor,
  OneMinusDstColor: THREE.OneMinusDstColorFactor,
  SrcAlpha: THREE.SrcAlphaFactor,
  OneMinusSrcColor: THREE.OneMinusSrcColorFactor,
  DstAlpha: THREE.DstAlphaFactor,
  OneMinusDstAlpha: THREE.OneMinusDstAlphaFactor,
  SrcAlphaSaturate: THREE.SrcAlphaSaturateFactor,
  OneMinusSrcAlpha: THREE.OneMinusSrcAlphaFactor,
};

const EQUATIONS: Record<BlendOp, THREE.BlendingEquation> = {
  Add: THREE.AddEquation,
  Sub: THREE.SubtractEquation,
  RevSub: THREE.ReverseSubtractEquation,
  Min: THREE.MinEquation,
  Max: THREE.MaxEquation,
};

const TESTS: Record<Comparison, { depth: THREE.DepthModes; stencil: THREE.StencilFunc }> = {
  Disabled: { depth: THREE.AlwaysDepth, stencil: THREE.AlwaysStencilFunc },
  Never: { depth: THREE.NeverDepth, stencil: THREE.NeverStencilFunc },
  Less: { depth: THREE.LessDepth, stencil: THREE.LessStencilFunc },
  Equal: { depth: THREE.EqualDepth, stencil: THREE.EqualStencilFunc },
  LEqual: { depth: THREE.LessEqualDepth, stencil: THREE.LessEqualStencilFunc },
  Greater: { depth: THREE.GreaterDepth, stencil: THREE.GreaterStencilFunc },
  NotEqual: { depth: THREE.NotEqualDepth, stencil: THREE.NotEqualStencilFunc },
  GEqual: { depth: THREE.GreaterEqualDepth, stencil: THREE.GreaterEqualStencilFunc },
  Always: { depth: THREE.AlwaysDepth, stencil: THREE.AlwaysStencilFunc },
};

const OPERATIONS: Record<StencilOp, THREE.StencilOp> = {
  Keep: THREE.KeepStencilOp,
  Zero: THREE.ZeroStencilOp,
  Replace: THREE.ReplaceStencilOp,
  IncrSat: THREE.IncrementStencilOp,
  DecrSat: THREE.DecrementStencilOp,
  Invert: THREE.InvertStencilOp,
  IncrWrap: THREE.IncrementWrapStencilOp,
  DecrWrap: THREE.DecrementWrapStencilOp,
};

const SIDES: Record<CullMode, THREE.Side> = { Off: THREE.DoubleSide, Front: THREE.BackSide, Back: THREE.FrontSide };

/** Enough to keep a surface from shadowing itself under the receivers' four filtered taps. */
export const SHADOW_SLOPE_BIAS = 3;
const SHADOW_UNIT_BIAS = 4;

/** A blended pass adds its alpha to the coverage beneath, so that what was opaque stays opaque. */
export const COVERAGE_BLEND: ResolvedBlend = { src: 'One', dst: 'OneMinusSrcAlpha', op: 'Add' };

type StatefulMaterial = THREE.Material & ExtraState;

/** The side that some pass draws, which is the side that a raycast should hit. */
export function visibleSide(model: MaterialModel<unknown>): THREE.Side {
  const { passes } = model.shader;
  let side: THREE.Side | undefined;
  for (let i = 0; i < passes.length; i++) {
    const pass = passes[i];
    if (pass.kind !== 'draw' || pass.role !== 'base') continue;
    const drawn = SIDES[resolveCull(pass.state, model)];
    side = side === undefined || side === drawn ? drawn : THREE.DoubleSide;
  }
  return side ?? THREE.FrontSide;
}

export function applyCulling(material: StatefulMaterial, cull: CullMode, chosen: THREE.Side | undefined): void {
  // A pass that culls its front is an outline or an inner wall, which another side would turn inside out.
  const side = cull === 'Front' ? THREE.BackSide : (chosen ?? SIDES[cull]);
  material.side = side === THREE.DoubleSide ? THREE.DoubleSide : THREE.FrontSide;
  material.cullsFront = side === THREE.BackSide;
}

export function applyDepth(
  material: THREE.Material,
  state: ResolvedState,
  purpose: Purpose,
  quirks: DepthQuirks,
): void {
  const isShadow = purpose === 'shadow';
  const factor = state.offsetFactor + (isShadow ? SHADOW_SLOPE_BIAS : 0);
  const units = state.offsetUnits + (isShadow ? SHADOW_UNIT_BIAS : 0);
  material.depthTest = purpose !== 'screen';
  material.depthFunc = quirks.depthFunc(TESTS[state.zTest].depth);
  material.depthWrite = state.zWrite || isShadow || purpose === 'depth';
  material.polygonOffset = factor !== 0 || units !== 0;
  material.polygonOffsetFactor = factor * quirks.offsetSign;
  material.polygonOffsetUnits = units * quirks.offsetSign;
}

export function applyColorMask(material: StatefulMaterial, mask: number): void {
  material.colorWrite = mask !== 0;
  material.channels =
    mask === 0 || mask === ALL_CHANNELS ? undefined : [!!(mask & 8), !!(mask & 4), !!(mask & 2), !!(mask & 1)];
}

export function applyBlend(material: THREE.Material, color: ResolvedBlend, alpha: ResolvedBlend): void {
  material.blending = replaces(color) && replaces(alpha) ? THREE.NoBlending : THREE.CustomBlending;
  material.blendSrc = FACTORS[color.src];
  material.blendDst = FACTORS[color.dst] as THREE.BlendingDstFactor;
  material.blendEquation = EQUATIONS[color.op];
  material.blendSrcAlpha = FACTORS[alpha.src];
  material.blendDstAlpha = FACTORS[alpha.dst] as THREE.BlendingDstFactor;
  material.blendEquationAlpha = EQUATIONS[alpha.op];
}

export function applyStencil(
  material: StatefulMaterial,
  { ref, readMask, writeMask, front, back }: ResolvedStencil,
): void {
  const isSame =
    front.comp === back.comp && front.pass === back.pass && front.fail === back.fail && front.zFail === back.zFail;
  Object.assign(material, stencilTestOf(front));
  material.stencilRef = ref;
  material.stencilFuncMask = readMask;
  material.stencilWriteMask = writeMask;
  material.backStencil = isSame ? undefined : stencilTestOf(back);
}

/** For a pass with no `Stencil` block: the fields that three.js's own materials go by. */
export function copyStencil(material: THREE.Material, source: THREE.Material): void {
  material.stencilRef = source.stencilRef;
  material.stencilFuncMask = source.stencilFuncMask;
  material.stencilWriteMask = source.stencilWriteMask;
  material.stencilFunc = source.stencilFunc;
  material.stencilFail = source.stencilFail;
  material.stencilZFail = source.stencilZFail;
  material.stencilZPass = source.stencilZPass;
}

function stencilTestOf({ comp, fail, zFail, pass }: ResolvedStencilFace): StencilTest {
  return {
    stencilFunc: TESTS[comp].stencil,
    stencilFail: OPERATIONS[fail],
    stencilZFail: OPERATIONS[zFail],
    stencilZPass: OPERATIONS[pass],
  };
}
