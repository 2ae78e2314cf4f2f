import * as THREE from 'three';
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
} from '../../format/render-state.ts';
import type { CompiledShader } from '../../format/shader.ts';
import { globalSettings, type Settings } from '../values/settings.ts';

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

export const ALL_CHANNELS = 15;

/** three.js's stencil constants are WebGL's, so these serve both. */
export type StencilTest = Pick<THREE.Material, 'stencilFunc' | 'stencilFail' | 'stencilZFail' | 'stencilZPass'>;

/** A pass's material, with the state that three.js has no field for. */
export interface StatefulMaterial extends THREE.Material {
  cullsFront: boolean;
  colorMask: number;
  stencilBack: StencilTest;
}

export function numberOf(setting: Setting<number | boolean>, settings: Settings): number {
  if (typeof setting !== 'object') return Number(setting);
  return Number(settings.values.get(setting.property) ?? globalSettings.values.get(setting.property) ?? 0);
}

function nameOf<Name extends string>(setting: Setting<Name>, names: readonly Name[], settings: Settings): Name {
  return typeof setting === 'string' ? setting : (names[Math.trunc(numberOf(setting, settings))] ?? names[0]);
}

function factorOf(setting: Setting<BlendFactor>, settings: Settings): THREE.BlendingDstFactor {
  return FACTORS[nameOf(setting, BLEND_FACTORS, settings)] as THREE.BlendingDstFactor;
}

/** The side that some pass draws, which is the side that a raycast should hit. */
export function visibleSide({ passes }: CompiledShader, settings: Settings): THREE.Side {
  let side: THREE.Side | undefined;
  for (let i = 0; i < passes.length; i++) {
    const pass = passes[i];
    if (pass.kind !== 'draw' || pass.role !== 'base') continue;
    const drawn = SIDES[nameOf(pass.state.cull ?? 'Back', CULL_MODES, settings)];
    side = side === undefined || side === drawn ? drawn : THREE.DoubleSide;
  }
  return side ?? THREE.FrontSide;
}

/** Whether no `[_Property]` sets any of it. */
export function hasFixedState(state: object): boolean {
  return (
    !('property' in state) && Object.values(state).every((part) => typeof part !== 'object' || hasFixedState(part))
  );
}

export function applyState(material: StatefulMaterial, state: RenderState, settings: Settings): void {
  // three.js's BackSide turns the winding round, which would also turn VFACE and the stencil faces.
  const cull = nameOf(state.cull ?? 'Back', CULL_MODES, settings);
  material.side = cull === 'Off' ? THREE.DoubleSide : THREE.FrontSide;
  material.cullsFront = cull === 'Front';
  material.depthTest = true;
  material.depthFunc = TESTS[nameOf(state.zTest ?? 'LEqual', COMPARISONS, settings)].depth;
  material.depthWrite = numberOf(state.zWrite ?? true, settings) !== 0;
  material.polygonOffset = state.offset !== undefined;
  material.polygonOffsetFactor = numberOf(state.offset?.factor ?? 0, settings);
  material.polygonOffsetUnits = numberOf(state.offset?.units ?? 0, settings);
  material.colorMask = numberOf(state.colorMask ?? ALL_CHANNELS, settings) & ALL_CHANNELS;
  material.colorWrite = material.colorMask !== 0;
  material.alphaToCoverage = numberOf(state.alphaToMask ?? false, settings) !== 0;
  applyBlend(material, state, settings);

  const { stencil } = state;
  material.stencilWrite = stencil !== undefined;
  if (!stencil) return;
  material.stencilRef = numberOf(stencil.ref, settings);
  material.stencilFuncMask = numberOf(stencil.readMask, settings);
  material.stencilWriteMask = numberOf(stencil.writeMask, settings);
  applyStencilFace(material, stencil.front, settings);
  applyStencilFace(material.stencilBack, stencil.back, settings);
}

function applyBlend(material: THREE.Material, { blend, blendOp }: RenderState, settings: Settings): void {
  material.blendSrc = factorOf(blend?.src ?? 'One', settings);
  material.blendDst = factorOf(blend?.dst ?? 'Zero', settings);
  material.blendSrcAlpha = factorOf(blend?.srcAlpha ?? 'One', settings);
  material.blendDstAlpha = factorOf(blend?.dstAlpha ?? 'Zero', settings);
  material.blendEquation = EQUATIONS[nameOf(blendOp?.color ?? 'Add', BLEND_OPS, settings)];
  material.blendEquationAlpha = EQUATIONS[nameOf(blendOp?.alpha ?? 'Add', BLEND_OPS, settings)];
  const replaces =
    material.blendSrc === THREE.OneFactor &&
    material.blendDst === THREE.ZeroFactor &&
    material.blendSrcAlpha === THREE.OneFactor &&
    material.blendDstAlpha === THREE.ZeroFactor &&
    material.blendEquation === THREE.AddEquation;
  material.blending = replaces ? THREE.NoBlending : THREE.CustomBlending;
}

function applyStencilFace(test: StencilTest, face: StencilFace, settings: Settings): void {
  test.stencilFunc = TESTS[nameOf(face.comp, COMPARISONS, settings)].stencil;
  test.stencilFail = OPERATIONS[nameOf(face.fail, STENCIL_OPS, settings)];
  test.stencilZFail = OPERATIONS[nameOf(face.zFail, STENCIL_OPS, settings)];
  test.stencilZPass = OPERATIONS[nameOf(face.pass, STENCIL_OPS, settings)];
}

/** Makes a blended pass add its alpha to the coverage beneath, so that what was opaque stays opaque. */
export function blendAsCoverage(material: THREE.Material): void {
  material.blendEquationAlpha = THREE.AddEquation;
  material.blendSrcAlpha = THREE.OneFactor;
  material.blendDstAlpha = THREE.OneMinusSrcAlphaFactor;
}

/** A shader that blends by the target's alpha needs that alpha as its passes wrote it. */
export function readsTargetAlpha({ passes }: CompiledShader): boolean {
  const reads = (factor: Setting<BlendFactor> | undefined): boolean =>
    factor === 'DstAlpha' || factor === 'OneMinusDstAlpha';
  return passes.some((pass) => pass.kind === 'draw' && (reads(pass.state.blend?.src) || reads(pass.state.blend?.dst)));
}
