import { DataTexture, type Texture } from 'three';
import { EFFECTS } from '../effects/catalog.ts';
import type { MapSource } from '../effects/effect.ts';
import { resolveOptions } from '../runtime/options.ts';
import { loadImage } from '../three/asset/image.ts';
import { sampled, toTexture } from '../three/asset/texture.ts';
import { UnityMaterial } from '../three/index.ts';
import type { EffectChoice, Size } from './job.ts';

const MAP_SAMPLING = { wrap: 'repeat', filter: 'trilinear', mipmaps: true } as const;

/** Every option, with its default where the choice is silent. */
export function settingsOf({ name, options }: EffectChoice): Record<string, unknown> & { speed?: number } {
  return resolveOptions(name, EFFECTS[name].effect.options, options);
}

export function effectMaps(choice: EffectChoice): Record<string, MapSource> {
  return EFFECTS[choice.name].effect.maps?.(settingsOf(choice)) ?? {};
}

/** A named effect's shader as any other material, for a mesh or a light that a page does not have. */
export async function effectMaterial(choice: EffectChoice, size: Size): Promise<UnityMaterial> {
  const { effect } = EFFECTS[choice.name];
  const material = new UnityMaterial(effect.shader, { properties: effect.uniforms(settingsOf(choice), ...size) });
  for (const [name, map] of Object.entries(effectMaps(choice))) material.set(name, await mapTexture(map));
  return material;
}

export async function mapTexture(map: MapSource): Promise<Texture> {
  if (typeof map === 'string') return toTexture(await loadImage(map), MAP_SAMPLING);
  if ('pixels' in map) return sampled(new DataTexture(map.pixels, map.width, map.height), MAP_SAMPLING);
  return toTexture(await createImageBitmap(map), MAP_SAMPLING);
}
