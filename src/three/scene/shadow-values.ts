import {
  type LightShadow,
  Matrix4,
  type PerspectiveCamera,
  type ShadowMapType,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
  VSMShadowMap,
} from 'three';
import type { DepthBuffer } from '../adapter/depth-buffer.ts';
import { MIRROR, setOrdinaryProjection } from './unity-space.ts';

/** How a renderer stores its shadow maps. */
export interface ShadowFormat {
  type: ShadowMapType;
  depthBuffer: DepthBuffer;
}

const CLIP_TO_UV = /* @__PURE__ */ new Matrix4(0.5, 0, 0, 0.5, 0, 0.5, 0, 0.5, 0, 0, 0.5, 0.5, 0, 0, 0, 1);

/** One light's shadow map, as RipplelabScene.cginc reads it. */
export class ShadowValues {
  readonly #worldToShadow = new Matrix4();
  readonly values = {
    unity_WorldToShadow: [this.#worldToShadow],
    _LightShadowData: new Vector4(),
    ripplelab_WorldToShadow: this.#worldToShadow,
    ripplelab_ShadowParams: new Vector4(),
    ripplelab_ShadowDepth: new Vector2(),
    ripplelab_ShadowEncoding: new Vector3(),
  };
  readonly textures = new Map<string, Texture | undefined>();

  /** Returns false if there is no map yet. */
  update(shadow: LightShadow, isCube: boolean, { type, depthBuffer }: ShadowFormat): boolean {
    const { values, textures } = this;
    const depth = shadow.map?.depthTexture;
    if (!depth) return false;
    const camera = shadow.camera as PerspectiveCamera;
    const { near, far } = camera;
    const isReversed = depthBuffer === 'reversed';
    // three.js draws a point light's map with a material that writes no logarithmic depth.
    const isLogarithmic = depthBuffer === 'logarithmic' && camera.isPerspectiveCamera && !isCube;
    const hasMoments = type === VSMShadowMap;

    if (isReversed && !isCube) {
      setOrdinaryProjection(this.#worldToShadow, camera).premultiply(CLIP_TO_UV).multiply(camera.matrixWorldInverse);
    } else {
      this.#worldToShadow.copy(shadow.matrix);
    }
    this.#worldToShadow.multiply(MIRROR);
    values._LightShadowData.set(1 - shadow.intensity, 0, 0, 0);
    values.ripplelab_ShadowParams.set(shadow.intensity, shadow.bias, shadow.radius / shadow.mapSize.x, Number(isCube));
    values.ripplelab_ShadowDepth.set(far / (far - near), (-far * near) / (far - near));
    values.ripplelab_ShadowEncoding.set(
      Number(isReversed),
      isLogarithmic ? 1 / Math.log2(far + 1) : 0,
      Number(hasMoments),
    );
    textures.set('ripplelab_ShadowCube', isCube ? depth : undefined);
    textures.set('ripplelab_ShadowMap', isCube ? undefined : depth);
    textures.set('_ShadowMapTexture', isCube ? undefined : depth);
    textures.set('ripplelab_ShadowMoments', hasMoments ? (shadow.map?.texture as Texture) : undefined);
    return true;
  }
}
