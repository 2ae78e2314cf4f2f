import type { RenderState } from '../../format/render-state.ts';
import type { MaterialModel } from '../../material/model.ts';
import {
  isFixedState,
  type ResolvedState,
  type ResolvedStencil,
  resolveState,
  resolveStencil,
} from '../../material/resolved-state.ts';
import { type LinearBlend, linearBlendOf } from './linear-blend.ts';
import { traitsOf } from './shader-traits.ts';

/** A pass's render state for one material. */
export interface PassState extends ResolvedState {
  stencil: ResolvedStencil | undefined;
  linearBlend: LinearBlend | undefined;
  /** The shader blends by the target's alpha, and so needs that alpha as its passes wrote it. */
  keepsAlpha: boolean;
  /** No property sets any of it, so it never changes. */
  isFixed: boolean;
}

const fixedStates = /* @__PURE__ */ new WeakMap<RenderState, PassState>();

export function passStateOf(written: RenderState, source: MaterialModel<unknown>): PassState {
  const known = fixedStates.get(written);
  if (known) return known;
  const resolved = resolveState(written, source);
  const state = {
    ...resolved,
    stencil: written.stencil && resolveStencil(written.stencil, source),
    linearBlend: resolved.colorMask === 0 ? undefined : linearBlendOf(resolved.color),
    keepsAlpha: traitsOf(source.shader).readsTargetAlpha,
    isFixed: isFixedState(written),
  };
  if (state.isFixed) fixedStates.set(written, state);
  return state;
}
