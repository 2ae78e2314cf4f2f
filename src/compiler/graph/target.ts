// Which of a graph's targets is drawn, and its surface options, whichever version of Unity saved them.
import { BLEND_FACTORS, BLEND_OPS, COMPARISONS, CULL_MODES, STENCIL_OPS } from '../../format/render-state.ts';
import { Abort, type Log } from '../source/log.ts';
import { approximated, noTarget } from './messages.ts';
import { type Graph, outputNodeOf, type Port, type Saved } from './model.ts';
import { Fields } from './read/fields.ts';

export type Shading = 'Lit' | 'Unlit' | 'Sprite' | 'Fullscreen';

export interface Target {
  pipeline: 'universal' | 'builtIn';
  shading: Shading;
  isTransparent: boolean;
  /** Source and destination factors for colour, then for alpha, as values of Unity's enum. */
  blend: number[];
  /** What the shader does to colour for the blend's sake. */
  alphaKeyword?: '_ALPHAPREMULTIPLY_ON' | '_ALPHAMODULATE_ON';
  cull: number;
  zTest: number;
  zWrite: boolean;
  clips: boolean;
  castsShadows: boolean;
  receivesShadows: boolean;
  isSpecular: boolean;
  hasCoat: boolean;
  /** The block that holds the normal: in tangent, object or world space. */
  normal: string;
  /** Each material may change the options, through hidden properties and keywords. */
  isOverridable: boolean;
  /** Further lines of ShaderLab. */
  state: string[];
}

interface Kind {
  names: RegExp;
  shading: Shading;
  /** Why the picture is not quite Unity's. */
  caveat?: string;
}

const HD_CAVEAT =
  'the high-definition pipeline is not supported, so this graph is drawn as the universal one would draw it';

/** In order of preference. */
const KINDS: readonly Kind[] = [
  { names: /^(UniversalLitSubTarget|PBRMasterNode)$/, shading: 'Lit' },
  { names: /^(UniversalUnlitSubTarget|UnlitMasterNode)$/, shading: 'Unlit' },
  { names: /^BuiltInLitSubTarget$/, shading: 'Lit' },
  { names: /^BuiltInUnlitSubTarget$/, shading: 'Unlit' },
  { names: /^(Universal)?Sprite(Custom)?(Lit|Unlit)(SubTarget|MasterNode)$|CanvasSubTarget$/, shading: 'Sprite' },
  { names: /FullscreenSubTarget$/, shading: 'Fullscreen' },
  {
    names: /^(Universal|HD)?Decal(SubTarget|MasterNode)$/,
    shading: 'Lit',
    caveat: 'there is no decal projector, so this graph is drawn on its mesh, as a transparent surface',
  },
  { names: /^HDLit(SubTarget|MasterNode)$/, shading: 'Lit', caveat: HD_CAVEAT },
  { names: /^HDUnlit(SubTarget|MasterNode)$/, shading: 'Unlit', caveat: HD_CAVEAT },
  {
    names: /^(VFXTarget|VfxMasterNode)$/,
    shading: 'Unlit',
    caveat: 'there are no visual effects, so this graph is drawn on its mesh, as an unlit transparent surface',
  },
];

const factors = (text: string): number[] =>
  text.split(' ').map((name) => (BLEND_FACTORS as readonly string[]).indexOf(name));
const OPAQUE = factors('One Zero One Zero');
const ALPHA = factors('SrcAlpha OneMinusSrcAlpha One OneMinusSrcAlpha');
const PREMULTIPLY = factors('One OneMinusSrcAlpha One OneMinusSrcAlpha');
const ADDITIVE = factors('SrcAlpha One One One');
const MULTIPLY = factors('DstColor Zero Zero One');

/** The first of a target's objects that has each option. */
class Options {
  readonly #objects: Saved[];

  constructor(objects: Saved[]) {
    this.#objects = objects;
  }

  has(key: string): boolean {
    return this.#owner(key).exists;
  }

  number(key: string, absent = 0): number {
    return this.#owner(key).number(key, absent);
  }

  flag(key: string, absent = false): boolean {
    return this.#owner(key).flag(key, absent);
  }

  #owner(key: string): Fields {
    return this.#objects.find(({ fields }) => fields.has(key))?.fields ?? new Fields(undefined);
  }
}

function blendOf(options: Options, shading: Shading, isHd: boolean): Pick<Target, 'blend' | 'alphaKeyword'> {
  const hdMode = [ALPHA, ADDITIVE, PREMULTIPLY][options.number('m_BlendMode')];
  const blend = (isHd ? hdMode : [ALPHA, PREMULTIPLY, ADDITIVE, MULTIPLY][options.number('m_AlphaMode')]) ?? ALPHA;
  const unweighted = blend.with(0, OPAQUE[0]);
  // Unity 2022.1 moved premultiplying out of the Premultiply mode, into an option that keeps highlights.
  const isRecent =
    options.has('m_BlendModePreserveSpecular') || (shading !== 'Lit' && options.has('m_SupportsLODCrossFade'));
  if (blend === MULTIPLY) return { blend, alphaKeyword: isRecent ? '_ALPHAMODULATE_ON' : undefined };
  if (blend === PREMULTIPLY) return { blend, alphaKeyword: isRecent || isHd ? undefined : '_ALPHAPREMULTIPLY_ON' };
  if (shading === 'Lit' && options.flag(isHd ? 'm_BlendPreserveSpecular' : 'm_BlendModePreserveSpecular')) {
    return { blend: unweighted, alphaKeyword: '_ALPHAPREMULTIPLY_ON' };
  }
  // Before 2021.2, Additive ignored alpha.
  return { blend: blend === ADDITIVE && !isHd && !options.has('m_ZWriteControl') ? unweighted : blend };
}

function fullscreenOptions(options: Options): Partial<Target> {
  const custom = ['SrcColor', 'DstColor', 'SrcAlpha', 'DstAlpha'].map((name) => options.number(`m_${name}BlendMode`));
  const blend = [OPAQUE, ALPHA, PREMULTIPLY, ADDITIVE, MULTIPLY, custom][options.number('m_BlendMode')] ?? OPAQUE;
  const operations = ['Color', 'Alpha'].map((name) => BLEND_OPS[options.number(`m_${name}BlendOperation`)]);
  const stencil = [
    `Ref ${options.number('m_StencilReference')}`,
    `ReadMask ${options.number('m_StencilReadMask')}`,
    `WriteMask ${options.number('m_StencilWriteMask')}`,
    `Comp ${COMPARISONS[options.number('m_StencilCompareFunction')]}`,
    `Pass ${STENCIL_OPS[options.number('m_StencilPassOperation')]}`,
    `Fail ${STENCIL_OPS[options.number('m_StencilFailOperation')]}`,
    `ZFail ${STENCIL_OPS[options.number('m_StencilDepthFailOperation')]}`,
  ];
  return {
    isTransparent: true,
    blend,
    cull: CULL_MODES.indexOf('Off'),
    zTest: options.number('m_DepthTestMode') || COMPARISONS.indexOf('Always'),
    zWrite: options.flag('m_DepthWrite'),
    state: [
      ...(blend === custom ? [`BlendOp ${operations.join(', ')}`] : []),
      ...(options.flag('m_EnableStencil') ? [`Stencil { ${stencil.join(' ')} }`] : []),
    ],
  };
}

function describe(objects: Saved[], shading: Shading, threshold: Port | undefined): Target {
  const options = new Options(objects);
  const type = objects[0]?.type ?? '';
  const isHd = type.startsWith('HD');
  const isTransparent = options.flag('m_SurfaceType') || shading === 'Sprite' || /Decal|^Vfx/i.test(type);
  const isTwoSided = options.flag('m_TwoSided') || options.flag('m_DoubleSidedMode');
  const isSurface = shading === 'Lit' || shading === 'Unlit';
  // A master node clips if its threshold is wired or above zero.
  const masterClips = type.endsWith('MasterNode') && Boolean(threshold?.source ?? threshold?.fields.flag('m_Value'));
  const target: Target = {
    pipeline: type.startsWith('BuiltIn') ? 'builtIn' : 'universal',
    shading,
    isTransparent,
    ...(isTransparent ? blendOf(options, shading, isHd) : { blend: OPAQUE }),
    cull: shading === 'Sprite' ? 0 : options.number('m_RenderFace', isTwoSided ? 0 : 2),
    zTest: options.number('m_ZTestMode', COMPARISONS.indexOf('LEqual')),
    zWrite: [!isTransparent, true, false][options.number('m_ZWriteControl')] ?? false,
    clips: options.flag('m_AlphaClip', options.flag('m_AlphaTest', masterClips)),
    castsShadows: isSurface && options.flag('m_CastShadows', true),
    receivesShadows: options.flag('m_ReceiveShadows', true),
    isSpecular: options.number('m_WorkflowMode', options.number('m_Model', 1)) === 0,
    hasCoat: !isHd && options.flag('m_ClearCoat'),
    normal: ['NormalTS', 'NormalOS', 'NormalWS'][options.number('m_NormalDropOffSpace')] ?? 'NormalTS',
    isOverridable: isSurface && options.flag('m_AllowMaterialOverride'),
    state: [],
  };
  return shading === 'Fullscreen' ? { ...target, alphaKeyword: undefined, ...fullscreenOptions(options) } : target;
}

export function chooseTarget(graph: Graph, blocks: ReadonlyMap<string, Port>, log: Log): Target {
  if (outputNodeOf(graph)) return describe([], 'Unlit', undefined);
  for (const { names, shading, caveat } of KINDS) {
    const objects = graph.targets.find(([first]) => names.test(first.type));
    if (!objects) continue;
    if (caveat) log.add(approximated(objects[0], caveat));
    return describe(objects, shading, blocks.get('AlphaClipThreshold'));
  }
  throw new Abort(
    noTarget(
      graph.file,
      graph.targets.map(([first]) => first.type),
    ),
  );
}
