import {
  AlwaysDepth,
  type Camera,
  type DepthModes,
  EqualDepth,
  NeverDepth,
  NotEqualDepth,
  type PerspectiveCamera,
  type WebGLRenderer,
} from 'three';

export type DepthBuffer = 'ordinary' | 'reversed' | 'logarithmic';

/** `capabilities.reversedDepthBuffer` says only what was possible. The state says what was done. */
export function depthBufferOf({ capabilities, state }: WebGLRenderer): DepthBuffer {
  if (capabilities.logarithmicDepthBuffer) return 'logarithmic';
  return state.buffers.depth.getReversed() ? 'reversed' : 'ordinary';
}

const OPPOSITES: Partial<Record<DepthModes, DepthModes>> = {
  [AlwaysDepth]: NeverDepth,
  [NeverDepth]: AlwaysDepth,
  [EqualDepth]: NotEqualDepth,
  [NotEqualDepth]: EqualDepth,
};

/** Undoes two faults that some releases have with a reversed buffer. Each is found by trying it. */
export class DepthQuirks {
  /** Multiplies a polygon offset, which must change its sign with the buffer. */
  readonly offsetSign: number = 1;

  readonly #turnsUnorderedTests: boolean = false;

  constructor(renderer: WebGLRenderer) {
    if (depthBufferOf(renderer) !== 'reversed') return;
    const gl = renderer.getContext();
    const { state } = renderer;
    state.buffers.depth.setFunc(AlwaysDepth);
    this.#turnsUnorderedTests = gl.getParameter(gl.DEPTH_FUNC) === gl.NEVER;
    state.setPolygonOffset(true, 1, 1);
    this.offsetSign = gl.getParameter(gl.POLYGON_OFFSET_FACTOR) > 0 ? -1 : 1;
    state.setPolygonOffset(false);
  }

  /** What to ask three.js for, in order to get this test. */
  depthFunc(wanted: DepthModes): DepthModes {
    return this.#turnsUnorderedTests ? (OPPOSITES[wanted] ?? wanted) : wanted;
  }
}

/** three.js gives a camera its reversed projection only at its first draw, which is after a hook has read the old one. */
export function settleProjection(renderer: WebGLRenderer, camera: Camera): void {
  if (camera.reversedDepth || depthBufferOf(renderer) !== 'reversed') return;
  Object.assign(camera as PerspectiveCamera, { _reversedDepth: true }).updateProjectionMatrix();
}
