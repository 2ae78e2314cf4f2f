import { type Color, Matrix4, SRGBColorSpace, type Vector3, type Vector4 } from 'three';

/** Takes points of three.js's world to Unity's, and back. */
export const MIRROR = /* @__PURE__ */ new Matrix4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1);

const rgb = { r: 0, g: 0, b: 0 };

export function setMirrored(out: Vector4, { x, y, z }: Vector3, w: number): Vector4 {
  return out.set(x, y, -z, w);
}

/** A light's colour as Unity gives it in gamma space: what the colour picker shows, times the intensity. */
export function setGamma(out: Vector4, color: Color, intensity: number): Vector4 {
  color.getRGB(rgb, SRGBColorSpace);
  return out.set(rgb.r * intensity, rgb.g * intensity, rgb.b * intensity, intensity);
}

export function toLinear(gamma: number): number {
  return gamma <= 0.04045 ? gamma / 12.92 : ((gamma + 0.055) / 1.055) ** 2.4;
}

export function toGamma(linear: number): number {
  return linear <= 0.0031308 ? Math.max(linear, 0) * 12.92 : 1.055 * linear ** (1 / 2.4) - 0.055;
}
