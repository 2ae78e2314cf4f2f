import { MathUtils, Vector2, type Vector3 } from 'three';
import { GRAVITY } from '../../../effects/water/spectrum.ts';
import type { Float, FloatingWater } from '../water/float.ts';
import type { Stamps } from './stamps.ts';

/** Where the bow was at one moment. */
class Mark {
  x = 0;
  z = 0;
  age = 0;
  /** Through the water, and the unit vector of that motion. */
  speed = 0;
  aheadX = 0;
  aheadZ = 1;
}

const LIFE_SECONDS = 11;
const MARK_SECONDS = 0.2;
/** Speed is averaged over about this long, as each jolt in it would show as a kink in the wake. */
const SMOOTHING_SECONDS = 0.3;
/** A faster move, in units a second, is a jump to another place. */
const FASTEST = 150;
/** As a Froude number: a slower hull leaves no wake. */
const SLOWEST = 0.06;
/** The tangent of 19.47°, with room for the waves to fade beyond it. */
const WIDEST = 0.42;

const current = /* @__PURE__ */ new Vector2();
const motion = /* @__PURE__ */ new Vector2();

/** The path of a float through the water, and the ribbon along it on which its wake is drawn. */
export class Trail {
  /** The newest is first, and follows the bow. */
  readonly marks: Mark[] = [];
  readonly #float: Float;
  readonly #velocity = new Vector2();
  #length = 1;
  #beam = 1;

  constructor(float: Float) {
    this.#float = float;
  }

  /** `varies` says whether the current differs from place to place. `elapsed` is NaN after a jump in time. */
  update(water: FloatingWater, varies: boolean, elapsed: number): void {
    const { marks } = this;
    const { centre, lastCentre, footprint, options } = this.#float;
    if (elapsed === 0) return;
    motion.set(centre.x - lastCentre.x, centre.z - lastCentre.z).divideScalar(elapsed);
    if (!(motion.length() < FASTEST) || options.wake === 0) {
      marks.length = 0;
      this.#velocity.set(0, 0);
      return;
    }
    water.currentAt(centre.x, centre.z, current);
    motion.sub(current);
    for (const mark of marks) {
      if (varies) water.currentAt(mark.x, mark.z, current);
      mark.x += current.x * elapsed;
      mark.z += current.y * elapsed;
      mark.age += elapsed;
    }
    const spare = marks.length > 0 && marks[marks.length - 1].age > LIFE_SECONDS ? marks.pop() : undefined;

    const speed = this.#velocity.lerp(motion, 1 - Math.exp(-elapsed / SMOOTHING_SECONDS)).length();
    const { x, y: z } = motion.copy(this.#velocity).normalize();
    const along = Math.abs(x * footprint.axisX + z * footprint.axisZ);
    const length = MathUtils.lerp(footprint.width, footprint.length, along * along);
    const isSlow = speed < SLOWEST * Math.sqrt(GRAVITY * length);
    if (isSlow && !(marks[0]?.speed > 0)) return;
    this.#length = length;
    this.#beam = footprint.width + footprint.length - length;
    if (marks.length < 2 || marks[1].age > MARK_SECONDS) marks.unshift(spare ?? new Mark());
    const [head] = marks;
    head.x = centre.x + (x * length) / 2;
    head.z = centre.z + (z * length) / 2;
    head.age = 0;
    head.speed = isSlow ? 0 : speed;
    head.aheadX = x;
    head.aheadZ = z;
  }

  stamp(stamps: Stamps, origin: Vector3): void {
    const { marks } = this;
    for (let i = 1; i < marks.length; i++) {
      if (marks[i - 1].speed === 0 || marks[i].speed === 0) continue;
      this.#stampEdge(stamps, origin, marks[i - 1]);
      this.#stampEdge(stamps, origin, marks[i]);
    }
  }

  /** Waves that were made at a mark spread as if the hull had kept its speed, so they run on after it stops. */
  #stampEdge(stamps: Stamps, origin: Vector3, { x, z, age, speed, aheadX, aheadZ }: Mark): void {
    const { wake } = this.#float.options;
    const number = GRAVITY / (speed * speed);
    const froude = speed / Math.sqrt(GRAVITY * this.#length);
    const left = Math.max(1 - age / LIFE_SECONDS, 0);
    const steepness = 0.9 * wake * MathUtils.smoothstep(froude, SLOWEST, 0.4) * left * Math.sqrt(left);
    const foam = Math.min(wake, 1.3) * MathUtils.smoothstep(froude, 0.1, 0.55) * left * Math.sqrt(left);
    const reach = WIDEST * speed * age + this.#beam;
    for (let side = -reach; side <= reach; side += 2 * reach) {
      const [placeX, placeZ] = [x - origin.x - aheadZ * side, z - origin.z + aheadX * side];
      stamps.corner(placeX, placeZ, speed * age * number, side * number, this.#beam * number, this.#length * number);
      stamps.second(-aheadX, aheadZ, steepness, foam);
    }
  }
}
