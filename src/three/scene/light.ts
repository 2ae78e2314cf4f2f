import {
  type DirectionalLight,
  Matrix4,
  type Mesh,
  type Object3D,
  type PointLight,
  Sphere,
  type SpotLight,
  type Texture,
  Vector3,
  Vector4,
} from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import type { NumericValue } from '../../material/numeric-value.ts';
import { globals } from '../globals.ts';
import { keywordBits } from './scene-keywords.ts';
import { type ShadowFormat, ShadowValues } from './shadow-values.ts';
import { MIRROR, setLightColor, setMirrored } from './unity-space.ts';

export type DirectLight = DirectionalLight | PointLight | SpotLight;

/** What one light gives a pass. */
export interface PassLight {
  readonly values: ReadonlyMap<string, NumericValue>;
  readonly textures: Map<string, Texture | undefined>;
  keywords: number;
}

export const LIGHT_KEYWORDS = {
  directional: {
    lit: /* @__PURE__ */ keywordBits('DIRECTIONAL'),
    shadowed: /* @__PURE__ */ keywordBits('SHADOWS_SCREEN', '_MAIN_LIGHT_SHADOWS'),
  },
  point: { lit: /* @__PURE__ */ keywordBits('POINT'), shadowed: /* @__PURE__ */ keywordBits('SHADOWS_CUBE') },
  spot: { lit: /* @__PURE__ */ keywordBits('SPOT'), shadowed: /* @__PURE__ */ keywordBits('SHADOWS_DEPTH') },
};

/** The range that shaders with their own falloff are told for a light that three.js lets shine for ever. */
const ENDLESS_RANGE = 100;

const UP = /* @__PURE__ */ new Vector3(0, 1, 0);
const aim = /* @__PURE__ */ new Vector3();
const scratch = /* @__PURE__ */ new Matrix4();
const bounds = /* @__PURE__ */ new Sphere();

export function isDirectional(light: Object3D): boolean {
  return 'isDirectionalLight' in light || 'isSunLight' in light;
}

/** One light of the scene, in Unity's terms. */
export class UnityLight {
  readonly color = new Vector4();
  /** The three vectors of RipplelabScene.cginc. */
  readonly place = new Vector4();
  readonly axis = new Vector4();
  readonly shape = new Vector4();
  range = 0;
  readonly unshadowed: PassLight;

  readonly #shadowed: PassLight;
  readonly #reach = new Sphere();
  readonly #positionRange = new Vector4();
  readonly #worldToLight = new Matrix4();
  readonly #shadow = new ShadowValues();
  #hasShadow = false;

  constructor() {
    const lit = Object.entries<NumericValue>({
      _LightColor0: this.color,
      _MainLightColor: this.color,
      _WorldSpaceLightPos0: this.place,
      _MainLightPosition: this.place,
      _LightPositionRange: this.#positionRange,
      unity_WorldToLight: this.#worldToLight,
      _LightMatrix0: this.#worldToLight,
      ripplelab_Light: [this.place, this.axis, this.shape],
    });
    this.unshadowed = {
      values: new Map([...lit, ['_LightShadowData', [1, 0, 0, 0]]]),
      textures: new Map(),
      keywords: 0,
    };
    this.#shadowed = {
      values: new Map([...lit, ...Object.entries(this.#shadow.values)]),
      textures: this.#shadow.textures,
      keywords: 0,
    };
  }

  /** The uniforms that a light has values for. */
  get names(): Iterable<string> {
    return this.#shadowed.values.keys();
  }

  on(object: Object3D): PassLight {
    return this.#hasShadow && object.receiveShadow ? this.#shadowed : this.unshadowed;
  }

  reaches(object: Object3D): boolean {
    const sphere = (object as { boundingSphere?: Sphere }).boundingSphere ?? (object as Mesh).geometry.boundingSphere;
    if (this.#reach.radius === 0 || !object.frustumCulled || !sphere) return true;
    return bounds.copy(sphere).applyMatrix4(object.matrixWorld).intersectsSphere(this.#reach);
  }

  /** No light. It still has a direction, which shaders normalise. */
  switchOff(): void {
    this.color.set(0, 0, 0, 0);
    this.place.set(0, 1, 0, 0);
    this.#hasShadow = false;
    this.unshadowed.keywords = LIGHT_KEYWORDS.directional.lit;
  }

  /** `shadows` is undefined if the renderer draws none. */
  update(light: DirectLight, colorSpace: ColorSpace, shadows: ShadowFormat | undefined): void {
    const kind = isDirectional(light) ? 'directional' : 'isSpotLight' in light ? 'spot' : 'point';
    const { distance = 0, decay = 0, angle = 0, penumbra = 0, target } = light as SpotLight;
    const position = this.#reach.center.setFromMatrixPosition(light.matrixWorld);
    if (target) aim.setFromMatrixPosition(target.matrixWorld);
    else aim.set(0, 0, 0);
    if (kind === 'point') scratch.identity();
    else scratch.lookAt(position, aim, UP);
    aim.setFromMatrixColumn(scratch, 2);

    setLightColor(this.color, light.color, light.intensity * globals.lightScale, colorSpace);
    setMirrored(this.place, kind === 'directional' ? aim : position, kind === 'directional' ? 0 : 1);
    setMirrored(this.axis, aim, Math.cos(angle));
    const innerCosine = Math.max(Math.cos(angle * (1 - penumbra)), Math.cos(angle) + 1e-4);
    this.shape.set(distance && 1 / distance, decay, innerCosine, kind === 'spot' ? 1 : 0);
    this.#reach.radius = distance;
    this.range = distance || ENDLESS_RANGE;
    setMirrored(this.#positionRange, position, 1 / this.range);

    // Light space has the range as its unit. A spot divides by w to reach its cone's edge at ±0.5.
    const scale = kind === 'directional' ? 1 : 1 / this.range;
    const spread = kind === 'spot' ? 2 * Math.tan(angle) * scale : 0;
    this.#worldToLight.multiplyMatrices(MIRROR, scratch.setPosition(position).invert()).multiply(MIRROR);
    this.#worldToLight.premultiply(
      scratch.set(scale, 0, 0, 0, 0, scale, 0, 0, 0, 0, scale, 0, 0, 0, spread, spread ? 0 : 1),
    );

    this.unshadowed.keywords = LIGHT_KEYWORDS[kind].lit;
    this.#shadowed.keywords = LIGHT_KEYWORDS[kind].lit | LIGHT_KEYWORDS[kind].shadowed;
    const casts = shadows !== undefined && light.castShadow && !('isSunLight' in light);
    this.#hasShadow = casts && this.#shadow.update(light.shadow, kind === 'point', shadows);
  }
}
