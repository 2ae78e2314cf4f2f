import { attributeOf } from '../format/choices.ts';
import type { DefaultTexture, Property } from '../format/shader.ts';

/** The one RGBA texel of each of Unity's default textures. */
export const DEFAULT_TEXELS: Record<DefaultTexture, readonly number[]> = {
  white: [255, 255, 255, 255],
  black: [0, 0, 0, 0],
  gray: [128, 128, 128, 128],
  linearGray: [128, 128, 128, 128],
  bump: [128, 128, 255, 255],
  red: [255, 0, 0, 0],
};

/** What a sampler reads until it is set. */
export function defaultTextureOf(property: Property | undefined): DefaultTexture {
  return property?.type === 'texture' ? property.default : 'gray';
}

/** Whether a default holds an sRGB colour, which a Linear shader decodes. */
export function isSrgbDefault(texture: DefaultTexture): boolean {
  return texture !== 'bump' && texture !== 'linearGray';
}

/** Whether an image in this slot is taken for sRGB colours when nothing else says. */
export function expectsSrgb(property: Property | undefined): boolean {
  return isSrgbDefault(defaultTextureOf(property)) && !(property && attributeOf(property, 'Normal'));
}
