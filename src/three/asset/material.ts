import type { Texture } from 'three';
import { attributeOf } from '../../format/choices.ts';
import { texturesOf } from '../../format/inputs.ts';
import { MATERIAL_VERSION, type MaterialAsset } from '../../format/material.ts';
import type { ShaderInputs, TypedShader } from '../../format/shader.ts';
import { UnityMaterial, type UnityMaterialOptions } from '../material.ts';
import { download, nameOf } from './image.ts';
import { importTexture } from './texture.ts';

/**
 * Makes the material that an imported `.mat` file describes. It resolves when the textures have loaded. One that
 * cannot be loaded gets a warning in the console, and its slot keeps the shader's default.
 */
export function loadMaterial<Inputs extends ShaderInputs = ShaderInputs>(
  asset: MaterialAsset & { shader: TypedShader<Inputs> },
  options?: UnityMaterialOptions<NoInfer<Inputs>>,
): Promise<UnityMaterial<Inputs>>;
export function loadMaterial(asset: MaterialAsset, options: UnityMaterialOptions = {}): Promise<UnityMaterial> {
  return assembleMaterial(asset, options, warnOfTexture);
}

export function warnOfTexture(name: string, cause: string): void {
  console.warn(`ripplelab: ${cause}; ${name} keeps the shader's default`);
}

async function loadTexture({ shader, textures }: MaterialAsset, name: string): Promise<Texture> {
  const { url, ...sampling } = textures[name];
  const slot = shader.properties.find((property) => property.name === name);
  const isNormalMap = slot !== undefined && (slot.default === 'bump' || attributeOf(slot, 'Normal') !== undefined);
  const file = await download(url);
  return importTexture(
    file,
    { srgb: !isNormalMap, ...sampling },
    texturesOf(shader).get(name),
    shader.colorSpace,
  ).catch((cause) => {
    throw new Error(`${nameOf(url)} is not an image that can be read: ${cause.message}`, { cause });
  });
}

export async function assembleMaterial(
  asset: MaterialAsset,
  options: UnityMaterialOptions,
  onFailure: (texture: string, cause: string) => void,
): Promise<UnityMaterial> {
  if (asset?.version !== MATERIAL_VERSION || !asset.shader) {
    throw new TypeError(`loadMaterial needs an imported .mat file of format version ${MATERIAL_VERSION}`);
  }
  const textures = await Promise.all(
    Object.keys(asset.textures).map(async (name) => {
      const texture = await loadTexture(asset, name).catch((cause: Error) => void onFailure(name, cause.message));
      return [name, texture ?? null] as const;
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
