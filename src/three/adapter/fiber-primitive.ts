// @react-three/postprocessing takes only instances of its own `Pass` class, and skips any other `<primitive>` in silence.
// ripplelab/three cannot import that class, so such a pass joins React Three Fiber's frame loop instead.
import type { Camera, Scene, WebGLRenderer } from 'three';

interface RootState {
  gl: WebGLRenderer;
  scene: Scene;
  camera: Camera;
  internal: { priority: number; subscribers: object[] };
}

/** React Three Fiber's record of an element, which it keeps in the object's `__r3f`. */
export interface FiberInstance {
  root: { getState(): RootState };
  type: string;
  props: { attach?: unknown };
  object: { __r3f?: FiberInstance; isPass?: boolean };
  parent: FiberInstance | null;
  children: FiberInstance[];
}

/** After the composer's own callback. */
const PRIORITY = 1000;

/** Calls `apply` after each frame of the `<EffectComposer>` that the element stands in, for as long as it is mounted. */
export function runAfterComposer(instance: FiberInstance, apply: (state: RootState) => void): void {
  const { root } = instance;
  let hasWarned = false;
  const onFrame = (state: RootState): void => {
    const { parent, props, object } = instance;
    const { internal } = state;
    if (object.__r3f !== instance) {
      internal.subscribers = internal.subscribers.filter((other) => other !== subscriber);
      return;
    }
    // A composer puts its children in a group, and takes over the rendering.
    if (parent?.type !== 'group' || props.attach || internal.priority === 0) return;
    const later = parent.children.slice(parent.children.indexOf(instance));
    if (!hasWarned && later.some((sibling) => !sibling.object.isPass)) {
      hasWarned = true;
      console.warn(
        "ripplelab: in <EffectComposer>, a pass in a <primitive> runs after all the composer's effects. To keep its place, use a component of ripplelab/fiber, such as <WavesPass> or <UnityPass>",
      );
    }
    apply(state);
  };
  // `subscribe` would count this as a callback that renders, and the canvas would stop doing so.
  const subscriber = { ref: { current: onFrame }, priority: PRIORITY, store: root };
  root.getState().internal.subscribers.push(subscriber);
}
