import { Color, DirectionalLight, Group, HemisphereLight, MathUtils, Vector3 } from 'three';
import { Sky } from 'three/addons/objects/Sky.js';
import type { PoolOptions, SeaOptions } from '../../src/three/index.ts';

export interface Weather {
  sea: Partial<SeaOptions>;
  pool: Partial<PoolOptions>;
  /** How much of the sky is cloud, and how much of the sun gets through. */
  clouds: number;
  sunshine: number;
}

export const WEATHERS = {
  calm: {
    sea: { waveHeight: 0.15, waveLength: 12, detail: 0.7, foam: 0, rain: 0 },
    pool: { breeze: 0, rain: 0 },
    clouds: 0.15,
    sunshine: 1,
  },
  breeze: {
    sea: { waveHeight: 0.6, waveLength: 18, detail: 1, foam: 0.35, rain: 0 },
    pool: { breeze: 0.5, rain: 0 },
    clouds: 0.35,
    sunshine: 1,
  },
  rain: {
    sea: { waveHeight: 0.35, waveLength: 14, detail: 0.6, foam: 0.1, rain: 1 },
    pool: { breeze: 0, rain: 40 },
    clouds: 0.95,
    sunshine: 0.25,
  },
  storm: {
    sea: { waveHeight: 3, waveLength: 42, detail: 1, foam: 0.8, rain: 0 },
    pool: { breeze: 1, rain: 0 },
    clouds: 0.85,
    sunshine: 0.35,
  },
} satisfies Record<string, Weather>;

const SUNLIGHT = 7.5;
const NOON_HEIGHT = MathUtils.degToRad(62);
const [LOW_SUN, HIGH_SUN] = [new Color('#ff9440'), new Color('#fff4e0')];
const [LOW_SKY, HIGH_SKY] = [new Color('#8a86b8'), new Color('#d4e5ff')];

/** A sun with shadows over the island, and the light of the sky. */
export class Daylight extends Group {
  readonly sun = new DirectionalLight(HIGH_SUN, 3);
  readonly ambient = new HemisphereLight(HIGH_SKY, '#e8dcb8', 2.2);

  constructor() {
    super();
    const { sun } = this;
    sun.castShadow = true;
    sun.shadow.mapSize.setScalar(1024);
    sun.shadow.bias = -0.002;
    Object.assign(sun.shadow.camera, { left: -32, right: 32, top: 24, bottom: -24, far: 120 });
    this.add(sun, this.ambient);
  }
}

/** three.js's `Sky`, kept in step with the daylight. */
export class Heavens extends Sky {
  constructor() {
    super();
    this.scale.setScalar(1500);
  }

  /** The sun rises at 6 and sets at 18. Returns the exposure that suits the hour. */
  show(hour: number, { clouds, sunshine }: Weather, { sun, ambient }: Daylight): number {
    const day = (Math.PI * (hour - 6)) / 12;
    const toSun = new Vector3().setFromSphericalCoords(1, Math.PI / 2 - NOON_HEIGHT * Math.sin(day), 0.2 - day);
    const high = MathUtils.smoothstep(toSun.y, 0, 0.45);
    const { sunPosition, cloudCoverage, cloudDensity } = this.material.uniforms;
    sunPosition.value.copy(toSun);
    cloudCoverage.value = clouds;
    cloudDensity.value = 1.3 - 0.9 * sunshine;
    sun.position.copy(toSun).multiplyScalar(60);
    sun.color.lerpColors(LOW_SUN, HIGH_SUN, high);
    sun.intensity = SUNLIGHT * sunshine * MathUtils.lerp(0.55, 1, high) * MathUtils.smoothstep(toSun.y, -0.02, 0.03);
    ambient.color.lerpColors(LOW_SKY, HIGH_SKY, high);
    ambient.intensity = MathUtils.lerp(1.2, 3.4, high);
    return MathUtils.lerp(0.6, 0.27, MathUtils.smoothstep(toSun.y, 0, 0.3)) * (0.6 + 0.4 * sunshine);
  }
}
