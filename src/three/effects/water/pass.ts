import {
  BufferAttribute,
  BufferGeometry,
  HalfFloatType,
  LinearMipmapLinearFilter,
  Mesh,
  type RenderTargetOptions,
  RepeatWrapping,
  WebGLRenderTarget,
} from 'three';
import type { CompiledShader } from '../../../format/shader.ts';
import { drawMesh } from '../../adapter/second-draw.ts';
import { UnityMaterial } from '../../material.ts';
import type { Values, WaterView } from './view.ts';

export function onlyPass(shader: CompiledShader, index: number): CompiledShader {
  return { ...shader, passes: [shader.passes[index]] };
}

/** Sets those of `names` that are among the values. */
export function feed(material: UnityMaterial, names: readonly string[], values: Values): void {
  for (let i = 0; i < names.length; i++) {
    const value = values[names[i]];
    if (value !== undefined) material.set(names[i], value);
  }
}

export const EXTRAS = 'WATER_EXTRAS';

/** A surface has a lean program for the scenes that need none of its rarer features. */
export function chooseVariant(material: UnityMaterial, { needsExtras }: WaterView): void {
  if (needsExtras) material.enableKeyword(EXTRAS);
  else material.disableKeyword(EXTRAS);
}

/** The uniforms of both programs. */
export function namesOf(material: UnityMaterial): string[] {
  return material.enableKeyword(EXTRAS).names;
}

export function dataTarget(width = 1, height = width, options?: RenderTargetOptions): WebGLRenderTarget {
  return new WebGLRenderTarget(width, height, { type: HalfFloatType, depthBuffer: false, ...options });
}

export const TILING: RenderTargetOptions = {
  wrapS: RepeatWrapping,
  wrapT: RepeatWrapping,
  generateMipmaps: true,
  minFilter: LinearMipmapLinearFilter,
};

/** One pass of a shader, drawn in the middle of a frame with that frame's camera, lights and sky. */
export class WaterPass extends UnityMaterial {
  #names: string[] | undefined;
  #cover: Mesh | undefined;

  constructor(shader: CompiledShader, index: number, rawAlpha = true) {
    super(onlyPass(shader, index), { rawAlpha });
  }

  feed(values: Values): this {
    this.#names ??= namesOf(this);
    feed(this, this.#names, values);
    return this;
  }

  /** Draws a mesh that the frame already has on the GPU, on a target or else on the current one. */
  drawMesh(view: WaterView, mesh: Mesh, target?: WebGLRenderTarget): void {
    chooseVariant(this.feed(view.values), view);
    if (target) view.host.offscreen.enter(target);
    try {
      drawMesh(view.renderer, view.scene, view.camera, mesh, this);
    } finally {
      if (target) view.host.offscreen.leave();
    }
  }

  /** Covers a target, or else the current viewport. */
  cover(view: WaterView, target?: WebGLRenderTarget): void {
    this.#cover ??= coveringTriangle();
    this.#cover.receiveShadow = view.mesh.receiveShadow;
    view.upload(this.#cover.geometry);
    this.drawMesh(view, this.#cover, target);
  }

  override dispose(): void {
    this.#cover?.geometry.dispose();
    this.#cover = undefined;
    super.dispose();
  }
}

function coveringTriangle(): Mesh {
  const corners = new BufferAttribute(new Float32Array([-1, -1, 0, 3, -1, 0, -1, 3, 0]), 3);
  return new Mesh(new BufferGeometry().setAttribute('position', corners));
}
