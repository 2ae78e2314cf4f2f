import type { Comparison, Setting } from '../../format/render-state.ts';
import type { Vector4 } from '../../format/shader.ts';
import { CG_PRELUDE, generated } from '../assemble/pass-plan.ts';
import type { ProgramSource } from '../program/request.ts';
import type { FixedColor, FixedFunction, PassSyntax, TextureStage } from '../shaderlab/syntax.ts';
import { combine } from './combiner.ts';

const WHITE: Vector4 = [1, 1, 1, 1];
const CLEAR: Vector4 = [0, 0, 0, 0];

const ALPHA_OPERATORS: Partial<Record<Comparison, string>> = {
  Less: '<',
  Equal: '==',
  LEqual: '<=',
  Greater: '>',
  NotEqual: '!=',
  GEqual: '>=',
};

/** Writes the program that does what a pass's fixed-function commands ask. */
export function planFixedFunction({ fixed, span }: PassSyntax): ProgramSource {
  return { chunks: [CG_PRELUDE, generated(new ProgramWriter(fixed).write())], anchor: span, defines: {} };
}

class ProgramWriter {
  readonly #fixed: FixedFunction;
  readonly #stages: TextureStage[];
  /** Types by name. */
  readonly #uniforms = new Map<string, string>();

  constructor(fixed: FixedFunction) {
    this.#fixed = fixed;
    this.#stages = fixed.stages ?? [];
  }

  write(): string {
    const vertex = [...this.#lighting(), ...this.#stages.map((stage, i) => `o.uv${i} = ${this.#uv(stage, i)};`)];
    const fragment = [...this.#stages.flatMap((stage, i) => this.#stage(stage, i)), ...this.#finish()];
    return `#pragma vertex ripplelab_vertex
#pragma fragment ripplelab_fragment
#pragma multi_compile_fog
#include "RipplelabFixedFunction.cginc"
${Array.from(this.#uniforms, ([name, type]) => `${type} ${name};`).join('\n')}
struct FixedVaryings {
  float4 pos : SV_POSITION;
  float4 primary : COLOR0;
  float3 highlight : COLOR1;
  UNITY_FOG_COORDS(8)
  ${this.#stages.map((_, i) => `float2 uv${i} : TEXCOORD${i};`).join('\n')}
};
FixedVaryings ripplelab_vertex(appdata_full v) {
  FixedVaryings o = (FixedVaryings)0;
  o.pos = UnityObjectToClipPos(v.vertex);
  UNITY_TRANSFER_FOG(o, o.pos);
  ${vertex.join('\n')}
  return o;
}
float4 ripplelab_fragment(FixedVaryings i) : SV_Target {
  float4 primary = i.primary, previous = primary, texel, constant = 0;
  ${fragment.join('\n')}
  return previous;
}
`;
  }

  #uniform(type: string, name: string): string {
    if (!this.#uniforms.has(name)) this.#uniforms.set(name, type);
    return name;
  }

  #value(type: 'float' | 'float4', setting: Setting<number> | FixedColor): string {
    if (typeof setting === 'number') return String(setting);
    if (Array.isArray(setting)) return `float4(${setting.map((lane) => this.#value('float', lane)).join(', ')})`;
    return `(${type})${this.#uniform(type, setting.property)}`;
  }

  #lighting(): string[] {
    const { lighting, color, material = {}, colorMaterial, separateSpecular } = this.#fixed;
    if (!lighting)
      return [`o.primary = saturate(${color && !colorMaterial ? this.#value('float4', color) : 'v.color'});`];
    const part = (setting: FixedColor | undefined, fromMesh: boolean): string =>
      fromMesh ? 'v.color' : this.#value('float4', setting ?? CLEAR);
    const tinted = colorMaterial === 'AmbientAndDiffuse';
    const parts = [
      part(material.diffuse, tinted),
      part(material.ambient, tinted),
      part(material.emission, colorMaterial === 'Emission'),
      // As in Unity, there is a highlight only with `SeparateSpecular On`.
      part(separateSpecular ? material.specular : undefined, false),
      this.#value('float', material.shininess ?? 0),
    ];
    return [`o.primary = ripplelab_LightVertex(v.vertex, v.normal, ${parts.join(', ')}, o.highlight);`];
  }

  #uv({ texture, matrix }: TextureStage, index: number): string {
    const { uvSets = {} } = this.#fixed;
    const uv = (uvSets[index] ?? uvSets.all) ? 'v.texcoord1' : 'v.texcoord';
    const moved = matrix ? `mul(${this.#uniform('float4x4', matrix)}, float4(${uv}.xy, 0, 1))` : uv;
    this.#uniform('float4', `${texture}_ST`);
    return `TRANSFORM_TEX(${moved}, ${texture})`;
  }

  #stage(stage: TextureStage, index: number): string[] {
    return [
      `texel = tex2D(${this.#uniform('sampler2D', stage.texture)}, i.uv${index});`,
      `constant = ${this.#value('float4', stage.constant ?? WHITE)};`,
      `previous = ${combine(stage)};`,
    ];
  }

  #finish(): string[] {
    const { alphaTest, fog } = this.#fixed;
    const lines = ['previous.rgb += i.highlight;'];
    if (alphaTest?.comparison === 'Never') lines.push('discard;');
    const operator = alphaTest && ALPHA_OPERATORS[alphaTest.comparison];
    if (operator) lines.push(`if (!(previous.a ${operator} ${this.#value('float', alphaTest.reference)})) discard;`);
    const fogColor = fog?.color ? this.#value('float4', fog.color) : 'unity_FogColor';
    if (!fog?.off) lines.push(`UNITY_APPLY_FOG_COLOR(i.fogCoord, previous, ${fogColor});`);
    return lines;
  }
}
