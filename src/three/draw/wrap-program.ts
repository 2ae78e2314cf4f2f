import { withMainRenamed } from '../../format/glsl.ts';
import type { Program } from '../../format/shader.ts';
import color from '../glsl/color.glsl?raw';
import farView from '../glsl/far-view.glsl?raw';
import fragmentInputs from '../glsl/fragment-inputs.glsl?raw';
import fragmentMain from '../glsl/fragment-main.glsl?raw';
import linearBlend from '../glsl/linear-blend.glsl?raw';
import toneMapping from '../glsl/tone-mapping.glsl?raw';
import transform from '../glsl/transform.glsl?raw';
import vertexInputs from '../glsl/vertex-inputs.glsl?raw';
import vertexMain from '../glsl/vertex-main.glsl?raw';
import { toneMappingDefines } from '../offscreen/tone-mapping.ts';
import { FEATURES, morphCountOf, toneMappingOf } from '../values/features.ts';
import { FLAGS, uvSetsOf } from './draw-flags.ts';
import { SHADOW_SLOPE_BIAS } from './render-state.ts';

export interface WrappedProgram {
  vertexShader: string;
  fragmentShader: string;
  defines: Record<string, number | string>;
}

const MULTI_DRAW = `#if defined(host_BATCHED) && defined(GL_ANGLE_multi_draw)
#extension GL_ANGLE_multi_draw : require
#endif`;

/** Surrounds a compiled program with the code that feeds it from three.js and finishes its colour. */
export function wrapProgram(program: Program, features: number): WrappedProgram {
  const constants = Object.entries({ ...FLAGS, SHADOW_SLOPE_BIAS: SHADOW_SLOPE_BIAS.toFixed(1) });
  const common = [
    'precision highp float;\nprecision highp int;',
    ...constants.map(([name, value]) => `#define host_${name} ${value}`),
    color,
    transform,
  ];
  const vertex = [MULTI_DRAW, ...common, vertexInputs, farView, withMainRenamed(program.vertex), vertexMain];
  const fragment = [
    ...common,
    fragmentInputs,
    withMainRenamed(program.fragment),
    toneMapping,
    linearBlend,
    fragmentMain,
  ];
  return {
    defines: { ...programDefines(program, features), ...featureDefines(features) },
    vertexShader: vertex.join('\n'),
    fragmentShader: fragment.join('\n'),
  };
}

function programDefines(program: Program, features: number): WrappedProgram['defines'] {
  const { attributes, uniforms, writesColor, writesDepth, fragmentReadsObject } = program;
  const switches = {
    READS_NORMAL: attributes.includes('NORMAL'),
    READS_TANGENT: attributes.includes('TANGENT'),
    READS_COLOR: attributes.includes('COLOR'),
    INVERSE: uniforms.some(({ name }) => name === 'unity_WorldToObject'),
    MODEL_VARYING: fragmentReadsObject && features & (FEATURES.INSTANCED | FEATURES.BATCHED),
    WRITES_COLOR: writesColor,
    WRITES_DEPTH: writesDepth,
  };
  const defines: WrappedProgram['defines'] = { HOST_INPUTS: 1, host_UV_SETS: uvSetsOf(program) };
  for (const [name, isOn] of Object.entries(switches)) if (isOn) defines[`host_${name}`] = 1;
  return defines;
}

function featureDefines(features: number): WrappedProgram['defines'] {
  const toneMapping = toneMappingOf(features);
  const defines: WrappedProgram['defines'] = toneMapping ? toneMappingDefines(toneMapping) : {};
  for (const [name, bit] of Object.entries(FEATURES)) if (features & bit) defines[`host_${name}`] = 1;
  if (morphCountOf(features) > 0) {
    defines.host_MORPHS = morphCountOf(features);
    defines.host_MORPH_STRIDE = features & FEATURES.MORPH_COLOR ? 3 : features & FEATURES.MORPH_NORMAL ? 2 : 1;
  }
  return defines;
}
