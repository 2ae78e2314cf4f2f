import { Abort } from '../../source/log.ts';
import { unknownSetting } from '../messages.ts';
import { matrix, vector, widthOf } from '../values.ts';
import { by, pick, type Rules, type Site, versionOf } from './rule.ts';

const MULTIPLY_OR_SCREEN = '? 2 * $Base * $Blend : 1 - 2 * (1 - $Base) * (1 - $Blend)';

/** In the order of Unity's enum. */
const BLEND_MODES = Object.values({
  burn: '1 - (1 - $Blend) / ($Base + 1e-12)',
  darken: 'min($Base, $Blend)',
  difference: 'abs($Blend - $Base)',
  dodge: '$Base / (1 - clamp($Blend, 1e-6, 0.999999))',
  divide: '$Base / ($Blend + 1e-12)',
  exclusion: '$Base + $Blend - 2 * $Base * $Blend',
  hardLight: `$Blend <= 0.5 ${MULTIPLY_OR_SCREEN}`,
  hardMix: 'step(1 - $Base, $Blend)',
  lighten: 'max($Base, $Blend)',
  linearBurn: '$Base + $Blend - 1',
  linearDodge: '$Base + $Blend',
  linearLight: '$Blend < 0.5 ? max($Base + 2 * $Blend - 1, 0) : min($Base + 2 * $Blend - 1, 1)',
  linearLightAddSub: '$Blend + 2 * $Base - 1',
  multiply: '$Base * $Blend',
  negation: '1 - abs(1 - $Base - $Blend)',
  overlay: `$Base <= 0.5 ${MULTIPLY_OR_SCREEN}`,
  pinLight: '$Blend < 0.5 ? min(2 * $Base, $Blend) : max(2 * $Base - 1, $Blend)',
  screen: '1 - (1 - $Base) * (1 - $Blend)',
  softLight: 'Graph_SoftLight($Base, $Blend)',
  subtract: '$Base - $Blend',
  vividLight: 'Graph_VividLight(clamp($Base, 1e-6, 0.999999), $Blend)',
  overwrite: '$Blend',
});

const CHANNELS = ['m_RedChannel', 'm_GreenChannel', 'm_BlueChannel', 'm_AlphaChannel'];

const inputWidth = (site: Site): number => widthOf(site.typeOf('In'));

/** A vector as wide as the input, with a number for each channel. */
function perChannel(site: Site, value: (key: string, lane: number) => number): string {
  return vector(CHANNELS.slice(0, inputWidth(site)).map(value));
}

/** A newer Swizzle has a mask, such as `xzy`. An older one picks a channel for each of the input's. */
function swizzle(site: Site): string {
  const { settings, node } = site;
  const width = inputWidth(site);
  const mask = settings.text('_maskInput').toLowerCase();
  const lanes =
    versionOf(site) > 0
      ? Array.from(mask, (letter) => 'xyzwrgba'.indexOf(letter) % 4)
      : CHANNELS.slice(0, width).map((key, lane) =>
          settings.number(key, lane) < width ? settings.number(key, lane) : 0,
        );
  const isValid = lanes.length > 0 && lanes.length <= 4 && lanes.every((lane) => lane >= 0 && lane < width);
  if (!isValid) throw new Abort(unknownSetting(node, 'Mask', mask));
  return `${width > 1 ? '$In' : '($In)'}.${lanes.map((lane) => 'xyzw'[lane]).join('')}`;
}

export const ARTISTIC: Rules = {
  ChannelMixer({ settings }) {
    const rows = ['outRed', 'outGreen', 'outBlue'].map((row) => settings.get('m_ChannelMixer').get(row).lanes);
    return `mul(${matrix(rows)}, $In)`;
  },
  Contrast: 'lerp(pow(0.5, 2.2), $In, $Contrast)',
  Hue: by('m_HueMode', ['Graph_Hue($In, $Offset / 360)', 'Graph_Hue($In, $Offset)']),
  InvertColors: (site) => `abs(${perChannel(site, (key) => site.settings.number(key))} - $In)`,
  ReplaceColor: 'lerp($In, $To, Graph_ColorMask($In, $From, $Range, $Fuzziness))',
  Saturation: 'lerp(Luminance($In), $In, $Saturation)',
  WhiteBalance: 'Graph_WhiteBalance($In, $Temperature, $Tint)',
  Blend(site) {
    const blended = pick(site, 'm_BlendMode', BLEND_MODES);
    return site.has('Opacity') ? `lerp($Base, ${blended}, $Opacity)` : blended;
  },
  Dither: '$In - Graph_DitherThreshold($ScreenPosition.xy)',
  FadeTransition: 'saturate($FadeValue * ($FadeContrast + 1) + ($NoiseValue - 1) * $FadeContrast)',
  ChannelMask: (site) => `$In * ${perChannel(site, (_, lane) => (site.settings.number('m_ChannelMask') >> lane) & 1)}`,
  ColorMask: 'Graph_ColorMask($In, $MaskColor, $Range, $Fuzziness)',
  ColorspaceConversion(site) {
    if (site.settings.get('m_Conversion').number('from') === site.settings.get('m_Conversion').number('to'))
      return '$In';
    const rgb = pick(site, 'm_Conversion.from', ['$In', 'LinearToSRGB($In)', 'HsvToRgb($In)']);
    return pick(site, 'm_Conversion.to', [rgb, `SRGBToLinear(${rgb})`, `RgbToHsv(${rgb})`]);
  },

  NormalBlend: by('m_BlendMode', ['SafeNormalize(float3($A.xy + $B.xy, $A.z * $B.z))', 'BlendNormalRNM($A, $B)']),
  NormalFromHeight(site) {
    const normal = `Graph_NormalFromHeight(IN, $In, ${site.has('Strength') ? '$Strength' : '1'})`;
    return pick(site, 'm_OutputSpace', [`TransformWorldToTangent(${normal}, Graph_TangentFrame(IN))`, normal]);
  },
  NormalFromTexture: 'Graph_NormalFromTexture($Texture, $Sampler.samplerstate, $UV, $Offset, $Strength)',
  NormalReconstructZ: 'normalize(float3($In, sqrt(1 - saturate(dot($In, $In)))))',
  NormalStrength: 'float3($In.xy * $Strength, lerp(1, $In.z, saturate($Strength)))',
  NormalUnpack: by('m_NormalMapSpace', ['Graph_UnpackNormal($In).xyz', 'UnpackNormalRGB($In)']),

  AppendVector: ({ typeOf }) => `float${widthOf(typeOf('A')) + widthOf(typeOf('B'))}($A, $B)`,
  Combine: { RGBA: 'float4($R, $G, $B, $A)', RGB: 'float3($R, $G, $B)', RG: 'float2($R, $G)' },
  Flip: (site) => `$In * ${perChannel(site, (key) => 1 - 2 * site.settings.number(key))}`,
  Split(site) {
    const lane = (at: number): string => (at < inputWidth(site) ? `$In.${'xyzw'[at]}` : '0.0');
    return { R: inputWidth(site) > 1 ? lane(0) : '$In', G: lane(1), B: lane(2), A: lane(3) };
  },
  Swizzle: swizzle,
};
