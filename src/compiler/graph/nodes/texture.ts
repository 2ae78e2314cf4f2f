import type { TextureType } from '../values.ts';
import { rotation } from './math.ts';
import { type Formula, pick, type Rule, type Rules, type Site, versionOf } from './rule.ts';

const asset =
  (type: TextureType, key: string): Rule =>
  ({ texture, settings }) =>
    texture(type, settings.get(key));

const channels = (texel: string): Formula => ({
  RGBA: texel,
  Out: '$RGBA',
  R: '$RGBA.r',
  G: '$RGBA.g',
  B: '$RGBA.b',
  A: '$RGBA.a',
});

/** By the node's mip sampling mode. */
function sample(site: Site, texture: string, at: string): string {
  const [method, rest] = pick(site, 'm_MipSamplingMode', [
    site.has('LOD') ? ['SampleLevel', ', $LOD'] : ['Sample', ''],
    ['SampleLevel', ', $LOD'],
    ['SampleGrad', ', $DDX, $DDY'],
    ['SampleBias', ', $Bias'],
  ]);
  return `${texture}.tex.${method}($Sampler.samplerstate, ${at}${rest})`;
}

function unpacked(site: Site, texel: string): Formula {
  const normal = pick(site, 'm_NormalMapSpace', [`Graph_UnpackNormal(${texel})`, `Graph_UnpackObjectNormal(${texel})`]);
  return channels(pick(site, 'm_TextureType', [texel, normal]));
}

const sampleTexture2D: Rule = (site) => unpacked(site, sample(site, '$Texture', '$Texture.GetTransformedUV($UV)'));

function triplanar(site: Site): string {
  const args = '$Texture, $Sampler.samplerstate, $Position * $Tile, $Normal, $Blend';
  if (!site.settings.flag('m_TextureType')) return `Graph_Triplanar(${args})`;
  const normal = `Graph_TriplanarNormal(${args})`;
  // Spaces are object, view, world, tangent and absolute world. Older nodes go from world to tangent.
  const space = (key: string, absent: number): number => site.settings.number(key, absent);
  const frame = 'Graph_TangentFrame(IN)';
  const world =
    [
      `TransformObjectToWorldNormal(${normal})`,
      `TransformViewToWorldDir(${normal})`,
      normal,
      `mul(${normal}, ${frame})`,
    ][space('m_InputSpace', 2)] ?? normal;
  const moved =
    [
      `TransformWorldToObjectNormal(${world})`,
      `TransformWorldToViewDir(${world})`,
      world,
      `TransformWorldToTangent(${world}, ${frame})`,
    ][space('m_NormalOutputSpace', 3)] ?? world;
  return `float4(${moved}, 1)`;
}

const TANGENT_VIEW = 'mul(Graph_TangentFrame(IN), GetWorldSpaceNormalizeViewDir(IN.positionWS))';

/** Which channel holds the heights, as a vector to take the dot product with. */
function heightChannel({ settings }: Site, absent: number): string {
  return `float4(${[0, 1, 2, 3].map((lane) => Number(lane === settings.number('m_Channel', absent))).join(', ')})`;
}

function parallaxOcclusionMapping(site: Site): Formula {
  const [uv, scale] = site.has('Tiling') ? ['$UVs * $Tiling + $Offset', '$Tiling / $PrimitiveSize'] : ['$UVs', '1'];
  const map = `$Heightmap, $HeightmapSampler.samplerstate, ${heightChannel(site, 0)}`;
  return {
    hit: `Graph_ParallaxOcclusion(${map}, ${uv}, ${TANGENT_VIEW}, 0.01 * $Amplitude, ${scale}, $Steps, $7, $8)`,
    ParallaxUVs: '$hit.xy',
    PixelDepthOffset: '$hit.z',
  };
}

/** A noise node that was saved before Unity had hash types keeps the legacy hash. */
const hashOf = (site: Site): string => (versionOf(site) > 0 ? pick(site, 'm_HashType', ['', 'Legacy']) : 'Legacy');

export const TEXTURE: Rules = {
  Texture2DAsset: asset('UnityTexture2D', 'm_Texture'),
  Texture2DArrayAsset: asset('UnityTexture2DArray', 'm_Texture'),
  Texture3DAsset: asset('UnityTexture3D', 'm_Texture'),
  CubemapAsset: asset('UnityTextureCube', 'm_Cubemap'),
  SamplerState: ({ sampler, settings }) => sampler(settings.number('m_filter'), settings.number('m_wrap')),
  SampleTexture2D: sampleTexture2D,
  SampleTexture2DLOD: sampleTexture2D,
  SampleTexture2DArray: (site) => unpacked(site, sample(site, '$TextureArray', 'float3($UV, $Index)')),
  SampleTexture3D: (site) => channels(sample(site, '$Texture', '$UV')),
  SampleCubemap: '$Cube.tex.SampleLevel($Sampler.samplerstate, reflect(-$ViewDir, $Normal), $LOD)',
  SampleRawCubemap: '$Cube.tex.SampleLevel($Sampler.samplerstate, $Dir, $LOD)',
  GatherTexture2D: channels('$Texture.tex.Gather($Sampler.samplerstate, $UV + trunc($Offset) * $Texture.texelSize.xy)'),
  CalculateLevelOfDetailTexture2D: ({ settings }) =>
    `Graph_LevelOfDetail($Texture.texelSize.zw, $UV, ${settings.flag('m_Clamp', true)})`,
  Texture2DProperties: {
    Width: '$Texture.texelSize.z',
    Height: '$Texture.texelSize.w',
    TexelWidth: '$Texture.texelSize.x',
    TexelHeight: '$Texture.texelSize.y',
  },
  SplitTextureTransform: {
    Tiling: '$In.scaleTranslate.xy',
    Offset: '$In.scaleTranslate.zw',
    TextureOnly: 'Graph_WithoutTransform($In)',
  },

  Flipbook({ settings }) {
    const inverted = `bool2(${settings.flag('m_InvertX')}, ${settings.flag('m_InvertY', true)})`;
    return `Graph_Flipbook($UV, float2($Width, $Height), $Tile, ${inverted})`;
  },
  PolarCoordinates: 'Graph_Polar($UV - $Center) * float2($RadialScale, $LengthScale)',
  RadialShear: '$UV + Graph_RadialShear($UV - $Center) * $Strength + $Offset',
  Rotate: (site) => `$Center + Graph_Turn($UV - $Center, -${rotation(site)})`,
  Spherize: '$UV + Graph_Spherize($UV - $Center) * $Strength + $Offset',
  TilingAndOffset: { Out: '$UV * $Tiling + $Offset' },
  Twirl: '$Center + Graph_Turn($UV - $Center, $Strength * distance($UV, $Center)) + $Offset',
  Triplanar: triplanar,
  ParallaxMapping: (site) =>
    `Graph_Parallax($Heightmap, $HeightmapSampler.samplerstate, ${heightChannel(site, 1)}, $UVs, ${TANGENT_VIEW}, 0.01 * $Amplitude)`,
  ParallaxOcclusionMapping: parallaxOcclusionMapping,

  Checkerboard: 'lerp($ColorA, $ColorB, Graph_Checkerboard(($UV + 0.5) * $Frequency))',
  Noise: (site) => `Graph_SimpleNoise${hashOf(site)}($UV * $Scale)`,
  GradientNoise: (site) => `Graph_GradientNoise${hashOf(site)}($UV * $Scale)`,
  Voronoi: (site) => ({
    nearest: `Graph_Voronoi${hashOf(site)}($UV * $CellDensity, $AngleOffset)`,
    Out: '$nearest.x',
    Cells: '$nearest.y',
  }),
  Ellipse: 'Graph_Inside(length((2 * $UV - 1) / float2($Width, $Height)))',
  Polygon: 'Graph_Polygon((2 * $UV - 1) / float2($Width, $Height), $Sides)',
  Rectangle: (site) =>
    `Graph_${pick(site, 'm_ClampType', ['Rectangle', 'SmoothRectangle'])}(2 * $UV - 1, float2($Width, $Height))`,
  RoundedRectangle: 'Graph_RoundedRectangle(2 * $UV - 1, float2($Width, $Height), $Radius)',
  RoundedPolygon: 'Graph_RoundedPolygon(2 * $UV - 1, float2($Width, $Height), $Sides, $Roundness)',
};
