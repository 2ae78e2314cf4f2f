import { PerspectiveCamera, Scene, Vector3 } from 'three';
import { Sea } from '../../src/three/index.ts';
import { Boat } from './boat.ts';
import { createFloats } from './floats.ts';
import { createLand, HILLTOP } from './land.ts';
import { REEF, Reef } from './reef.ts';
import { Terrace } from './terrace.ts';
import { Daylight, Heavens, WEATHERS } from './weather.ts';

/** Where the camera stands and what it looks at. The boat's view is from the boat's own place. */
export const VIEWS = {
  island: [new Vector3(-3, 9, 42), new Vector3(2, 0, 6)],
  boat: [new Vector3(-9, 4.5, 6), new Vector3(0, 1, 0)],
  dive: [new Vector3(-11, -2.6, 32), REEF],
  pool: [new Vector3(1, HILLTOP + 5.2, 5.2), new Vector3(0, HILLTOP + 0.6, 0)],
};

/** An ordinary three.js scene, with a sea and a pool in it. */
export class Island extends Scene {
  readonly camera = new PerspectiveCamera(50, 16 / 9, 0.15, 2000);
  readonly sea = new Sea({ clarity: 12 });
  readonly boat = new Boat();
  readonly terrace = new Terrace();
  readonly reef = new Reef();
  weather: keyof typeof WEATHERS = 'breeze';
  hour = 10;

  readonly #daylight = new Daylight();
  readonly #heavens = new Heavens();

  constructor() {
    super();
    const floats = createFloats();
    this.add(this.#daylight, this.#heavens, createLand(), this.terrace, this.reef, this.boat, ...floats, this.sea);
    this.sea.float(this.boat, { dry: true });
    for (const float of floats) this.sea.float(float);
    this.setWeather('breeze');
  }

  setWeather(weather: keyof typeof WEATHERS): void {
    this.weather = weather;
    this.sea.set(WEATHERS[weather].sea);
    this.terrace.pool.set(WEATHERS[weather].pool);
  }

  /** Lights it for the hour and the weather, and returns the exposure that suits them. */
  light(): number {
    return this.#heavens.show(this.hour, WEATHERS[this.weather], this.#daylight);
  }
}
