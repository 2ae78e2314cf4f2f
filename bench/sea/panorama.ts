import {
  DataTexture,
  EquirectangularReflectionMapping,
  LinearFilter,
  MathUtils,
  SRGBColorSpace,
  type Texture,
  Vector3,
} from 'three';
import { ImprovedNoise } from 'three/addons/math/ImprovedNoise.js';

const WIDTH = 1024;
const HEIGHT = 512;

export const SUN = new Vector3(0.6, 0.5, -0.62).normalize();
export const HAZE = '#cfe4f2';

const HORIZON = new Vector3(207, 228, 242);
const ZENITH = new Vector3(44, 112, 208);
const SUNLIGHT = new Vector3(252, 254, 255);
const CLOUD_SHADE = new Vector3(204, 222, 246);

/** A fair day with a few clouds, as a panorama. */
export function createSky(): Texture {
  const perlin = new ImprovedNoise();
  const cloudAt = (x: number, z: number): number =>
    [1, 2.1, 4.3, 8.9].reduce((sum, scale) => sum + perlin.noise(x * scale, 3.7 * scale, z * scale) / scale, 0);
  const pixels = new Uint8ClampedArray(4 * WIDTH * HEIGHT).fill(255);
  const [direction, color, cloud] = [new Vector3(), new Vector3(), new Vector3()];
  for (let texel = 0; texel < WIDTH * HEIGHT; texel++) {
    const around = (((texel % WIDTH) + 0.5) / WIDTH - 0.5) * 2 * Math.PI;
    const up = Math.max(0, ((Math.floor(texel / WIDTH) + 0.5) / HEIGHT - 0.5) * Math.PI);
    const { x, y, z } = direction.set(Math.cos(around) * Math.cos(up), Math.sin(up), Math.sin(around) * Math.cos(up));
    color.lerpVectors(ZENITH, HORIZON, Math.exp(-4.5 * y));
    if (y > 0) {
      const thickness = cloudAt((0.9 * x) / (y + 0.18), (0.9 * z) / (y + 0.18));
      const rise = MathUtils.smoothstep(y, 0, 0.12);
      cloud.lerpVectors(SUNLIGHT, CLOUD_SHADE, MathUtils.smoothstep(thickness, 0.3, 0.8));
      color.lerp(cloud, MathUtils.smoothstep(thickness, 0.15, 0.5) * rise * (1 - MathUtils.smoothstep(y, 0.25, 0.6)));
      const facing = Math.max(0, direction.dot(SUN));
      color.lerp(SUNLIGHT, Math.min(1, 0.35 * facing ** 24 + 1.5 * facing ** 900) * rise);
    }
    color.toArray(pixels, 4 * texel);
  }
  const sky = new DataTexture(new Uint8Array(pixels.buffer), WIDTH, HEIGHT);
  sky.mapping = EquirectangularReflectionMapping;
  sky.colorSpace = SRGBColorSpace;
  sky.magFilter = sky.minFilter = LinearFilter;
  sky.needsUpdate = true;
  return sky;
}
