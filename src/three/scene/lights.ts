import { type Camera, type DirectionalLight, type Light, type Matrix4, type Object3D, Vector4 } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import { Ambient } from './ambient.ts';
import { type DirectLight, isDirectional, UnityLight } from './light.ts';
import { keywordBits } from './scene-keywords.ts';
import type { ShadowFormat } from './shadow-values.ts';
import { isSkyMesh, type SkyMesh } from './sky-mesh.ts';
import { forEachVisible } from './traverse.ts';

/** The length of the light arrays, in Unity's includes and in RipplelabScene.cginc. */
const LISTED = 8;

export const HAS_EXTRAS = /* @__PURE__ */ keywordBits('_ADDITIONAL_LIGHTS');

function vectors(length: number): Vector4[] {
  return Array.from({ length }, () => new Vector4());
}

function brightness({ color, intensity }: Light): number {
  return intensity * (0.3 * color.r + 0.59 * color.g + 0.11 * color.b);
}

/** The lights of one view. The brightest directional light is the main one, as in Unity. */
export class Lights {
  readonly main = new UnityLight();
  /** The first `extraCount` are this view's. */
  readonly extras: UnityLight[] = [];
  extraCount = 0;
  keywords = 0;
  /** The light behind `main`. */
  sun: DirectionalLight | undefined;
  sky: SkyMesh | undefined;
  /** Whether the scene has a light of any kind, even a dark one. */
  hasAny = false;
  readonly ambient: Ambient;
  readonly values = {
    ripplelab_ExtraLights: vectors(3 * LISTED),
    ripplelab_ExtraLightColors: vectors(LISTED),
    ripplelab_ExtraLightTotal: [0],
    unity_LightColor: vectors(LISTED),
    unity_LightPosition: vectors(LISTED),
    unity_LightAtten: vectors(LISTED),
    unity_SpotDirection: vectors(LISTED),
    unity_4LightAtten0: [1, 1, 1, 1],
    unity_LightData: [0, 0, 1, 0],
  };

  readonly #found: (DirectLight | undefined)[] = [];
  #foundCount = 0;

  readonly #colorSpace: ColorSpace;

  constructor(colorSpace: ColorSpace) {
    this.#colorSpace = colorSpace;
    this.ambient = new Ambient(colorSpace);
  }

  update(scene: Object3D | null, eye: Camera, view: Matrix4, shadows: ShadowFormat | undefined): void {
    this.#foundCount = 0;
    this.sky = undefined;
    this.hasAny = false;
    this.ambient.clear();
    if (scene) forEachVisible(scene, eye, this.#gather);

    let main: DirectLight | undefined;
    for (let i = 0; i < this.#foundCount; i++) {
      const light = this.#found[i] as DirectLight;
      if (isDirectional(light) && (!main || brightness(light) > brightness(main))) main = light;
    }
    this.sun = main as DirectionalLight | undefined;
    if (main) this.main.update(main, this.#colorSpace, shadows);
    else this.main.switchOff();

    this.extraCount = 0;
    for (let i = 0; i < this.#foundCount; i++) {
      const light = this.#found[i] as DirectLight;
      this.#found[i] = undefined;
      if (light === main || light.intensity === 0) continue;
      this.extras[this.extraCount] ??= new UnityLight();
      this.extras[this.extraCount++].update(light, this.#colorSpace, shadows);
    }
    this.keywords = this.extraCount > 0 ? HAS_EXTRAS : 0;
    this.#listExtras();
    this.#listForVertices(view, main !== undefined);
  }

  readonly #gather = (object: Object3D): void => {
    if ((object as Light).isLight) {
      const isDirect = isDirectional(object) || 'isPointLight' in object || 'isSpotLight' in object;
      if (isDirect) this.#found[this.#foundCount++] = object as DirectLight;
      else this.ambient.addLight(object as Light);
      this.hasAny = true;
    } else if (isSkyMesh(object)) {
      this.sky = object;
    }
  };

  #listExtras(): void {
    const { ripplelab_ExtraLights, ripplelab_ExtraLightColors, ripplelab_ExtraLightTotal } = this.values;
    ripplelab_ExtraLightTotal[0] = Math.min(this.extraCount, LISTED);
    for (let i = 0; i < ripplelab_ExtraLightTotal[0]; i++) {
      const { place, axis, shape, color } = this.extras[i];
      ripplelab_ExtraLights[3 * i].copy(place);
      ripplelab_ExtraLights[3 * i + 1].copy(axis);
      ripplelab_ExtraLights[3 * i + 2].copy(shape);
      ripplelab_ExtraLightColors[i].copy(color);
    }
  }

  /** The arrays of the `Vertex` light mode: every light, in view space. */
  #listForVertices(view: Matrix4, hasMain: boolean): void {
    const { unity_LightColor, unity_LightPosition, unity_LightAtten, unity_SpotDirection } = this.values;
    for (let i = 0; i < LISTED; i++) {
      const extra = hasMain ? i - 1 : i;
      const light = extra < 0 ? this.main : extra < this.extraCount ? this.extras[extra] : undefined;
      unity_LightColor[i].set(0, 0, 0, 0);
      unity_LightPosition[i].set(0, 0, 1, 0);
      unity_SpotDirection[i].set(0, 0, 1, 0);
      unity_LightAtten[i].set(-1, 1, 0, 0);
      if (!light) continue;
      const { color, place, axis, shape, range } = light;
      unity_LightColor[i].copy(color);
      unity_LightPosition[i].copy(place).applyMatrix4(view);
      if (place.w !== 0) unity_LightAtten[i].set(-1, 1, 25 / range ** 2, range ** 2);
      if (shape.w === 0) continue;
      unity_SpotDirection[i].copy(axis).setW(0).applyMatrix4(view);
      unity_LightAtten[i].setX(axis.w).setY(1 / (shape.z - axis.w));
    }
  }
}
