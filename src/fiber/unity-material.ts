import { createElement, type ReactElement, type Ref, use } from 'react';
import type { MaterialAsset } from '../format/material.ts';
import type { ShaderInputs, TypedShader, VariantCompiler } from '../format/shader.ts';
import * as ripplelab from '../three/index.ts';
import { type Props, useAnimation, useChanges, useDisposable } from './hooks.ts';
import type { MaterialFields } from './materials.ts';

type Source<Inputs extends ShaderInputs> =
  | { shader: TypedShader<Inputs>; asset?: never; compileVariant?: VariantCompiler }
  | { asset: MaterialAsset & { shader: TypedShader<Inputs> }; shader?: never; compileVariant?: never };

/** An imported `.shader` as `shader`, or an imported `.mat` as `asset`, and the options of `UnityMaterial`. */
export type ShaderProps<Inputs extends ShaderInputs> = Source<Inputs> &
  Omit<ripplelab.UnityMaterialOptions<NoInfer<Inputs>>, 'compileVariant' | 'keywords'> & {
    /** Keywords to turn on, besides those of the properties and of the `.mat` file. */
    keywords?: readonly string[];
  };

export type UnityMaterialProps<Inputs extends ShaderInputs = ShaderInputs> = ShaderProps<Inputs> &
  MaterialFields & { ref?: Ref<ripplelab.UnityMaterial<NoInfer<Inputs>>> };

/** Each `.mat` file is loaded once, and its textures are shared. */
const loading = /* @__PURE__ */ new WeakMap<MaterialAsset, Promise<ripplelab.UnityMaterial>>();

function load(asset: MaterialAsset): Promise<ripplelab.UnityMaterial> {
  const promise = loading.get(asset) ?? ripplelab.loadMaterial(asset);
  loading.set(asset, promise);
  return promise;
}

/** The material that the props describe, and the props that are not its own. It suspends while an asset loads. */
export function useUnityMaterial(props: ShaderProps<ShaderInputs>): [ripplelab.UnityMaterial, Props] {
  const {
    shader,
    asset,
    compileVariant,
    properties = {},
    keywords = [],
    time,
    flipV,
    rawAlpha,
    renderQueue,
    ...rest
  } = props;
  // What a prop returns to when it is taken away.
  const saved = asset && use(load(asset));
  const material = useDisposable(
    () => saved?.clone() ?? new ripplelab.UnityMaterial(shader as TypedShader, { compileVariant }),
    [saved, shader],
  );

  // Keywords come first, as they decide which uniforms exist.
  useChanges(material, Object.fromEntries(keywords.map((keyword) => [keyword, true])), (changes) => {
    for (const [keyword, isOn] of Object.entries(changes)) {
      if (isOn || saved?.isKeywordEnabled(keyword)) material.enableKeyword(keyword);
      else material.disableKeyword(keyword);
    }
  });
  useChanges(material, properties, (changes) => {
    for (const name of Object.keys(changes)) material.set(name, properties[name] ?? saved?.get(name) ?? null);
  });
  const fields = {
    time,
    flipV,
    rawAlpha: rawAlpha ?? false,
    renderQueue: renderQueue ?? saved?.renderQueue ?? material.shader.queue,
  };
  useChanges(material, fields, (changes) => Object.assign(material, changes));
  return [material, rest];
}

/** A Unity shader or material on the mesh that it is a child of. */
export function UnityMaterial<Inputs extends ShaderInputs = ShaderInputs>(
  props: UnityMaterialProps<Inputs>,
): ReactElement {
  const [material, rest] = useUnityMaterial(props as ShaderProps<ShaderInputs>);
  useAnimation(() => material.isAnimated);
  return createElement('primitive', { ...rest, object: material });
}
