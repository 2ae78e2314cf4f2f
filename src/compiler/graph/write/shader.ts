import type { Log } from '../../source/log.ts';
import type { Assets } from '../assets.ts';
import type { Graph, Port } from '../model.ts';
import { chooseTarget, type Target } from '../target.ts';
import { Blackboard } from './blackboard.ts';
import { blocksOf } from './blocks.ts';
import { type Stages, writeEntryPoints } from './entry-points.ts';
import { block, type Line, quoted } from './line.ts';
import { fixedType } from './port-types.ts';
import { Program } from './program.ts';
import { typeOfProperty } from './subgraph.ts';
import { type SurfaceOptions, surfaceOptions } from './surface-options.ts';

interface PassKind {
  name: string;
  lightMode: string;
  /** The value of `SHADERPASS`, which custom functions test. */
  number: string;
  state: string[];
  pragmas: string[];
}

function passesOf({ pipeline, shading, castsShadows }: Target, options: SurfaceOptions): PassKind[] {
  const forward = { name: 'Forward', number: 'FORWARD', state: options.state };
  const caster = { name: 'ShadowCaster', lightMode: 'ShadowCaster', number: 'SHADOWCASTER', state: [], pragmas: [] };
  const casters = castsShadows ? [caster] : [];
  const fog = 'multi_compile_fog';
  if (shading !== 'Lit')
    return [{ ...forward, lightMode: 'SRPDefaultUnlit', number: 'UNLIT', pragmas: [fog] }, ...casters];
  if (pipeline === 'universal') {
    const lights = ['multi_compile _ _MAIN_LIGHT_SHADOWS', 'multi_compile _ _ADDITIONAL_LIGHTS'];
    return [{ ...forward, lightMode: 'UniversalForward', pragmas: [...lights, fog] }, ...casters];
  }
  const adding = {
    name: 'ForwardAdd',
    number: 'FORWARD',
    state: [`Blend ${options.source} One, Zero One`, 'ZWrite Off'],
  };
  return [
    { ...forward, lightMode: 'ForwardBase', pragmas: ['multi_compile_fwdbase', fog] },
    { ...adding, lightMode: 'ForwardAdd', pragmas: ['multi_compile_fwdadd_fullshadows', fog] },
    ...casters,
  ];
}

function tagsOf({ pipeline, isTransparent, clips }: Target): string {
  const queue = isTransparent ? 'Transparent' : clips ? 'AlphaTest' : 'Geometry';
  const universal = pipeline === 'universal' ? '"RenderPipeline" = "UniversalPipeline" ' : '';
  return `Tags { ${universal}"RenderType" = "${isTransparent ? 'Transparent' : 'Opaque'}" "Queue" = "${queue}" }`;
}

function interpolators(blocks: ReadonlyMap<string, Port>): string[] {
  const custom = [...blocks].filter(([name]) => name.startsWith('custom_'));
  const fields = custom.map(([name, input], at) => `${fixedType(input)} ${name} : CUSTOM${at};`);
  return fields.length > 0 ? [`#define GRAPH_INTERPOLATORS ${fields.join(' ')}`] : [];
}

/** The graph as a `.shader` file. */
export function writeShader(graph: Graph, assets: Assets, log: Log): Line[] {
  const blocks = blocksOf(graph);
  const target = chooseTarget(graph, blocks, log);
  const options = surfaceOptions(target);
  const blackboard = new Blackboard(graph, log);
  const stages: Stages = {
    graph,
    target,
    blocks,
    caller: {
      read: (property) => blackboard.read(property, typeOfProperty(property)),
      isGiven: () => false,
      choiceOf: () => undefined,
    },
  };
  const passes = passesOf(target, options).flatMap(({ name, lightMode, number, state, pragmas }) =>
    block('Pass', [
      `Name "${name}"`,
      `Tags { "LightMode" = "${lightMode}" }`,
      ...state,
      'HLSLPROGRAM',
      ...['vertex vert', 'fragment frag', ...pragmas].map((pragma) => `#pragma ${pragma}`),
      `#define SHADERPASS SHADERPASS_${number}`,
      ...writeEntryPoints(new Program(blackboard, assets), stages, name === 'ShadowCaster'),
      'ENDHLSL',
    ]),
  );

  const name = `${graph.fields.text('m_Path') || 'Shader Graphs'}/${graph.file.path.replace(/.*[\\/]|\.\w+$/g, '')}`;
  return block(`Shader ${quoted(name)}`, [
    ...block('Properties', [...blackboard.shaderLab, ...options.properties]),
    ...block('SubShader', [
      tagsOf(target),
      options.cull,
      'HLSLINCLUDE',
      ...blackboard.pragmas,
      ...options.directives,
      ...(target.hasCoat ? ['#define _CLEARCOAT 1'] : []),
      ...(target.shading === 'Fullscreen' ? ['#define GRAPH_FULLSCREEN 1'] : []),
      ...interpolators(blocks),
      `#include "RipplelabGraph${target.pipeline === 'builtIn' ? 'BuiltIn' : 'Universal'}.hlsl"`,
      ...blackboard.declarations,
      'ENDHLSL',
      ...passes,
    ]),
  ]);
}
