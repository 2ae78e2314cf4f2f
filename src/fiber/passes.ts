import { type ReactElement, type Ref, useMemo } from 'react';
import type { ShaderInputs } from '../format/shader.ts';
import * as ripplelab from '../three/index.ts';
import { type Props, type Tunable, useAnimation, useDisposable, useOptions } from './hooks.ts';
import type { EffectProps } from './materials.ts';
import { usePassElement } from './pass-runner.ts';
import { useRippleFrames } from './ripple-surface.ts';
import { type ShaderProps, useUnityMaterial } from './unity-material.ts';

export type EffectPassProps<Pass extends { options: object }> = EffectProps<Pass> & { enabled?: boolean };

export type UnityPassProps<Inputs extends ShaderInputs = ShaderInputs> = ShaderProps<Inputs> & {
  /** The one pass to draw, by its index among the shader's passes. All are drawn by default. */
  pass?: number;
  enabled?: boolean;
  ref?: Ref<ripplelab.UnityPass>;
};

function useEffectPass<Pass extends Tunable & ripplelab.UnityPass>(
  pass: Pass,
  props: EffectPassProps<Pass>,
): ReactElement | null {
  const { enabled = true, ref, ...options } = props;
  const unknown = useOptions(pass, options as Props);
  // A pass has no other props, so this throws the error that lists its options.
  if (Object.keys(unknown).length > 0) pass.set(unknown);
  useAnimation(() => enabled && pass.material.isAnimated);
  return usePassElement(pass, enabled, ref);
}

/** A Unity image effect over the whole picture. */
export function UnityPass<Inputs extends ShaderInputs = ShaderInputs>(
  props: UnityPassProps<Inputs>,
): ReactElement | null {
  const { pass: index, enabled = true, ref, ...shaderProps } = props;
  const [material] = useUnityMaterial(shaderProps as ShaderProps<ShaderInputs>);
  const pass = useMemo(() => new ripplelab.UnityPass(material, { pass: index }), [material, index]);
  useAnimation(() => enabled && material.isAnimated);
  return usePassElement(pass, enabled, ref);
}

/** Sine waves and rings over the whole picture. */
export function WavesPass(props: EffectPassProps<ripplelab.WavesPass>): ReactElement | null {
  const pass = useDisposable(() => new ripplelab.WavesPass());
  return useEffectPass(pass, props);
}

/** Rings from up to 16 points of the picture. */
export function EmittersPass(props: EffectPassProps<ripplelab.EmittersPass>): ReactElement | null {
  const pass = useDisposable(() => new ripplelab.EmittersPass());
  return useEffectPass(pass, props);
}

/** Heat haze or flowing glass over the whole picture. */
export function DistortPass(props: EffectPassProps<ripplelab.DistortPass>): ReactElement | null {
  const pass = useDisposable(() => new ripplelab.DistortPass());
  return useEffectPass(pass, props);
}

/** The picture under water. Let drops fall with `ref.current.drop(uv)`. */
export function RipplesPass(props: EffectPassProps<ripplelab.RipplesPass>): ReactElement | null {
  const pass = useDisposable(() => new ripplelab.RipplesPass());
  useRippleFrames(pass.surface, props.enabled);
  return useEffectPass(pass, props);
}
