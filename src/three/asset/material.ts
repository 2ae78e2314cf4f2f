import { texturesOf } from '../../format/inputs.ts';
import { MATERIAL_VERSION, type MaterialAsset } from '../../format/material.ts';
import type { ShaderInputs, TypedShader } from '../../format/shader.ts';
import { UnityMaterial, type UnityMaterialOptions } from '../material.ts';
import { loadImage } from './image.ts';
import { toTexture } from './texture.ts';

/** Makes the material that an imported `.mat` file describes. It resolves when the textures have loaded. */
export function loadMaterial<Inputs extends ShaderInputs = ShaderInputs>(
  asset: MaterialAsset & { shader: TypedShader<Inputs> },
  options?: UnityMaterialOptions<NoInfer<Inputs>>,
): Promise<UnityMaterial<Inputs>>;
export async function loadMaterial(asset: MaterialAsset, options: UnityMaterialOptions = {}): Promise<UnityMaterial> {
  if (asset?.version !== MATERIAL_VERSION || !asset.shader) {
    throw new TypeError(`loadMaterial needs an imported .mat file of format version ${MATERIAL_VERSION}`);
  }
  const dimensions = texturesOf(asset.shader);
  const textures = await Promise.all(
    Object.entries(asset.textures).map(async ([name, texture]) => {
      return [name, await toTexture(await loadImage(texture.url), texture, dimensions.get(name))] as const;
    }),
  );
  const keywords = options.keywords ?? asset.keywords;
  const material = new UnityMaterial(asset.shader, {
    renderQueue: asset.queue,
    ...options,
    keywords,
    properties: { ...asset.values, ...Object.fromEntries(textures) },
  });
  // A toggle's value switches its keyword here, but in Unity the saved keywords have the last word.
  const switched = asset.shader.properties.flatMap((property) => ('keywords' in property && property.keywords) || []);
  for (const keyword of keywords ? switched : []) {
    if (keywords?.includes(keyword)) material.enableKeyword(keyword);
    else material.disableKeyword(keyword);
  }
  for (const [name, value] of Object.entries(options.properties ?? {})) material.set(name, value);
  return material;
}
