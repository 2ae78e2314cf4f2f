import type { Program } from '../../format/shader.ts';
import color from '../glsl/color.glsl?raw';
import fragmentMain from '../glsl/fragment-main.glsl?raw';
import transform from '../glsl/transform.glsl?raw';
import vertexInputs from '../glsl/vertex-inputs.glsl?raw';
import vertexMain from '../glsl/vertex-main.glsl?raw';
import { layoutDefines } from './layout.ts';

export interface WrappedProgram {
  vertexShader: string;
  fragmentShader: string;
  defines: Record<string, number>;
}

export const PRECISION = 'precision highp float;\nprecision highp int;';

const MULTI_DRAW = `#if defined(host_BATCHED) && defined(GL_ANGLE_multi_draw)
#extension GL_ANGLE_multi_draw : require
#endif`;

/** Materials of one shader share its text. */
const wrapped = /* @__PURE__ */ new WeakMap<Program, Map<number, WrappedProgram>>();

/** The stage with its `main` renamed. three.js writes the `#version` line itself. */
function renamed(stage: string): string {
  return `#define main host_shaderMain${stage.slice(stage.indexOf('\n'))}\n#undef main`;
}

/** Surrounds a compiled program with the code that feeds it from three.js and finishes its colour. */
export function wrapProgram(program: Program, layout: number): WrappedProgram {
  const byLayout = wrapped.get(program) ?? new Map<number, WrappedProgram>();
  const result = byLayout.get(layout) ?? wrap(program, layout);
  wrapped.set(program, byLayout.set(layout, result));
  return result;
}

function wrap({ vertex, fragment, uniforms }: Program, layout: number): WrappedProgram {
  const defines: Record<string, number> = { HOST_INPUTS: 1, ...layoutDefines(layout) };
  const perInstance = defines.host_INSTANCED || defines.host_BATCHED;
  if (perInstance && ['unity_ObjectToWorld', 'unity_WorldToObject'].some((name) => fragment.includes(name))) {
    defines.host_MODEL_VARYING = 1;
  }
  if (uniforms.some(({ name }) => name === 'unity_WorldToObject')) defines.host_INVERSE = 1;
  if (fragment.includes('out_Target0')) defines.host_WRITES_COLOR = 1;
  return {
    defines,
    vertexShader: [MULTI_DRAW, PRECISION, color, transform, vertexInputs, renamed(vertex), vertexMain].join('\n'),
    fragmentShader: [PRECISION, color, transform, renamed(fragment), fragmentMain].join('\n'),
  };
}
