import { type Camera, type DirectionalLight, type Light, type Matrix4, type Object3D, Vector4 } from 'three';
import { Ambient } from './ambient.ts';
import { type DirectLight, isDirectional, UnityLight } from './light.ts';
import { keywordBits } from './scene-keywords.ts';
import { isSkyMesh, type SkyMesh } from './sky-mesh.ts';

/** The length of the light arrays, in Unity's includes and in RipplelabScene.cginc. */
const LISTED = 8;

const HAS_EXTRAS = /* @__PURE__ */ keywordBits('_ADDITIONAL_LIGHTS');

function vectors(length: number): Vector4[] {
  return Array.from({ length }, () => new Vector4());
}

function brightness({ color, intensity }: Light): number {
  return intensity * (0.3 * color.r + 0.59 * color.g + 0.11 * color.b);
}

/** The lights of one frame. The brightest directional light is the main one, as in Unity. */
export class Lights {
  readonly main = new UnityLight();
  /** The first `extraCount` are this frame's. */
  readonly extras: UnityLight[] = [];
  extraCount = 0;
  keywords = 0;
  /** The light behind `main`. */
  sun: DirectionalLight | undefined;
  sky: SkyMesh | undefined;
  /** Whether the scene has a light of any kind, even a dark one. */
  hasAny = false;
  readonly ambient = new Ambient();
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

  private readonly found: (DirectLight | undefined)[] = [];
  private foundCount = 0;

  update(scene: Object3D | null, eye: Camera, view: Matrix4, shadowsEnabled: boolean): void {
    this.foundCount = 0;
    this.sky = undefined;
    this.hasAny = false;
    this.ambient.clear();
    if (scene) this.gather(scene, eye);

    let main: DirectLight | undefined;
    for (let i = 0; i < this.foundCount; i++) {
      const light = this.found[i] as DirectLight;
      if (isDirectional(light) && (!main || brightness(light) > brightness(main))) main = light;
    }
    this.sun = main as DirectionalLight | undefined;
    if (main) this.main.update(main, shadowsEnabled);
    else this.main.switchOff();

    this.extraCount = 0;
    for (let i = 0; i < this.foundCount; i++) {
      const light = this.found[i] as DirectLight;
      this.found[i] = undefined;
      if (light === main || light.intensity === 0) continue;
      this.extras[this.extraCount] ??= new UnityLight();
      this.extras[this.extraCount++].update(light, shadowsEnabled);
    }
    this.keywords = this.extraCount > 0 ? HAS_EXTRAS : 0;
    this.listExtras();
    this.listForVertices(view, main !== undefined);
  }

  private gather(object: Object3D, eye: Camera): void {
    if (!object.visible) return;
    if ((object as Light).isLight && object.layers.test(eye.layers)) {
      const isDirect = isDirectional(object) || 'isPointLight' in object || 'isSpotLight' in object;
      if (isDirect) this.found[this.foundCount++] = object as DirectLight;
      else this.ambient.addLight(object as Light);
      this.hasAny = true;
    } else if (isSkyMesh(object) && object.layers.test(eye.layers)) {
      this.sky = object;
    }
    const { children } = object;
    for (let i = 0; i < children.length; i++) this.gather(children[i], eye);
  }

  private listExtras(): void {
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
  private listForVertices(view: Matrix4, hasMain: boolean): void {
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
