import { type HemisphereLight, type Light, type LightProbe, type SphericalHarmonics3, Vector3, Vector4 } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import { linearToSrgb, srgbToLinear } from '../../material/srgb.ts';
import { globals } from '../globals.ts';
import { setLightColor } from './unity-space.ts';

/**
 * For each of three.js's nine harmonics: its basis constant times the cosine lobe's weight over π, with the sign that
 * mirroring Z gives it. They then multiply 1, y, z, x, xy, yz, 3z² − 1, xz and x² − y² of Unity's normal.
 */
const WEIGHTS = [0.282095, 0.325735, -0.325735, 0.325735, 0.273137, -0.273137, 0.078848, -0.273137, 0.136569];

const sky = /* @__PURE__ */ new Vector4();
const ground = /* @__PURE__ */ new Vector4();
const up = /* @__PURE__ */ new Vector3();

/** All the light that has no one direction, as Unity's ambient colours and spherical harmonics. */
export class Ambient {
  readonly values = {
    glstate_lightmodel_ambient: new Vector4(),
    unity_AmbientSky: new Vector4(),
    unity_AmbientEquator: new Vector4(),
    unity_AmbientGround: new Vector4(),
    _GlossyEnvironmentColor: new Vector4(),
    unity_SHAr: new Vector4(),
    unity_SHAg: new Vector4(),
    unity_SHAb: new Vector4(),
    unity_SHBr: new Vector4(),
    unity_SHBg: new Vector4(),
    unity_SHBb: new Vector4(),
    unity_SHC: new Vector4(),
  };

  readonly #linearTerms = [this.values.unity_SHAr, this.values.unity_SHAg, this.values.unity_SHAb];
  readonly #squareTerms = [this.values.unity_SHBr, this.values.unity_SHBg, this.values.unity_SHBb];
  /** The sum of the ambient lights, in the shader's colour space. */
  readonly #flat = new Vector4();
  /** Linear light: for each channel, the nine terms above. */
  readonly #terms = new Float64Array(27);

  readonly #colorSpace: ColorSpace;

  constructor(colorSpace: ColorSpace) {
    this.#colorSpace = colorSpace;
  }

  clear(): void {
    this.#flat.set(0, 0, 0, 0);
    this.#terms.fill(0);
  }

  addLight(light: Light): void {
    const intensity = light.intensity * globals.lightScale;
    if ('isAmbientLight' in light) this.#flat.add(setLightColor(sky, light.color, intensity, this.#colorSpace));
    else if ('isHemisphereLight' in light) this.#addHemisphere(light as HemisphereLight, intensity);
    else if ('isLightProbe' in light) this.addHarmonics((light as LightProbe).sh, light.intensity);
  }

  addHarmonics({ coefficients }: SphericalHarmonics3, intensity: number): void {
    for (let i = 0; i < 27; i++) {
      this.#terms[i] += coefficients[i % 9].getComponent(Math.floor(i / 9)) * WEIGHTS[i % 9] * intensity;
    }
  }

  /** Writes `values`, once every light has been added. */
  finish(): void {
    const { values } = this;
    const terms = this.#terms;
    for (let channel = 0; channel < 3; channel++) {
      const at = 9 * channel;
      const mean = terms[at] + this.#decode(this.#flat.getComponent(channel));
      const pole = mean - terms[at + 6] - terms[at + 8];
      this.#linearTerms[channel].set(terms[at + 3], terms[at + 1], terms[at + 2], mean - terms[at + 6]);
      this.#squareTerms[channel].set(terms[at + 4], terms[at + 5], 3 * terms[at + 6], terms[at + 7]);
      values.unity_SHC.setComponent(channel, terms[at + 8]);
      values.unity_AmbientSky.setComponent(channel, this.#encode(pole + terms[at + 1]));
      values.unity_AmbientEquator.setComponent(channel, this.#encode(mean));
      values.unity_AmbientGround.setComponent(channel, this.#encode(pole - terms[at + 1]));
    }
    values._GlossyEnvironmentColor.copy(values.unity_AmbientEquator);
    values.glstate_lightmodel_ambient.copy(values.unity_AmbientEquator).multiplyScalar(0.5);
  }

  #decode(value: number): number {
    return this.#colorSpace === 'linear' ? value : srgbToLinear(value);
  }

  #encode(light: number): number {
    return this.#colorSpace === 'linear' ? Math.max(light, 0) : linearToSrgb(light);
  }

  #addHemisphere(light: HemisphereLight, intensity: number): void {
    setLightColor(sky, light.color, intensity, this.#colorSpace);
    setLightColor(ground, light.groundColor, intensity, this.#colorSpace);
    up.setFromMatrixPosition(light.matrixWorld).normalize();
    for (let channel = 0; channel < 3; channel++) {
      const above = this.#decode(sky.getComponent(channel));
      const below = this.#decode(ground.getComponent(channel));
      const slope = (above - below) / 2;
      this.#terms[9 * channel] += (above + below) / 2;
      this.#terms[9 * channel + 1] += slope * up.y;
      this.#terms[9 * channel + 2] -= slope * up.z;
      this.#terms[9 * channel + 3] += slope * up.x;
    }
  }
}
