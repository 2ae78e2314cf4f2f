import { BLEND_FACTORS, BLEND_OPS } from '../format/render-state.ts';
import { type ResolvedState, replaces } from '../material/resolved-state.ts';

// WebGL's enums, in the order of Unity's.
const GL_FACTORS = [0, 1, 0x306, 0x300, 0x307, 0x302, 0x301, 0x304, 0x305, 0x308, 0x303];
const GL_EQUATIONS = [0x8006, 0x800a, 0x800b, 0x8007, 0x8008];
const ZERO = 0;
const ONE = 1;
const ADD = 0x8006;

/** What a pass's render state comes to for one quad that faces the camera, with nothing in front of it. */
export interface FlatState {
  isVisible: boolean;
  /** The pass replaces what is there. */
  isOpaque: boolean;
  /** The pass lays a partly transparent colour over what is there. */
  isLayer: boolean;
  apply(gl: WebGL2RenderingContext): void;
}

export function flattenState({ color, colorMask: mask, cull, zTest }: ResolvedState): FlatState {
  const src = GL_FACTORS[BLEND_FACTORS.indexOf(color.src)];
  const dst = GL_FACTORS[BLEND_FACTORS.indexOf(color.dst)];
  const equation = GL_EQUATIONS[BLEND_OPS.indexOf(color.op)];
  const isOpaque = replaces(color);
  const isLayer = color.dst === 'OneMinusSrcAlpha';
  return {
    isVisible: mask !== 0 && cull !== 'Front' && zTest !== 'Never' && zTest !== 'Greater',
    isOpaque,
    isLayer,
    apply(gl) {
      if (isOpaque) gl.disable(gl.BLEND);
      else gl.enable(gl.BLEND);
      // The page is seen through the output's alpha, so alpha has to stay coverage whatever the pass asks for.
      gl.blendFuncSeparate(src, dst, isLayer ? ONE : ZERO, isLayer ? dst : ONE);
      gl.blendEquationSeparate(equation, ADD);
      gl.colorMask((mask & 8) > 0, (mask & 4) > 0, (mask & 2) > 0, true);
    },
  };
}

/** Back to what every other painter on the device takes for granted. */
export function resetState(gl: WebGL2RenderingContext): void {
  gl.disable(gl.BLEND);
  gl.blendEquation(ADD);
  gl.colorMask(true, true, true, true);
}
