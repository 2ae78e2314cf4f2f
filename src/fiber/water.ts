import type { ThreeElements } from '@react-three/fiber';
import { createElement, type ReactElement } from 'react';
import * as ripplelab from '../three/index.ts';
import { type Props, useAnimation, useDisposable, useOptions } from './hooks.ts';
import { type EffectMaterialProps, type EffectProps, useEffectMaterial } from './materials.ts';

export type SeaProps = EffectProps<ripplelab.Sea> &
  Omit<ThreeElements['mesh'], 'args' | 'ref' | 'geometry' | 'material' | keyof ripplelab.SeaOptions>;

/** An endless, level sea at the height of its position. */
export function Sea(props: SeaProps): ReactElement {
  const sea = useDisposable(() => new ripplelab.Sea());
  useAnimation(() => sea.material.isAnimated);
  return createElement('primitive', { ...useOptions(sea, props as Props), object: sea });
}

/** The sea on a level, finely divided mesh of your own. */
export function SeaMaterial(props: EffectMaterialProps<ripplelab.SeaMaterial>): ReactElement {
  return useEffectMaterial(ripplelab.SeaMaterial, props);
}
