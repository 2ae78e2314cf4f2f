import { useThree } from '@react-three/fiber';
import { createElement, type ReactElement, useCallback, useLayoutEffect } from 'react';
import type { Mesh } from 'three';
import * as ripplelab from '../three/index.ts';
import { type Props, useAnimation, useDisposable, useOptions } from './hooks.ts';
import type { EffectProps } from './materials.ts';

/** With `frameloop="demand"`, a drop starts the frames, and they stop when the water is calm. */
export function useRippleFrames(surface: ripplelab.RippleSurface, isEnabled = true): void {
  const invalidate = useThree((state) => state.invalidate);
  useLayoutEffect(() => {
    surface.onDrop = () => invalidate();
  }, [surface, invalidate]);
  useAnimation(() => isEnabled && surface.isMoving && (surface.time ?? ripplelab.globals.time) === undefined);
}

/** Ripples on the mesh that it is a child of. Let drops fall with `ref.current.drop(event)`. */
export function RippleSurface(props: EffectProps<ripplelab.RippleSurface>): ReactElement {
  const surface = useDisposable(() => new ripplelab.RippleSurface(null));
  const attach = useCallback(
    (mesh: Mesh) => {
      surface.attach(mesh);
      return () => surface.attach(null);
    },
    [surface],
  );
  useRippleFrames(surface);
  return createElement('primitive', { ...useOptions(surface, props as Props), object: surface, attach });
}
