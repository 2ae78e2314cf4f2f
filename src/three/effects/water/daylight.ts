import {
  Color,
  type DirectionalLight,
  type HemisphereLight,
  type Light,
  type LightProbe,
  MathUtils,
  Matrix4,
  NoToneMapping,
  Vector3,
  Vector4,
} from 'three';
import { reflectedBy } from '../../scene/environment.ts';
import type { WaterView } from './view.ts';

// A fair day, in linear light.
const DAY_HORIZON = /* @__PURE__ */ new Color(0.52, 0.71, 0.89);
const DAY_ZENITH = /* @__PURE__ */ new Color(0.05, 0.21, 0.69);
const DAY_AMBIENT = /* @__PURE__ */ new Color(0.3, 0.36, 0.44);
const DAY_SUN = /* @__PURE__ */ new Vector3(0.3, 0.72, -0.62);
/** The optical depth of clear air straight up, in red, green and blue. */
const AIR = [0.04, 0.085, 0.17];
/** What a white surface shows when it faces a high sun, beside the brightness of three.js's `Sky`. */
const SKY_SUNLIGHT = 4;
const UP = /* @__PURE__ */ new Vector3(0, 1, 0);

const direction = /* @__PURE__ */ new Vector3();
const point = /* @__PURE__ */ new Vector3();
const origin = /* @__PURE__ */ new Vector3();
const sun = /* @__PURE__ */ new Color();
const ambient = /* @__PURE__ */ new Color();
const color = /* @__PURE__ */ new Color();
const shadowToWorld = /* @__PURE__ */ new Matrix4();

/** The sky and the sun that water is given: the scene's, or stand-ins for those that it lacks. See Optics.cginc. */
export class Daylight {
  readonly #sun = new Vector3();
  readonly #shadowed = new Vector4();
  readonly #sunColor = new Vector4();
  readonly #ambient = new Vector4();
  readonly #horizon = new Vector4();
  readonly #zenith = new Vector4();

  apply(view: WaterView): void {
    const { host, scene, camera, renderer, values } = view;
    const { lights } = host.viewOf(camera, scene).lighting('linear');
    const hasProbe = lights.sky !== undefined || reflectedBy(scene) !== undefined;
    const isUnlit = view.lights.length === 0 && !hasProbe;

    ambient.copy(DAY_AMBIENT).multiplyScalar(Number(isUnlit));
    view.needsExtras = false;
    for (const light of view.lights) if (!addAmbient(light) && light !== lights.sun) view.needsExtras = true;
    // A sky and an ambient light usually stand for the same thing, so each then counts for a part.
    const isBoth = hasProbe && ambient.r + ambient.g + ambient.b > 0;
    put(this.#ambient, ambient.multiplyScalar(isBoth ? 0.4 : 1), isBoth ? 0.65 : Number(hasProbe));

    findSun(lights.sun, lights.sky?.material.uniforms.sunPosition?.value, isUnlit);
    this.#sun.copy(direction).setZ(-direction.z);
    const isShadowed = renderer.shadowMap.enabled && view.budget.shadows;
    if (lights.sun?.castShadow && isShadowed) boundShadows(lights.sun, view.origin, this.#shadowed);
    else this.#shadowed.setScalar(0);
    put(this.#sunColor, sun, 0);

    const background = scene.background as Color | null;
    const brightness = Math.min(1, ambient.g + sun.g * Math.max(direction.y, 0));
    const brightest = renderer.toneMapping === NoToneMapping ? 1 : 1 / renderer.toneMappingExposure;
    put(
      this.#horizon,
      background?.isColor ? background : color.copy(DAY_HORIZON).multiplyScalar(brightness),
      +!hasProbe,
    );
    put(this.#zenith, background?.isColor ? background : color.copy(DAY_ZENITH).multiplyScalar(brightness), brightest);

    values._Sun = this.#sun;
    values._Shadowed = this.#shadowed;
    values._SunColor = this.#sunColor;
    values._Ambient = this.#ambient;
    values._Horizon = this.#horizon;
    values._Zenith = this.#zenith;
  }
}

function put(target: Vector4, { r, g, b }: Color, w: number): void {
  target.set(r, g, b, w);
}

/** Adds what a level white surface shows under a light that has no one direction. Returns false for any other. */
function addAmbient(light: Light): boolean {
  if ('isAmbientLight' in light) color.copy(light.color);
  else if ('isHemisphereLight' in light) {
    const upward = 0.5 + 0.5 * point.setFromMatrixPosition(light.matrixWorld).normalize().y;
    color.lerpColors((light as HemisphereLight).groundColor, light.color, upward);
  } else if ('isLightProbe' in light) color.setFromVector3((light as LightProbe).sh.getIrradianceAt(UP, point));
  else return false;
  ambient.add(color.multiplyScalar(light.intensity / Math.PI));
  return true;
}

/** Sets `direction` and `sun`. */
function findSun(light: DirectionalLight | undefined, inSky: Vector3 | undefined, isUnlit: boolean): void {
  sun.setScalar(isUnlit ? 0.9 : 0);
  direction.copy(DAY_SUN).normalize();
  if (inSky) {
    throughAir(direction.copy(inSky).normalize().y);
    sun.copy(color).multiplyScalar(SKY_SUNLIGHT);
  }
  if (!light) return;
  point.setFromMatrixPosition(light.matrixWorld);
  if (light.target) point.sub(origin.setFromMatrixPosition(light.target.matrixWorld));
  const isSkysSun = inSky !== undefined && point.normalize().dot(direction) > 0.95;
  direction.copy(point).normalize();
  sun.copy(light.color);
  // A light that stands for a `Sky`'s sun is no whiter than the air leaves it.
  if (isSkysSun && color.r > 0) {
    sun.setRGB(sun.r, Math.min(sun.g, (sun.r * color.g) / color.r), Math.min(sun.b, (sun.r * color.b) / color.r));
  }
  sun.multiplyScalar(light.intensity / Math.PI);
}

/** Sets `color` to the share of sunlight that gets through, by Rozenberg's air mass at the sine of the sun's height. */
function throughAir(sine: number): void {
  const height = Math.max(sine, 0);
  const mass = 1 / (height + 0.025 * Math.exp(-11 * height)) - 1;
  color.setRGB(Math.exp(-AIR[0] * mass), Math.exp(-AIR[1] * mass), Math.exp(-AIR[2] * mass));
  color.multiplyScalar(MathUtils.smoothstep(sine, -0.02, 0.01));
}

/** The sphere around the box that a sun's shadows fall in, as `_Shadowed`. */
function boundShadows({ shadow }: DirectionalLight, from: Vector3, target: Vector4): void {
  shadowToWorld.copy(shadow.matrix).invert();
  const { x, y, z } = point.setScalar(0.5).applyMatrix4(shadowToWorld);
  target.set(
    x - from.x,
    y - from.y,
    from.z - z,
    origin.setScalar(0).applyMatrix4(shadowToWorld).distanceToSquared(point),
  );
}
