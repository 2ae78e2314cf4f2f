import type { Program } from '../../format/shader.ts';
import { visitReached } from '../ir/flow.ts';
import type { FunctionDefinition } from '../ir/module.ts';
import type { Log } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import { unfedInput } from './messages.ts';

interface Unfed {
  names: RegExp;
  /** The part of Unity that fills them. */
  from: string;
  /** What works in their place. */
  instead?: string;
}

const UNFED: readonly Unfed[] = [
  {
    names: /^_ShadowMapTexture$/,
    from: 'shadow maps',
    instead: '`SHADOW_ATTENUATION` or `UNITY_LIGHT_ATTENUATION`',
  },
  {
    names: /^(_(MainLight|AdditionalLights|ScreenSpace)ShadowmapTexture|_MainLightWorldToShadow)$/,
    from: 'shadow maps',
    instead: '`GetMainLight(shadowCoord)`',
  },
  {
    names: /^_CameraNormalsTexture$/,
    from: 'normals pass',
    instead: '`SampleSceneNormals` or `_CameraDepthNormalsTexture`',
  },
  { names: /^(_CameraGBufferTexture\d|_GBuffer\d|_CameraReflectionsTexture)$/, from: 'deferred renderer' },
  { names: /^(_CameraMotionVectorsTexture|_MotionVectorTexture)$/, from: 'motion vectors' },
  {
    names: /^(_LastCameraDepthTexture|_CameraDepthAttachment)$/,
    from: 'camera buffers',
    instead: '`_CameraDepthTexture`',
  },
  {
    names: /^(_CameraColor(Texture|Attachment[AB]?)|_AfterPostProcessTexture|_CameraSortingLayerTexture)$/,
    from: 'camera buffers',
    instead: '`_CameraOpaqueTexture`',
  },
  { names: /^_ScreenSpaceOcclusionTexture$/, from: 'ambient occlusion' },
  {
    names: /^unity_(Lightmap(Ind)?|ShadowMask|Dynamic(Lightmap|Directionality|Normal)|ProbeVolumeSH)$/,
    from: 'baked lighting',
  },
  { names: /^unity_RendererBounds_M(in|ax)$/, from: 'renderer component' },
  { names: /^(unity_Projector(Clip)?|_Projector(Clip)?)$/, from: 'Projector component' },
  { names: /^(_DitherMaskLOD(2D)?|unity_DitherMask|unity_NHxRoughness)$/, from: 'lookup textures' },
];

/** Warns of each input that Unity's engine would fill and no host does, as the picture is wrong without it. */
export function warnOfUnfedInputs({ samplers, uniforms }: Program, entries: FunctionDefinition[], log: Log): void {
  for (const { name } of [...samplers, ...uniforms]) {
    const unfed = UNFED.find(({ names }) => names.test(name));
    if (unfed) log.add(unfedInput(placeOf(name, entries), name, unfed.from, unfed.instead));
  }
}

/** The user's declaration of a uniform, or else the user's nearest call before its first use. */
function placeOf(name: string, entries: FunctionDefinition[]): Span {
  const places: Span[] = [];
  for (const entry of entries) {
    let nearest = entry.span;
    visitReached(entry, (node) => {
      if ('span' in node && node.span.file.origin === 'user') nearest = node.span;
      if (node.kind === 'variable' && node.variable.name === name) places.push(node.variable.span, nearest);
    });
  }
  return places.find(({ file }) => file.origin === 'user') ?? entries[0].span;
}
