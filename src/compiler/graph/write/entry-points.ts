import type { Graph, Port } from '../model.ts';
import type { Target } from '../target.ts';
import { Body, type Caller } from './body.ts';
import { block, type Line, textOfLine } from './line.ts';
import type { Program } from './program.ts';

export interface Stages {
  graph: Graph;
  target: Target;
  blocks: ReadonlyMap<string, Port>;
  caller: Caller;
}

const MESH_BLOCKS = new Map([
  ['VertexPosition', 'mesh.position'],
  ['VertexNormal', 'mesh.normal'],
  ['VertexTangent', 'mesh.tangent.xyz'],
]);

/** How each kind of normal reaches world space. */
const NORMALS: Record<string, string> = {
  NormalTS: 'mul(surface.Normal, Graph_TangentFrame(IN))',
  NormalOS: 'TransformObjectToWorldNormal(surface.Normal)',
  NormalWS: 'surface.Normal',
};

/** The blocks that a pass reads. A graph keeps others, from targets and options that it once had. */
function activeBlocks(target: Target, isCaster: boolean): string[] {
  const { shading, isOverridable } = target;
  const clips = target.clips || isOverridable;
  const isLit = shading === 'Lit' && !isCaster;
  const active = {
    BaseColor: !isCaster,
    SpriteColor: shading === 'Sprite',
    Specular: isLit && (target.isSpecular || isOverridable),
    Metallic: isLit && (!target.isSpecular || isOverridable),
    Smoothness: isLit,
    Occlusion: isLit,
    Emission: isLit,
    CoatMask: isLit && target.hasCoat,
    CoatSmoothness: isLit && target.hasCoat,
    Alpha: clips || (target.isTransparent && !isCaster),
    AlphaClipThreshold: clips,
  };
  return Object.entries(active).flatMap(([name, isActive]) => (isActive ? name : []));
}

function fragmentBody(program: Program, { graph, target, blocks, caller }: Stages, isCaster: boolean): Line[] {
  const results = activeBlocks(target, isCaster).flatMap((name): [Port, string][] => {
    const input = blocks.get(name);
    return input ? [[input, `surface.${name}`]] : [];
  });
  const isLit = target.shading === 'Lit' && !isCaster;
  // A master node has one port for the normal, in whichever space.
  const normal = isLit ? (blocks.get(target.normal) ?? blocks.get('NormalTS')) : undefined;
  if (normal?.source) results.push([normal, 'surface.Normal']);
  const world = normal?.source ? NORMALS[target.normal] : 'IN.normalWS';
  return [
    'GraphSurface surface = Graph_DefaultSurface();',
    ...(blocks.has('SpriteColor') && !blocks.has('BaseColor') ? ['surface.BaseColor = 1;'] : []),
    ...new Body(program, graph, caller).write(results),
    `return Graph_${isCaster ? 'Caster' : target.shading}(IN, surface${isLit ? `, normalize(${world})` : ''});`,
  ];
}

/** The program of one pass: includes, functions, and `vert` and `frag`. */
export function writeEntryPoints(program: Program, stages: Stages, isCaster: boolean): Line[] {
  const { graph, target, blocks, caller } = stages;
  const isFullscreen = target.shading === 'Fullscreen';
  const fragment = fragmentBody(program, stages, isCaster);
  const textWith = (lines: Line[]): string => [...program.lines, ...lines].map(textOfLine).join('\n');
  const interpolated = textWith(fragment);
  const results = [...blocks].flatMap(([name, input]): [Port, string][] => {
    if (name.startsWith('custom_')) return interpolated.includes(`IN.${name}`) ? [[input, `IN.${name}`]] : [];
    const place = MESH_BLOCKS.get(name);
    return place && input.source && !isFullscreen ? [[input, place]] : [];
  });
  const vertex = new Body(program, graph, caller).write(results);

  // A mesh is asked only for the channels that something reads.
  const text = textWith([...vertex, ...fragment]);
  const channels = new Set<string>(text.match(/(?<=\bIN\.)(uv\d|color|vertexID|instanceID)\b/g));
  if (target.shading === 'Sprite') channels.add('color');
  const place = isFullscreen
    ? ['Graph_PlaceFullscreen(mesh, IN);']
    : ['Graph_Place(mesh, IN);', ...(text.includes('Graph_TangentFrame') ? ['Graph_PlaceTangent(mesh, IN);'] : [])];
  const findsScene = isFullscreen && /IN\.position[OW]S|Graph_ViewVector/.test(text);
  return [
    ...program.lines,
    '',
    ...block('GraphPoint vert(GraphMesh mesh)', [
      'GraphPoint IN = (GraphPoint)0;',
      ...[...channels].sort().map((name) => `IN.${name} = mesh.${name};`),
      ...(vertex.length > 0 ? [...place, ...vertex] : []),
      ...place,
      'return IN;',
    ]),
    '',
    ...block('float4 frag(GraphPoint IN) : SV_Target', [
      ...(findsScene ? ['Graph_FindScenePoint(IN);'] : []),
      ...fragment,
    ]),
  ];
}
