import type { Texture, WebGLRenderer, WebGLRenderTarget } from 'three';
import { hostOf } from './host/host.ts';
import type { BlitOptions } from './host/screen.ts';
import type { UnityMaterial } from './material.ts';

export type { BlitOptions };

const DEFAULTS: BlitOptions = {};

/**
 * Unity's `Graphics.Blit`: fills `target`, or the canvas, with the material. `source` is `_MainTex` and what a GrabPass
 * sees, and uv (0, 0) is the bottom left. A render target with no colour space is read and written as plain data.
 */
export function blit(
  renderer: WebGLRenderer,
  source: Texture | null,
  target: WebGLRenderTarget | null,
  material: UnityMaterial,
  options: BlitOptions = DEFAULTS,
): void {
  hostOf(renderer).screen.blit(source, target, material, options);
}
