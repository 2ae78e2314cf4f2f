import { type Color, type DirectionalLight, MathUtils, Matrix4, NoToneMapping, Vector3, Vector4 } from 'three';
import type { UnityMaterial } from '../../material.ts';
import { reflectedBy } from '../../scene/environment.ts';
import { setLightColor, setMirrored } from '../../scene/unity-space.ts';
import type { View } from '../../view/view.ts';

const DAY_HORIZON = [0.75, 0.86, 0.95, 1];
/** Its alpha of zero lets the scene's lights dim this sky. */
const DAY_ZENITH = [0.25, 0.5, 0.85, 0];
const DAY_SUN = /* @__PURE__ */ new Vector3(0.3, 0.72, -0.62);
const LOW_SUNLIGHT = /* @__PURE__ */ new Vector4(1, 0.68, 0.42, 1);
const HIGH_SUNLIGHT = /* @__PURE__ */ new Vector4(1, 0.98, 0.93, 1);
/** Brings the shader's short filmic curve close to three.js's tone mappers. */
const EXPOSURE = 0.9;

const point = /* @__PURE__ */ new Vector3();
const shadowToView = /* @__PURE__ */ new Matrix4();

/** The sky and the sun that the sea is given: the scene's, or stand-ins for those that it lacks. */
export class Surroundings {
  private readonly horizon = new Vector4();
  private readonly zenith = new Vector4();
  private readonly toSun = new Vector4();
  private readonly sunlight = new Vector4();
  /** The shader's `_Lighting`. */
  private readonly lighting = new Vector4();

  apply(material: UnityMaterial, view: View): void {
    const { horizon, zenith, lighting } = this;
    const { scene, context: host } = view;
    const { target } = view.output;
    const { lights } = view.lighting('gamma');
    const background = scene?.background as Color | null | undefined;
    if (background?.isColor) {
      zenith.copy(setLightColor(horizon, background, 1, 'gamma'));
    } else {
      horizon.fromArray(DAY_HORIZON);
      zenith.fromArray(DAY_ZENITH);
    }
    const hasProbe = lights.sky !== undefined || reflectedBy(scene) !== undefined;
    if (hasProbe) horizon.w = 0;

    const sunPosition: Vector3 | undefined = lights.sky?.material.uniforms.sunPosition?.value;
    const spareSun = lights.sun ? undefined : (sunPosition ?? (hasProbe || lights.hasAny ? undefined : DAY_SUN));
    if (spareSun) {
      setMirrored(this.toSun, point.copy(spareSun).normalize(), 0);
      this.sunlight.lerpVectors(LOW_SUNLIGHT, HIGH_SUNLIGHT, MathUtils.smoothstep(point.y, 0, 0.35));
    }

    const mapsTones = hasProbe && host.renderer.toneMapping !== NoToneMapping && target === null;
    lighting.x = Number(lights.hasAny);
    lighting.y = Number(spareSun !== undefined);
    lighting.z = lights.sun?.castShadow ? 1 / shadowReach(lights.sun, view) : 0;
    lighting.w = mapsTones ? host.renderer.toneMappingExposure * EXPOSURE : 0;
    material.set('_Horizon', horizon).set('_Zenith', zenith).set('_Lighting', lighting);
    material.set('_WorldSpaceLightPos0', spareSun ? this.toSun : null);
    material.set('_LightColor0', spareSun ? this.sunlight : null);
  }
}

/** The eye depth of the furthest corner of the box that a sun's shadows fall in. */
function shadowReach({ shadow }: DirectionalLight, { camera }: View): number {
  shadowToView.copy(shadow.matrix).invert().premultiply(camera.matrixWorldInverse);
  const { elements: e } = shadowToView;
  return Math.max(-e[14] - Math.min(e[2], 0) - Math.min(e[6], 0) - Math.min(e[10], 0), 1e-9);
}
