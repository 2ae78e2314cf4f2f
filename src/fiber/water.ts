import { type ThreeElements, useFrame, useThree } from '@react-three/fiber';
import { createElement, type ReactElement, type RefObject, useEffect, useMemo } from 'react';
import { Group, type Mesh, type Object3D } from 'three';
import * as ripplelab from '../three/index.ts';
import { type Props, useAnimation, useChanges, useDisposable, useOptions } from './hooks.ts';
import { type EffectMaterialProps, type EffectProps, useEffectMaterial } from './materials.ts';

type Water = Pick<ripplelab.Sea, 'float'>;

interface Afloat {
  group: Group;
  /** The water's mesh, if it was found in the tree. */
  mesh?: Mesh;
  on?: Water;
  float?: ripplelab.FloatHandle;
}

export type SeaProps = EffectProps<ripplelab.Sea> &
  Omit<ThreeElements['mesh'], 'args' | 'ref' | 'geometry' | 'material' | keyof ripplelab.SeaOptions>;

export type PoolProps = EffectProps<ripplelab.Pool> &
  Omit<ThreeElements['mesh'], 'args' | 'ref' | 'material' | keyof ripplelab.PoolOptions>;

export type FloatingProps = Partial<ripplelab.FloatOptions> &
  Omit<ThreeElements['group'], 'args'> & {
    /** By default, the nearest in the tree. */
    water?: Water | RefObject<Water | null>;
  };

/** An endless, level sea at the height of its position. */
export function Sea(props: SeaProps): ReactElement {
  const sea = useDisposable(() => new ripplelab.Sea());
  useAnimation(() => sea.material.isAnimated);
  return createElement('primitive', { ...useOptions(sea, props as Props), object: sea });
}

/** The sea on a finely divided mesh of your own. */
export function SeaMaterial(props: EffectMaterialProps<ripplelab.SeaMaterial>): ReactElement {
  return useEffectMaterial(ripplelab.SeaMaterial, props);
}

/** Bounded water, in the outline of the geometry inside it. */
export function Pool(props: PoolProps): ReactElement {
  const pool = useDisposable(() => new ripplelab.Pool());
  const invalidate = useThree((state) => state.invalidate);
  pool.material.onDisturb = invalidate;
  useAnimation(() => pool.material.isAnimated);
  return createElement('primitive', { ...useOptions(pool, props as Props), object: pool });
}

/** A group that floats. Its x, z and heading stay yours to steer. */
export function Floating({ water, draft, tilt, wake, drift, dry, ...props }: FloatingProps): ReactElement {
  const afloat = useMemo((): Afloat => ({ group: new Group() }), []);
  const options = { draft, tilt, wake, drift, dry };
  const release = (): void => {
    afloat.float?.dispose();
    afloat.on = afloat.float = undefined;
  };
  useChanges(afloat, options, (changes) => afloat.float?.set(changes));
  useEffect(
    () => () => {
      release();
      afloat.mesh = undefined;
    },
    [],
  );
  // The water may be mounted later than this, or be replaced.
  useFrame(() => {
    if (!water && afloat.mesh?.parent) return;
    afloat.mesh = water ? undefined : findWater(afloat.group);
    const found = water ? ('current' in water ? water.current : water) : (afloat.mesh?.material as Water | undefined);
    if (found === afloat.on) return;
    release();
    afloat.on = found ?? undefined;
    afloat.float = found?.float(afloat.group, options);
  });
  return createElement('primitive', { ...props, object: afloat.group });
}

/** The nearest in the tree: among the object's siblings, or else among its parent's, and so on. */
function findWater({ parent }: Object3D): Mesh | undefined {
  return parent ? (waterIn(parent) ?? findWater(parent)) : undefined;
}

function waterIn(object: Object3D): Mesh | undefined {
  const { material } = object as Mesh;
  if (material && 'isWaterMaterial' in material) return object as Mesh;
  for (const child of object.children) {
    const water = waterIn(child);
    if (water) return water;
  }
  return undefined;
}
