// How Unity imports a texture, from its `.meta` file.
import type { TextureAsset, TextureImport } from '../format/material.ts';
import type { Field } from './unity-yaml.ts';

export type TextureSettings = Omit<TextureAsset, 'url'>;

// By the values of Unity's enums. The importer writes -1 for "default".
const WRAP_MODES = ['repeat', 'clamp', 'mirror', 'mirror'] as const;
const FILTER_MODES = ['point', 'linear', 'trilinear'] as const;
const POWERS_OF_TWO = [undefined, 'nearest', 'larger', 'smaller'] as const;
const CUBE_MAPPINGS = [undefined, 'sphere', 'panorama', 'sphere', 'sphere', 'auto', 'auto'] as const;
const [NORMAL_MAP, SINGLE_CHANNEL, MIRROR_ONCE] = [1, 10, 3];

/** Not a number if it is absent. */
const numberAt = (field: Field, ...keys: string[]): number =>
  Number.parseFloat(keys.reduce((inner, key) => inner.get(key), field).text);

function samplingOf(settings: Field, prefix = ''): Pick<TextureSettings, 'wrap' | 'wrapV' | 'filter' | 'anisotropy'> {
  const setting = (key: string): number =>
    numberAt(settings, prefix ? prefix + key[0].toUpperCase() + key.slice(1) : key);
  const wrap = WRAP_MODES[setting('wrapU')] ?? WRAP_MODES[setting('wrapMode')] ?? 'repeat';
  const wrapV = WRAP_MODES[setting('wrapV')] ?? wrap;
  return {
    wrap,
    ...(wrapV !== wrap && { wrapV }),
    filter: FILTER_MODES[setting('filterMode')] ?? 'linear',
    ...(setting('aniso') > 1 && { anisotropy: setting('aniso') }),
  };
}

/** A desktop's own limit, if it has one, and otherwise that of every platform. */
function maxSizeOf(importer: Field): number {
  const platforms = importer.get('platformSettings').items;
  const platform =
    platforms.find((each) => each.get('buildTarget').text === 'Standalone' && numberAt(each, 'overridden') === 1) ??
    platforms.find((each) => each.get('buildTarget').text === 'DefaultTexturePlatform');
  return numberAt(platform ?? importer, 'maxTextureSize');
}

/** The source of each channel: `r`, `g`, `b` or `a`, in capitals for one minus it, or `0` or `1`. */
function swizzleOf(importer: Field, isNormalMap: boolean): string {
  if (numberAt(importer, 'textureType') === SINGLE_CHANNEL)
    return numberAt(importer, 'singleChannelComponent') === 1 ? 'r001' : '000a';
  const packed = importer.get('swizzle').exists ? numberAt(importer, 'swizzle') : 0x03020100;
  const channels = [0, 8, 16, 24].map((shift) => 'rgbaRGBA01'[(packed >> shift) & 0xff] ?? '0');
  if (isNormalMap && numberAt(importer, 'bumpmap', 'flipGreenChannel') === 1) channels[1] = channels[1].toUpperCase();
  return channels.join('');
}

function importOf(importer: Field, isNormalMap: boolean): TextureImport {
  const at = (...keys: string[]): number => numberAt(importer, ...keys);
  const alphaUsage = importer.get('alphaUsage').exists ? at('alphaUsage') : 1 + at('grayScaleToAlpha');
  const shape = importer.get('textureShape').exists ? at('textureShape') : at('generateCubemap') > 0 ? 2 : 1;
  const swizzle = swizzleOf(importer, isNormalMap);
  const settings: TextureImport = {
    maxSize: maxSizeOf(importer) || undefined,
    powerOfTwo: POWERS_OF_TWO[at('nPOTScale')],
    alpha: isNormalMap ? undefined : (['none', undefined, 'gray'] as const)[alphaUsage],
    bleed: (!isNormalMap && at('alphaIsTransparency') === 1) || undefined,
    swizzle: swizzle === 'rgba' ? undefined : swizzle,
    normalMap: isNormalMap || undefined,
    // The box stays ticked, to no effect, when the texture's type is changed from "Normal map".
    heights:
      isNormalMap && at('bumpmap', 'convertToNormalMap') === 1
        ? { bumpiness: at('bumpmap', 'heightScale') || 0, smooth: at('bumpmap', 'normalMapFilter') === 1 }
        : undefined,
    cube: shape === 2 ? (CUBE_MAPPINGS[at('generateCubemap')] ?? 'auto') : undefined,
    slices: shape > 2 && at('flipbookColumns') > 0 ? [at('flipbookColumns'), at('flipbookRows') || 1] : undefined,
  };
  return Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
}

export function importerSettings(importer: Field): TextureSettings {
  const type = numberAt(importer, 'textureType');
  // Before Unity 5.5, the "Advanced" type had a box of its own for normal maps.
  const isNormalMap =
    type === NORMAL_MAP ||
    (!importer.get('textureShape').exists && numberAt(importer, 'bumpmap', 'externalNormalMap') === 1);
  const mipmaps = importer.get('mipmaps');
  const isData = mipmaps.get('sRGBTexture').exists
    ? numberAt(mipmaps, 'sRGBTexture') === 0
    : numberAt(mipmaps, 'linearTexture') === 1;
  const changes = importOf(importer, isNormalMap);
  return {
    ...samplingOf(importer.get('textureSettings')),
    mipmaps: mipmaps.get('enableMipMap').text !== '0',
    ...(importer.get('textureType').exists && { srgb: !isData && !isNormalMap && type !== SINGLE_CHANNEL }),
    ...(Object.keys(changes).length > 0 && { import: changes }),
  };
}

/** For a texture that Unity saved itself, such as a `.cubemap`, whose settings are in its own file. */
export function assetSettings(texture: Field): TextureSettings {
  return {
    ...samplingOf(texture.get('m_TextureSettings'), 'm_'),
    mipmaps: numberAt(texture, 'm_MipCount') > 1 || numberAt(texture, 'm_MipMap') === 1,
    srgb: numberAt(texture, 'm_ColorSpace') === 1,
  };
}

/** The settings that WebGL2 has no way to apply, as Unity's inspector names them. */
export function unappliedSettings(importer: Field): string[] {
  const wraps = ['wrapU', 'wrapV'].map((key) => numberAt(importer, 'textureSettings', key));
  const found = {
    'Mirror Once': wraps.includes(MIRROR_ONCE),
    'Fadeout Mip Maps': numberAt(importer, 'mipmaps', 'fadeOut') === 1,
    'Mip Maps Preserve Coverage': numberAt(importer, 'mipmaps', 'mipMapsPreserveCoverage') === 1,
  };
  return Object.entries(found).flatMap(([name, isOn]) => (isOn ? name : []));
}
