import { REVISION, type WebGLRenderer } from 'three';

/** The oldest and the newest release that the tests run on. */
const TESTED = 'r182 to r188';

/** Functions of the renderer that the adapter patches, or that three.js does not document. */
const NEEDED = [
  'render',
  'renderBufferDirect',
  'dispose',
  'renderLists.get',
  'properties.get',
  'state.viewport',
  'state.setCullFace',
  'state.bindTexture',
  'state.unbindTexture',
  'state.buffers.color.setMask',
  'state.buffers.depth.setMask',
  'state.buffers.depth.getReversed',
];

export function webGpuError(): Error {
  return new Error(
    "ripplelab needs three.js's WebGLRenderer. It cannot draw with WebGPURenderer, even on that renderer's WebGL backend",
  );
}

export function unsupportedThree(missing: string): Error {
  return new Error(`ripplelab: three.js r${REVISION} has no ${missing}. ripplelab is tested with three.js ${TESTED}`);
}

/** Throws unless this is a `WebGLRenderer` with all that the adapter needs. */
export function checkRenderer(renderer: WebGLRenderer): void {
  const flags = (renderer ?? {}) as { isWebGLRenderer?: boolean; isWebGPURenderer?: boolean };
  if (flags.isWebGPURenderer) throw webGpuError();
  if (!flags.isWebGLRenderer) throw new TypeError('ripplelab: "renderer" must be a WebGLRenderer');
  for (const path of NEEDED) {
    const member = path.split('.').reduce<unknown>((owner, key) => (owner as Record<string, unknown>)?.[key], renderer);
    if (typeof member !== 'function') throw unsupportedThree(`renderer.${path}`);
  }
}
