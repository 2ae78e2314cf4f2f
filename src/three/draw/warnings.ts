import { VSMShadowMap } from 'three';
import { uniformsOf } from '../../format/inputs.ts';
import type { View } from '../view/view.ts';
import type { PassOwner } from './pass-owner.ts';
import { traitsOf } from './shader-traits.ts';

/** Says why a material cannot be drawn as it is meant to be in this view. */
export function warnOfMissingSupport({ name, model: { shader } }: PassOwner, { output, context }: View): void {
  const { target } = output;
  if (traitsOf(shader).needsStencil && !(target ? target.stencilBuffer : context.canvasHasStencil)) {
    const cure = target ? 'the render target "stencilBuffer: true"' : 'the renderer "stencil: true"';
    console.warn(`ripplelab: ${name} uses the stencil buffer, and there is none. Give ${cure}`);
  }

  const { enabled, type } = context.renderer.shadowMap;
  if (!enabled || (type !== VSMShadowMap && context.depthBuffer === 'ordinary')) return;
  const uniforms = uniformsOf(shader);
  if (uniforms.has('ripplelab_ShadowParams') && !uniforms.has('ripplelab_ShadowEncoding')) {
    console.warn(
      `ripplelab: ${name} was compiled by a release that cannot read this renderer's shadow maps. Compile it again`,
    );
  }
}
