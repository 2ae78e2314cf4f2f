import type { RenderState } from '../../format/render-state.ts';
import {
  isFixedState,
  type ResolvedState,
  type ResolvedStencil,
  resolveState,
  resolveStencil,
  type StateSource,
} from '../../material/resolved-state.ts';
import { type LinearBlend, linearBlendOf } from './linear-blend.ts';

/** A pass's render state for one material. */
export interface PassState extends ResolvedState {
  stencil: ResolvedStencil | undefined;
  linearBlend: LinearBlend | undefined;
  /** No property sets any of it, so it never changes. */
  isFixed: boolean;
}

const fixedStates = /* @__PURE__ */ new WeakMap<RenderState, PassState>();

export function passStateOf(written: RenderState, source: StateSource): PassState {
  const known = fixedStates.get(written);
  if (known) return known;
  const resolved = resolveState(written, source);
  const state = {
    ...resolved,
    stencil: written.stencil && resolveStencil(written.stencil, source),
    linearBlend: resolved.colorMask === 0 ? undefined : linearBlendOf(resolved.color),
    isFixed: isFixedState(written),
  };
  if (state.isFixed) fixedStates.set(written, state);
  return state;
}
