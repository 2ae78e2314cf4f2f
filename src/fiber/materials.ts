import type { ThreeElements } from '@react-three/fiber';
import { createElement, type ReactElement, type Ref } from 'react';
import * as ripplelab from '../three/index.ts';
import { type Props, type Tunable, useAnimation, useDisposable, useOptions } from './hooks.ts';

/** Of three.js's fields, those that change how a Unity material is drawn. */
export type MaterialFields = Pick<
  ThreeElements['shaderMaterial'],
  | 'attach'
  | 'name'
  | 'userData'
  | 'visible'
  | 'side'
  | 'wireframe'
  | 'toneMapped'
  | `clip${'pingPlanes' | 'Intersection' | 'Shadows'}`
  | `stencil${'Write' | 'WriteMask' | 'Func' | 'FuncMask' | 'Ref' | 'Fail' | 'ZFail' | 'ZPass'}`
>;

/** An effect's options, each as a prop. */
export type EffectProps<Effect extends { options: object }> = Partial<Effect['options']> & {
  /** Fixes the effect's time, in seconds. */
  time?: number;
  ref?: Ref<Effect>;
};

export type EffectMaterialProps<Material extends { options: object }> = EffectProps<Material> & MaterialFields;

export function useEffectMaterial(Material: new () => Tunable & ripplelab.UnityMaterial, props: object): ReactElement {
  const material = useDisposable(() => new Material());
  useAnimation(() => material.isAnimated);
  return createElement('primitive', { ...useOptions(material, props as Props), object: material });
}

/** A picture with bumps and highlights, under the scene's lights. */
export function LitMaterial(props: EffectMaterialProps<ripplelab.LitMaterial>): ReactElement {
  return useEffectMaterial(ripplelab.LitMaterial, props);
}

/** Plays the sprite sheet in `map`. */
export function SpriteSheetMaterial(props: EffectMaterialProps<ripplelab.SpriteSheetMaterial>): ReactElement {
  return useEffectMaterial(ripplelab.SpriteSheetMaterial, props);
}

/** A picture under sine waves and rings. */
export function WavesMaterial(props: EffectMaterialProps<ripplelab.WavesMaterial>): ReactElement {
  return useEffectMaterial(ripplelab.WavesMaterial, props);
}

/** Refracts what is behind the mesh, as heat haze or flowing glass. */
export function DistortMaterial(props: EffectMaterialProps<ripplelab.DistortMaterial>): ReactElement {
  return useEffectMaterial(ripplelab.DistortMaterial, props);
}

/** A picture seen through the water of the mesh's `<RippleSurface>`. */
export function RipplesMaterial(props: EffectMaterialProps<ripplelab.RipplesMaterial>): ReactElement {
  return useEffectMaterial(ripplelab.RipplesMaterial, props);
}
