import { Group, HalfFloatType, OrthographicCamera, Vector4 } from 'three';
import { TargetPool } from '../../offscreen/target-pool.ts';
import type { Float, FloatingWater } from '../water/float.ts';
import type { WaterView } from '../water/view.ts';
import type { SeaOptions } from './options.ts';
import { fitProjector } from './projector.ts';
import { RAIN_STAMPS, stampRain } from './rain.ts';
import type { Rings } from './rings.ts';
import { Stamps } from './stamps.ts';
import { Trail } from './trail.ts';

/** On a small canvas, rings are only a few pixels wide, and need texels that are finer still. */
const SMALLEST_SIDE = 256;

/** The picture of the rings and wakes that a camera sees. With none, it costs nothing. */
export class Wakes {
  readonly rings = new Set<Rings>();

  readonly #trails = new Map<Float, Trail>();
  readonly #ringStamps = new Stamps(0);
  readonly #wakeStamps = new Stamps(1);
  readonly #stage = new Group().add(this.#ringStamps, this.#wakeStamps);
  readonly #camera = new OrthographicCamera();
  readonly #targets = new TargetPool(() => ({ depthBuffer: false }));
  readonly #rows = [new Vector4(), new Vector4(), new Vector4()];

  follow(floats: Map<object, Float>, water: FloatingWater, varies: boolean, elapsed: number): void {
    const trails = this.#trails;
    for (const float of floats.values()) if (!trails.has(float)) trails.set(float, new Trail(float));
    for (const [float, trail] of trails) {
      if (floats.get(float.object) === float) trail.update(water, varies, elapsed);
      else trails.delete(float);
    }
  }

  draw(view: WaterView, { waveHeight, flow, rain }: Required<SeaOptions>, seconds: number): void {
    const { host, values, viewport, budget } = view;
    values._WakeRows = this.#rows;
    if (!this.#stamp(view, flow, rain, seconds) || !fitProjector(view, waveHeight, this.#rows)) {
      this.#rows[2].setScalar(0);
      return;
    }
    const scale = Math.max(budget.wakes, SMALLEST_SIDE / Math.max(viewport.z, viewport.w));
    const target = this.#targets.get(Math.ceil(viewport.z * scale), Math.ceil(viewport.w * scale), HalfFloatType);
    this.#ringStamps.material.feed(values);
    this.#wakeStamps.material.feed(values);
    host.offscreen.clear(target);
    host.offscreen.render(this.#stage, this.#camera, target);
    values._WakeTex = target.texture;
  }

  dispose(): void {
    for (const part of [this.#ringStamps, this.#wakeStamps, this.#targets]) part.dispose();
    this.#trails.clear();
  }

  #stamp(view: WaterView, flow: readonly [number, number], rain: number, seconds: number): boolean {
    const { origin } = view;
    let rings = rain > 0 ? RAIN_STAMPS : 0;
    let marks = 0;
    for (const { all } of this.rings) rings += all.length;
    for (const trail of this.#trails.values()) marks += trail.marks.length;
    this.#ringStamps.begin(rings);
    this.#wakeStamps.begin(marks);
    for (const each of this.rings) each.stamp(this.#ringStamps, origin, flow[0], flow[1]);
    if (rain > 0) stampRain(this.#ringStamps, view, rain, seconds);
    for (const trail of this.#trails.values()) trail.stamp(this.#wakeStamps, origin);
    const hasRings = this.#ringStamps.end();
    return this.#wakeStamps.end() || hasRings;
  }
}
