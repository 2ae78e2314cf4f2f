import type { RenderState, Setting } from '../format/render-state.ts';
import { BLEND_FACTORS, BLEND_OPS, COMPARISONS, CULL_MODES } from '../format/render-state.ts';
import type { Values } from './program.ts';

// WebGL's enums, in the order of Unity's.
const GL_FACTORS = [0, 1, 0x306, 0x300, 0x307, 0x302, 0x301, 0x304, 0x305, 0x308, 0x303];
const GL_EQUATIONS = [0x8006, 0x800a, 0x800b, 0x8007, 0x8008];
const ZERO = 0;
const ONE = 1;
const ONE_MINUS_SRC_ALPHA = 0x303;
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

export function flattenState(state: RenderState, values: Values): FlatState {
  const index = (names: readonly string[], setting: Setting<string>): number =>
    typeof setting === 'string' ? names.indexOf(setting) : Number(values[setting.property] ?? 0);
  const src = GL_FACTORS[index(BLEND_FACTORS, state.blend?.src ?? 'One')];
  const dst = GL_FACTORS[index(BLEND_FACTORS, state.blend?.dst ?? 'Zero')];
  const equation = GL_EQUATIONS[index(BLEND_OPS, state.blendOp?.color ?? 'Add')] ?? ADD;
  const { colorMask = 15 } = state;
  const mask = typeof colorMask === 'number' ? colorMask : Number(values[colorMask.property] ?? 15);
  const isOpaque = src === ONE && dst === ZERO && equation === ADD;
  const isLayer = dst === ONE_MINUS_SRC_ALPHA;
  const isCulled = CULL_MODES[index(CULL_MODES, state.cull ?? 'Back')] === 'Front';
  const isBehind = ['Never', 'Greater'].includes(COMPARISONS[index(COMPARISONS, state.zTest ?? 'LEqual')]);
  return {
    isVisible: mask !== 0 && !isCulled && !isBehind,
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
