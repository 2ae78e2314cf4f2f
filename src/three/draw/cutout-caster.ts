import type { DrawPass } from '../../format/shader.ts';
import fragment from '../glsl/cutout-fragment.glsl?raw';
import vertex from '../glsl/cutout-vertex.glsl?raw';

/** The caster of Unity's cutout fallbacks. */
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
        discards: true,
        attributes: ['POSITION', 'TEXCOORD0'],
        uniforms: [
          { name: 'unity_MatrixVP', rows: 4, columns: 4, type: 'mat4' },
          { name: '_MainTex_ST', rows: 4, type: 'vec4' },
          { name: '_Color', rows: 4, type: 'vec4' },
          { name: '_Cutoff', type: 'float' },
        ],
        samplers: [{ name: '_MainTex', dimension: '2d' }],
      },
    },
  ],
};
