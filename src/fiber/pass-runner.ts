import { useFrame, useStore, useThree } from '@react-three/fiber';
import { createElement, type ReactElement, type Ref, useImperativeHandle, useLayoutEffect, useMemo } from 'react';
import type { WebGLRenderer } from 'three';
import type { UnityPass } from '../three/index.ts';
import { type ComposerState, FindComposer, passClassOf, wrapPass } from './composer.ts';

/** After any other component that renders. */
const PRIORITY = 1000;

/** The passes of each renderer that are in no composer, in the order in which they run. */
const loosePasses = /* @__PURE__ */ new WeakMap<WebGLRenderer, UnityPass[]>();

/** Runs the pass in the `<EffectComposer>` around it, or with none, on the finished frame. */
export function usePassElement<Pass extends UnityPass>(
  pass: Pass,
  enabled: boolean,
  ref?: Ref<Pass>,
): ReactElement | null {
  useImperativeHandle(ref, () => pass, [pass]);
  const children = (state: ComposerState | undefined): ReactElement =>
    state ? createElement(InComposer, { pass, state }) : createElement(OnItsOwn, { pass });
  // A composer shows nothing if its last pass is disabled, so such a pass is taken out.
  return enabled ? createElement(FindComposer, { children }) : null;
}

function InComposer({ pass, state }: { pass: UnityPass; state: ComposerState }): ReactElement {
  const { scene, camera, requestRebuild } = state;
  const Pass = passClassOf(state);
  const wrapper = useMemo(() => wrapPass(pass, Pass), [pass, Pass]);
  const invalidate = useThree((root) => root.invalidate);
  useLayoutEffect(() => {
    pass.mainScene = scene;
    pass.mainCamera = camera;
    // The composer looks at its children only when it renders itself.
    const rebuild = (): void => {
      requestRebuild?.();
      invalidate();
    };
    rebuild();
    return rebuild;
  }, [pass, scene, camera, requestRebuild, invalidate]);
  return createElement('primitive', { object: wrapper });
}

function OnItsOwn({ pass }: { pass: UnityPass }): null {
  const store = useStore();
  useLayoutEffect(() => {
    const { gl, invalidate } = store.getState();
    loosePasses.set(gl, [...(loosePasses.get(gl) ?? []), pass]);
    invalidate();
    return () => {
      loosePasses.set(gl, loosePasses.get(gl)?.filter((other) => other !== pass) ?? []);
      invalidate();
    };
  }, [pass, store]);

  useFrame(({ gl, scene, camera, internal }) => {
    // A callback with a priority stops the canvas from rendering, so the first pass does, unless someone else has.
    const passes = loosePasses.get(gl) ?? [];
    if (passes[0] !== pass) return;
    if (internal.priority === passes.length) gl.render(scene, camera);
    for (const each of passes) {
      each.mainScene = scene;
      each.mainCamera = camera;
      each.apply(gl);
    }
  }, PRIORITY);
  return null;
}
