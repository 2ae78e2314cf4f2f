// Render state that a three.js material has no field for. It is set after three.js has bound the material, and put back
// after the draw, so that three.js's record of the state stays true.
import { CullFaceBack, CullFaceFront, type GeometryGroup, type Material, type WebGLRenderer } from 'three';

/** With this range, `renderBufferDirect` binds a material's program, uniforms and state, and then draws nothing. */
export const BIND_ONLY: GeometryGroup = { start: 0, count: -1 };

/** three.js's stencil constants are WebGL's, so these serve both. */
export type StencilTest = Pick<Material, 'stencilFunc' | 'stencilFail' | 'stencilZFail' | 'stencilZPass'>;

export interface ExtraState {
  /** `BackSide` turns the winding round instead, which would also turn `VFACE` and the stencil faces. */
  cullsFront: boolean;
  /** Red, green, blue and alpha, if only some are written. */
  channels: [boolean, boolean, boolean, boolean] | undefined;
  /** If it differs from the front's. */
  backStencil: StencilTest | undefined;
}

export function hasExtraState({ cullsFront, channels, backStencil }: ExtraState): boolean {
  return cullsFront || channels !== undefined || backStencil !== undefined;
}

export function setExtraState(renderer: WebGLRenderer, material: Material & ExtraState): void {
  const gl = renderer.getContext();
  if (material.channels) gl.colorMask(...material.channels);
  if (material.cullsFront) renderer.state.setCullFace(CullFaceFront);
  if (material.backStencil) setBackStencil(gl, material, material.backStencil);
}

export function resetExtraState(renderer: WebGLRenderer, material: Material & ExtraState): void {
  const gl = renderer.getContext();
  if (material.channels) gl.colorMask(true, true, true, true);
  if (material.cullsFront) renderer.state.setCullFace(CullFaceBack);
  if (material.backStencil) setBackStencil(gl, material, material);
}

function setBackStencil(gl: WebGLRenderingContext, material: Material, test: StencilTest): void {
  gl.stencilFuncSeparate(gl.BACK, test.stencilFunc, material.stencilRef, material.stencilFuncMask);
  gl.stencilOpSeparate(gl.BACK, test.stencilFail, test.stencilZFail, test.stencilZPass);
}
