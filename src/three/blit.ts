import type { Camera, Scene, Texture, WebGLRenderer, WebGLRenderTarget } from 'three';
import { attachHost } from './draw/host.ts';
import type { UnityMaterial } from './material.ts';

export interface BlitOptions {
  /** The one pass to draw, by its index among the shader's passes. All are drawn by default. */
  pass?: number;
  /** The scene whose lights, fog and depth the shader reads. */
  scene?: Scene;
  /** The camera that the shader's camera uniforms and depth texture describe. */
  camera?: Camera;
}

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
  const { screen } = attachHost(renderer);
  screen.source = source;
  screen.sourceIsLinear = undefined;
  screen.targetIsLinear = Boolean(target?.texture.colorSpace);
  screen.targetIsData = target !== null && !screen.targetIsLinear;
  screen.coversSource = false;
  screen.draw(target, material, options);
}
