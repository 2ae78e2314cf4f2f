import { FILMED } from '../effects/catalog.ts';
import { loadImage } from '../three/asset/image.ts';
import { toTexture } from '../three/asset/texture.ts';
import { EffectMaterial } from '../three/effects/effect-material.ts';
import { inThree } from '../three/effects/options.ts';
import type { UnityMaterial } from '../three/index.ts';
import type { EffectChoice } from './job.ts';
import { TILED } from './settings.ts';

/** A named effect as a material, for a mesh or a light that a page does not have. */
export async function effectMaterial({ name, options }: EffectChoice): Promise<UnityMaterial> {
  const effect = FILMED[name];
  const flatOnly =
    name === 'reflection' || name === 'transition' ? name : ['mask', 'horizon'].find((option) => option in options);
  if (flatOnly) throw new Error(`${flatOnly} is for a flat picture: leave out --mesh, --camera, --light and --ambient`);
  const loaded = { ...options };
  for (const [option, url] of Object.entries(options)) {
    const isMap = effect.options[option].type?.name === 'map';
    if (isMap) loaded[option] = await toTexture(await loadImage(url as string), TILED);
  }
  return new EffectMaterial<object>(inThree(effect), loaded);
}
