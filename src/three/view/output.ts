import {
  LinearSRGBColorSpace,
  NoToneMapping,
  type ToneMapping,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { isDisplay } from '../adapter/targets.ts';
import type { Encoding } from '../values/encoding.ts';

/** Where a view draws, and what its pixels hold. */
export class Output {
  target: WebGLRenderTarget | null = null;
  face = 0;
  readonly viewport = new Vector4();
  /** It is `srgb` for a while during `GammaBlending`. */
  encoding: Encoding = 'srgb';
  /** What three.js's own materials apply here. */
  toneMapping: ToneMapping = NoToneMapping;

  /** Takes on the renderer's present target. With no `encoding`, it holds what three.js's own materials write. */
  follow(renderer: WebGLRenderer, encoding?: Encoding): void {
    this.target = renderer.getRenderTarget();
    this.face = renderer.getActiveCubeFace();
    renderer.getCurrentViewport(this.viewport);
    const displays = encoding === undefined && isDisplay(this.target);
    const colorSpace = this.target?.texture.colorSpace ?? renderer.outputColorSpace;
    this.encoding = encoding ?? (displays && colorSpace !== LinearSRGBColorSpace ? 'srgb' : 'linear');
    this.toneMapping = displays ? renderer.toneMapping : NoToneMapping;
  }

  isCurrent(renderer: WebGLRenderer): boolean {
    return this.target === renderer.getRenderTarget() && this.face === renderer.getActiveCubeFace();
  }
}
