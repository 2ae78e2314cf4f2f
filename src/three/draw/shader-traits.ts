import { drawPasses, programsOf, uniformsOf } from '../../format/inputs.ts';
import type { BlendFactor, Setting } from '../../format/render-state.ts';
import type { CompiledShader } from '../../format/shader.ts';
import { isTimeUniform } from '../scene/clock.ts';
import { DEPTH_NORMALS_TEXTURE, DEPTH_TEXTURE, OPAQUE_TEXTURE } from '../view/view-textures.ts';

/** What the host must know of a whole shader before it draws any pass. */
export interface ShaderTraits {
  readsTime: boolean;
  readsOpaqueTexture: boolean;
  /** It blends by the target's alpha, and so needs that alpha as its passes wrote it. */
  readsTargetAlpha: boolean;
  /** It is in the depth texture. One that reads that texture, and has no caster, would hide what it looks for. */
  hasDepth: boolean;
  /** What was drawn before can show through. */
  showsBeneath: boolean;
  /** A pass has a fixed stencil reference, so it is surely meant to have a stencil buffer. */
  needsStencil: boolean;
  /** A URP effect that projects nothing is written for a square in clip space, not for Unity's unit square. */
  takesClipSpace: boolean;
}

const PROJECTIONS = ['unity_MatrixVP', 'glstate_matrix_projection'];

const known = /* @__PURE__ */ new WeakMap<CompiledShader, ShaderTraits>();

export function traitsOf(shader: CompiledShader): ShaderTraits {
  const traits = known.get(shader) ?? findTraits(shader);
  known.set(shader, traits);
  return traits;
}

function isTargetAlpha(factor: Setting<BlendFactor> | undefined): boolean {
  return factor === 'DstAlpha' || factor === 'OneMinusDstAlpha';
}

function findTraits(shader: CompiledShader): ShaderTraits {
  const passes = drawPasses(shader);
  const bases = passes.filter(({ role }) => role === 'base');
  const reads = (texture: string): boolean =>
    programsOf(shader).some(({ samplers }) => samplers.some(({ name }) => name === texture));
  const hasCaster = passes.some(({ role }) => role === 'caster') || shader.fallbackCaster !== undefined;
  const writesDepth = bases.some(({ state }) => state.zWrite !== false);
  const projects = passes.some(({ variants }) =>
    variants[0].program.uniforms.some(({ name }) => PROJECTIONS.includes(name)),
  );
  return {
    readsTime: [...uniformsOf(shader).keys()].some(isTimeUniform),
    readsOpaqueTexture: reads(OPAQUE_TEXTURE),
    readsTargetAlpha: passes.some(({ state }) => isTargetAlpha(state.blend?.src) || isTargetAlpha(state.blend?.dst)),
    hasDepth: hasCaster || (writesDepth && !reads(DEPTH_TEXTURE) && !reads(DEPTH_NORMALS_TEXTURE)),
    showsBeneath: bases.some(
      ({ state, variants }) =>
        state.blend ||
        state.stencil ||
        state.colorMask !== undefined ||
        variants.some(({ program }) => program.discards),
    ),
    needsStencil: passes.some(({ state }) => typeof state.stencil?.ref === 'number'),
    takesClipSpace: 'renderpipeline' in shader.tags && !projects,
  };
}
