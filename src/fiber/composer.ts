// @react-three/postprocessing takes only instances of its own `Pass` class. To import that class would force the package
// on every user of ripplelab/fiber, so it is found through the `<EffectComposer>` that a pass stands in.
import { Component, type ReactNode } from 'react';
import type { Camera, Scene, WebGLRenderer, WebGLRenderTarget } from 'three';
import type { UnityPass } from '../three/index.ts';

/** The value of `EffectComposerContext`. */
export interface ComposerState {
  composer: { copyPass: object };
  scene: Scene;
  camera: Camera;
  requestRebuild?(): void;
}

interface ComposerPass {
  needsSwap: boolean;
  renderToScreen: boolean;
  render(renderer: WebGLRenderer, input: WebGLRenderTarget, output: WebGLRenderTarget): void;
}

/** React's record of a mounted element. */
interface ReactFiber {
  return: ReactFiber | null;
  memoizedProps: { value?: Partial<ComposerState> | null } | null;
}

/** Gives its child the nearest composer's context. React lists the contexts above a component only in its own records. */
export class FindComposer extends Component<{ children: (state: ComposerState | undefined) => ReactNode }> {
  override render(): ReactNode {
    let fiber: ReactFiber | null = (this as unknown as { _reactInternals: ReactFiber })._reactInternals;
    while (fiber && !fiber.memoizedProps?.value?.composer?.copyPass) fiber = fiber.return;
    return this.props.children(fiber?.memoizedProps?.value as ComposerState | undefined);
  }
}

/** `Pass` is the root class of the composer's own passes. */
export function passClassOf({ composer }: ComposerState): new (name: string) => ComposerPass {
  let prototype = Object.getPrototypeOf(composer.copyPass);
  while (Object.getPrototypeOf(prototype) !== Object.prototype) prototype = Object.getPrototypeOf(prototype);
  return prototype.constructor;
}

export function wrapPass(pass: UnityPass, Pass: ReturnType<typeof passClassOf>): ComposerPass {
  const wrapper = new Pass(pass.material.name);
  wrapper.render = (renderer, input, output): void => {
    pass.renderToScreen = wrapper.renderToScreen;
    pass.render(renderer, output, input);
    wrapper.needsSwap = pass.needsSwap;
  };
  return wrapper;
}
