import {
  type Camera,
  type Color,
  LinearSRGBColorSpace,
  Matrix4,
  SRGBColorSpace,
  type Vector3,
  type Vector4,
} from 'three';
import type { ColorSpace } from '../../format/shader.ts';

/** Takes points of three.js's world to Unity's, and back. */
export const MIRROR = /* @__PURE__ */ new Matrix4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1);

/** From clip depth that runs from 1 to 0, to depth from −1 to 1. */
const UNREVERSE = /* @__PURE__ */ new Matrix4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -2, 1, 0, 0, 0, 1);

const rgb = { r: 0, g: 0, b: 0 };

export function setMirrored(out: Vector4, { x, y, z }: Vector3, w: number): Vector4 {
  return out.set(x, y, -z, w);
}

/** A light's colour as Unity gives it: the colour in the shader's space, times the intensity. */
export function setLightColor(out: Vector4, color: Color, intensity: number, colorSpace: ColorSpace): Vector4 {
  color.getRGB(rgb, colorSpace === 'linear' ? LinearSRGBColorSpace : SRGBColorSpace);
  return out.set(rgb.r * intensity, rgb.g * intensity, rgb.b * intensity, intensity);
}

/** Shaders are compiled for ordinary depth, whatever the renderer's buffer is. */
export function setOrdinaryProjection(out: Matrix4, { projectionMatrix, reversedDepth }: Camera): Matrix4 {
  return reversedDepth ? out.multiplyMatrices(UNREVERSE, projectionMatrix) : out.copy(projectionMatrix);
}
