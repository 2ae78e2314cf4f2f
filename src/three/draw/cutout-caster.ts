import type { DrawPass } from '../../format/shader.ts';
import fragment from '../glsl/cutout-fragment.glsl?raw';
import vertex from '../glsl/cutout-vertex.glsl?raw';

/** The caster that Unity's cutout fallbacks lend. */
export const CUTOUT_CASTER: DrawPass = {
  kind: 'draw',
  role: 'caster',
  tags: {},
  state: { cull: 'Off' },
  keywordSets: [],
  variants: [
    {
      on: [],
      off: [],
      program: {
        vertex,
        fragment,
        attributes: ['POSITION', 'TEXCOORD0'],
        uniforms: [
          { name: 'unity_MatrixVP', type: 'mat4' },
          { name: '_MainTex_ST', type: 'vec4' },
          { name: '_Color', type: 'vec4' },
          { name: '_Cutoff', type: 'float' },
        ],
        samplers: [{ name: '_MainTex', dimension: '2d' }],
      },
    },
  ],
};
