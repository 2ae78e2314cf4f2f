// Nodes that read the mesh, and those that move values between spaces.
import { Abort } from '../../source/log.ts';
import { missingReference } from '../messages.ts';
import type { Port } from '../model.ts';
import { blockName } from '../write/blocks.ts';
import { pick, type Rules, type Site, versionOf } from './rule.ts';

/** What a node and a port need to pick a space or channel. */
type Owner = Pick<Site, 'node' | 'settings' | 'graph'>;

const FRAME = 'Graph_TangentFrame(IN)';

// Each list is in the order of Unity's spaces: object, view, world, tangent, absolute world.
const POSITIONS = [
  'IN.positionOS',
  'TransformWorldToView(IN.positionWS)',
  'IN.positionWS',
  '(float3)0',
  'IN.positionWS',
];
const NORMALS = [
  'TransformWorldToObjectNormal(IN.normalWS)',
  'TransformWorldToViewDir(normalize(IN.normalWS))',
  'normalize(IN.normalWS)',
  'float3(0, 0, 1)',
  'normalize(IN.normalWS)',
];

function direction(owner: Owner, world: string, inTangentSpace: string, isUnit = true): string {
  const object = `TransformWorldToObjectDir(${world}, ${isUnit})`;
  return pick(owner, 'm_Space', [object, `TransformWorldToViewDir(${world})`, world, inTangentSpace, world]);
}

function viewDirection(owner: Owner): string {
  // Unity 2021.2, which brought categories, began to normalize it. Older water finds its bed by the full length.
  const { fields } = owner.graph;
  const world = fields.has('m_CategoryData') ? 'GetWorldSpaceNormalizeViewDir(IN.positionWS)' : 'Graph_ViewVector(IN)';
  return direction(owner, world, `mul(${FRAME}, ${world})`);
}

const uv = (owner: Owner, key: string): string => `IN.uv${pick(owner, key, [0, 1, 2, 3, 4, 5, 6, 7])}`;

const SCREEN_POSITIONS = Object.values({
  default: 'float4(Graph_ScreenUV(IN), 0, 0)',
  raw: 'Graph_ScreenPosition(IN)',
  center: 'float4(2 * Graph_ScreenUV(IN) - 1, 0, 0)',
  tiled: 'float4(frac((2 * Graph_ScreenUV(IN) - 1) * float2(_ScreenParams.x / _ScreenParams.y, 1)), 0, 0)',
  pixel: 'float4(Graph_ScreenUV(IN) * _ScreenParams.xy, 0, 0)',
});

/** What a port of each kind reads while nothing is wired to it. A node that gives the same has the same settings. */
const BINDINGS = {
  Position: (owner) => pick(owner, 'm_Space', POSITIONS),
  Normal: (owner) => pick(owner, 'm_Space', NORMALS),
  Tangent: (owner) => direction(owner, `${FRAME}[0]`, 'float3(1, 0, 0)'),
  Bitangent: (owner) => direction(owner, `${FRAME}[1]`, 'float3(0, 1, 0)'),
  ViewDirection: viewDirection,
  ScreenPosition: (owner) => pick(owner, 'm_ScreenSpaceType', SCREEN_POSITIONS),
  UV: (owner) => `${uv(owner, 'm_Channel')}.xy`,
  VertexColor: () => 'IN.color',
} satisfies Record<string, (owner: Owner) => string>;

export function bindingOf({ node, kind, fields }: Port, graph: Site['graph']): string | undefined {
  const bind = Object.hasOwn(BINDINGS, kind) ? BINDINGS[kind as keyof typeof BINDINGS] : undefined;
  return bind?.({ node, settings: fields, graph });
}

/** For each space, how a position, a direction and a normal (`@`) reach world space, and how they come back. */
const WORLD = { out: ['@', '@', '@'], back: ['@', '@', '@'] };
const SPACES = [
  {
    out: ['TransformObjectToWorld(@)', 'TransformObjectToWorldDir(@, false)', 'TransformObjectToWorldNormal(@, false)'],
    back: [
      'TransformWorldToObject(@)',
      'TransformWorldToObjectDir(@, false)',
      'TransformWorldToObjectNormal(@, false)',
    ],
  },
  {
    out: ['TransformViewToWorld(@)', 'TransformViewToWorldDir(@)', 'TransformViewToWorldDir(@)'],
    back: ['TransformWorldToView(@)', 'TransformWorldToViewDir(@)', 'TransformWorldToViewDir(@)'],
  },
  WORLD,
  {
    out: [`(IN.positionWS + mul(@, ${FRAME}))`, `mul(@, ${FRAME})`, `mul(@, ${FRAME})`],
    back: [`mul(${FRAME}, @ - IN.positionWS)`, `mul(${FRAME}, @)`, `TransformWorldToTangent(@, ${FRAME}, false)`],
  },
  WORLD,
  { out: Array(3).fill('Graph_ScreenToWorld(@)'), back: Array(3).fill('Graph_WorldToScreen(@)') },
];
const [OBJECT, , , TANGENT] = SPACES;

function transform(site: Site): string {
  const [from, to] = ['from', 'to'].map((end) => pick(site, `m_Conversion.${end}`, SPACES));
  if (from === to) return '$In.xyz';
  const kind = pick(site, 'm_ConversionType', [0, 1, 2]);
  // Before version 2, tangent space had no origin, and the spaces decided whether a direction was normalized.
  const isOld = versionOf(site) < 2;
  const kindIn = (space: typeof from): number => (isOld && space === TANGENT ? 1 : kind);
  const moved = to.back[kindIn(to)].replace('@', () => from.out[kindIn(from)].replace('@', () => '$In.xyz'));
  const isUnit = isOld
    ? [from, to].some((space) => space === OBJECT || space === TANGENT)
    : site.settings.flag('m_Normalize');
  return kind > 0 && isUnit ? `SafeNormalize(${moved})` : moved;
}

function customInterpolator({ node, graph, settings }: Site): string {
  const name = settings.text('customBlockNodeName');
  if (!graph.nodes.some((block) => blockName(block) === `custom_${name}`)) {
    throw new Abort(missingReference(node, `interpolator "${name}"`));
  }
  return `IN.custom_${name}`;
}

export const GEOMETRY: Rules = {
  Position: BINDINGS.Position,
  NormalVector: BINDINGS.Normal,
  TangentVector: BINDINGS.Tangent,
  BitangentVector: BINDINGS.Bitangent,
  ViewDirection: BINDINGS.ViewDirection,
  ViewVector: (site) => direction(site, 'Graph_ViewVector(IN)', `mul(${FRAME}, Graph_ViewVector(IN))`, false),
  ScreenPosition: BINDINGS.ScreenPosition,
  UV: (site) => uv(site, 'm_OutputChannel'),
  VertexColor: BINDINGS.VertexColor,
  VertexID: 'IN.vertexID',
  InstanceID: 'IN.instanceID',
  IsFrontFace: 'IN.facing > 0',
  CustomInterpolator: customInterpolator,
  Transform: transform,
  // The host has skinned the mesh before the graph sees it.
  LinearBlendSkinning: { SkinnedPosition: '$0', SkinnedNormal: '$1', SkinnedTangent: '$2' },
  UniversalSpriteSkinning: { SkinnedPosition: '$0', SkinnedNormal: '$1', SkinnedTangent: '$2' },
  ComputeDeform: {
    DeformedPosition: POSITIONS[0],
    DeformedNormal: NORMALS[0],
    DeformedTangent: `TransformWorldToObjectDir(${FRAME}[0])`,
  },
};
