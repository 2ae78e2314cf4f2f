import type { WebGLRenderTarget } from 'three';
import type { Frame } from './frame.ts';
import type { Grabber } from './grabber.ts';

/** Each run costs four copies of the picture. Past this many in a frame, passes blend in linear space. */
const MOST_RUNS = 16;

/**
 * Unity blends gamma values, and so does the canvas, but three.js's render targets hold linear ones. For the same
 * colours on both, the target is turned to gamma for a blended pass, and stays so while Unity materials follow.
 */
export class GammaRun {
  isOn = false;

  private readonly frame: Frame;
  private readonly grabber: Grabber;
  private count = 0;

  constructor(frame: Frame, grabber: Grabber) {
    this.frame = frame;
    this.grabber = grabber;
  }

  reset(): void {
    this.finish();
    this.count = 0;
  }

  start(): void {
    const { host, target } = this.frame;
    if (this.isOn || this.count === MOST_RUNS || target?.textures.length !== 1) return;
    this.count++;
    this.isOn = true;
    host.copier.fill('FLAT', this.grabber.resolve(target), 'toGamma');
  }

  /** Turns the target back. `ended` says that three.js has finished its render. */
  finish(ended = false): void {
    if (!this.isOn) return;
    this.isOn = false;
    const { host, face } = this.frame;
    const target = this.frame.target as WebGLRenderTarget;
    if (!ended && host.renderer.getRenderTarget() === target && host.renderer.getActiveCubeFace() === face) {
      host.copier.fill('FLAT', this.grabber.resolve(target), 'toLinear');
      return;
    }
    host.copier.enter(target, face);
    const gamma = this.grabber.resolve(target);
    host.copier.leave();
    host.copier.refill(target, face, gamma, 'toLinear');
  }
}
