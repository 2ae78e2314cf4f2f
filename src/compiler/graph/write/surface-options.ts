// A target's options as ShaderLab and as macros: fixed in the source, or left to each material.
import { BLEND_FACTORS, COMPARISONS, CULL_MODES } from '../../../format/render-state.ts';
import type { Target } from '../target.ts';

export interface SurfaceOptions {
  properties: string[];
  /** The render state of the pass that draws colour. */
  state: string[];
  cull: string;
  /** The source factor of a pass that adds a light. */
  source: string;
  /** Defines and pragmas. */
  directives: string[];
}

/** Each keyword, with the hidden property that stands for it in a material, and whether the graph has it on. */
function switchesOf(target: Target): [keyword: string, property: string, isOn: boolean][] {
  return [
    ['_SURFACE_TYPE_TRANSPARENT', '_Surface', target.isTransparent],
    ['_ALPHATEST_ON', '_AlphaClip', target.clips],
    ['_ALPHAPREMULTIPLY_ON', '_AlphaPremultiply', target.alphaKeyword === '_ALPHAPREMULTIPLY_ON'],
    ['_ALPHAMODULATE_ON', '_AlphaModulate', target.alphaKeyword === '_ALPHAMODULATE_ON'],
    ['_SPECULAR_SETUP', '_SpecularSetup', target.isSpecular],
    ['_RECEIVE_SHADOWS_OFF', '_ReceiveShadowsOff', !target.receivesShadows],
  ];
}

function fixedOptions(target: Target): SurfaceOptions {
  const [source, destination, ...alpha] = target.blend.map((factor) => BLEND_FACTORS[factor]);
  return {
    properties: [],
    state: [
      ...(target.isTransparent ? [`Blend ${source} ${destination}, ${alpha.join(' ')}`] : []),
      `ZTest ${COMPARISONS[target.zTest]}`,
      `ZWrite ${target.zWrite ? 'On' : 'Off'}`,
      ...target.state,
    ],
    cull: `Cull ${CULL_MODES[target.cull]}`,
    source,
    directives: switchesOf(target).flatMap(([keyword, , isOn]) => (isOn ? `#define ${keyword} 1` : [])),
  };
}

function materialOptions(target: Target): SurfaceOptions {
  const prefix = target.pipeline === 'builtIn' ? '_BUILTIN' : '';
  const cull = prefix ? '_BUILTIN_CullMode' : '_Cull';
  const settings: [string, number][] = [
    [`${prefix}_SrcBlend`, target.blend[0]],
    [`${prefix}_DstBlend`, target.blend[1]],
    [`${prefix}_ZTest`, target.zTest],
    [`${prefix}_ZWrite`, Number(target.zWrite)],
    [cull, target.cull],
  ];
  const hidden = (name: string, value: number): string => `[HideInInspector] ${name} ("${name}", Float) = ${value}`;
  const switches = switchesOf(target);
  return {
    properties: [
      ...switches.map(
        ([keyword, name, isOn]) => `[Toggle(${prefix}${keyword})] ${hidden(prefix + name, Number(isOn))}`,
      ),
      ...settings.map(([name, value]) => hidden(name, value)),
    ],
    state: [
      `Blend [${prefix}_SrcBlend] [${prefix}_DstBlend], One OneMinusSrcAlpha`,
      `ZTest [${prefix}_ZTest]`,
      `ZWrite [${prefix}_ZWrite]`,
    ],
    cull: `Cull [${cull}]`,
    source: `[${prefix}_SrcBlend]`,
    directives: switches.flatMap(([keyword]) => [
      `#pragma shader_feature_local ${prefix}${keyword}`,
      ...(prefix ? [`#ifdef ${prefix}${keyword}`, `#define ${keyword} 1`, '#endif'] : []),
    ]),
  };
}

export const surfaceOptions = (target: Target): SurfaceOptions =>
  target.isOverridable ? materialOptions(target) : fixedOptions(target);
