import { Box3, Euler, MathUtils, Matrix4, type Object3D, Quaternion, Vector2, Vector3 } from 'three';
import { heaveFrequency, Spring, tiltFrequency } from '../../../effects/water/buoyancy.ts';
import { type Footprint, SurfacePoint } from '../../../effects/water/swell.ts';
import { demand, type OptionSpecs, type OptionType, resolveOptions } from '../../../runtime/options.ts';
import { measure } from './bounds.ts';

/** How an object sits in the water. */
export interface FloatOptions {
  /** How deep its lowest point lies. With `null`, its origin is the waterline if it is well inside it. */
  draft: number | null;
  /** How far it pitches and rolls. 0 keeps it upright. */
  tilt: number;
  /** The strength of its wake. */
  wake: number;
  /** Whether a current carries it along. */
  drift: boolean;
  /** Keeps the water out of it. */
  dry: boolean;
}

/** An object that floats. */
export interface FloatHandle {
  /** What was given to `float`. */
  readonly object: Object3D;
  /** The current options. Change them with `set`. */
  readonly options: Readonly<FloatOptions>;
  /** Changes some options, and measures the object again. If one is wrong, none changes. */
  set(options: Partial<FloatOptions>): FloatHandle;
  /** Leaves the object where it is. */
  dispose(): void;
}

/** What a float needs of its water. Places are in three.js's world, and a surface's height is its y. */
export interface FloatingWater {
  /** The surface as a body feels it, some seconds ago. `out` holds the answer for the step before. */
  surfaceUnder(x: number, z: number, ago: number, body: Footprint, out: SurfacePoint): void;
  currentAt(x: number, z: number, target: Vector2): Vector2;
  keepDry(object: Object3D): () => void;
}

const DEPTH: OptionType = {
  name: 'optional',
  expected: 'a depth above 0, or null',
  accepts: (value) => value === null || (Number.isFinite(value) && (value as number) > 0),
};

const FLOAT_OPTIONS: OptionSpecs<FloatOptions> = {
  draft: { default: null, type: DEPTH },
  tilt: { default: 1, min: 0, max: 2 },
  wake: { default: 1, min: 0, max: 4 },
  drift: { default: true },
  dry: { default: false },
};

/** Of an object whose origin says nothing: the share of its smallest side that is under water. */
const USUAL_DRAFT = 0.35;
const STEEPEST_TILT = 0.7;

const place = /* @__PURE__ */ new Vector3();
const axis = /* @__PURE__ */ new Vector3();
const current = /* @__PURE__ */ new Vector2();
const matrix = /* @__PURE__ */ new Matrix4();
const quaternion = /* @__PURE__ */ new Quaternion();
const euler = /* @__PURE__ */ new Euler(0, 0, 0, 'YXZ');

/** Sets an object's height, pitch and roll. Its x, z and heading stay its owner's. */
export class Float implements FloatHandle {
  readonly object: Object3D;
  options!: Readonly<FloatOptions>;
  /** Its length is along the object's z. The axis is in three.js's world. */
  readonly footprint: Footprint = { length: 0, width: 0, axisX: 0, axisZ: 1 };
  /** The middle of its footprint in the world, now and at the update before. */
  readonly centre = new Vector3();
  readonly lastCentre = new Vector3();
  isAfloat = false;

  readonly #water: FloatingWater;
  readonly #onDispose: () => void;
  readonly #heave = new Spring();
  readonly #pitch = new Spring();
  readonly #roll = new Spring();
  readonly #surface = new SurfacePoint();
  /** Around the object's origin, in the world's units, turned only by its heading. */
  readonly #box = new Box3();
  /** How the object leaned before it floated, and the turn that its lean now adds to `rotation.y`. */
  readonly #lean = new Quaternion();
  #addedTurn = 0;
  #heading = Number.NaN;
  #draft = 0;
  #letWaterIn: (() => void) | undefined;

  constructor(object: Object3D, water: FloatingWater, options: Partial<FloatOptions>, onDispose: () => void) {
    demand(object?.isObject3D, 'float', 'object', 'an Object3D', object);
    this.object = object;
    this.#water = water;
    this.#onDispose = onDispose;
    this.set(options);
    // In this order the heading comes first, so `rotation.y` still steers a boat that leans.
    const { x, z } = reorder(object.rotation);
    this.#lean.setFromEuler(euler.set(x, 0, z));
  }

  set(options: Partial<FloatOptions>): this {
    const wasDry = this.options?.dry;
    this.options = Object.freeze(resolveOptions('float', FLOAT_OPTIONS, options, this.options));
    this.#box.makeEmpty();
    // Another draft is a jump, which would fling it about.
    if ('draft' in options) this.isAfloat = false;
    if (wasDry) this.#letWaterIn?.();
    if (this.options.dry) this.#letWaterIn = this.#water.keepDry(this.object);
    return this;
  }

  dispose(): void {
    this.#letWaterIn?.();
    this.#onDispose();
  }

  /** Finds where its owner and the current have taken it. Returns false while it has no size. */
  locate(elapsed: number): boolean {
    const { object, footprint, centre } = this;
    const box = this.#box;
    if (object.parent?.parent) object.parent.updateWorldMatrix(true, false);
    if (box.isEmpty()) this.#measure();
    if (box.isEmpty()) return false;
    this.#findAxis();
    footprint.axisX = axis.x;
    footprint.axisZ = axis.z;
    this.#toWorld(place.copy(object.position));
    if (this.options.drift && this.#water.currentAt(place.x, place.z, current).lengthSq() > 0) {
      place.x += current.x * elapsed;
      place.z += current.y * elapsed;
      object.position.copy(place);
      this.#toParent(object.position);
    }
    const [across, along] = [(box.min.x + box.max.x) / 2, (box.min.z + box.max.z) / 2];
    this.lastCentre.copy(centre);
    centre.set(place.x + along * axis.x + across * axis.z, place.y, place.z + along * axis.z - across * axis.x);
    return true;
  }

  /** One fixed step, which began some seconds ago, at this share of the way from the last centre. */
  step(ago: number, share: number, isFirst: boolean): void {
    const { footprint } = this;
    const surface = this.#surface;
    const draft = this.#draft;
    const { x, z } = place.lerpVectors(this.lastCentre, this.centre, isFirst ? 1 : share);
    for (let i = 0; i < (isFirst ? 4 : 1); i++) this.#water.surfaceUnder(x, z, ago, footprint, surface);
    const { axisX, axisZ, length, width } = footprint;
    const height = surface.height - draft - this.#box.min.y;
    const pitch = -this.#tiltOf(surface.slopeX * axisX + surface.slopeZ * axisZ);
    const roll = this.#tiltOf(surface.slopeX * axisZ - surface.slopeZ * axisX);
    if (isFirst) {
      this.#heave.reset(height);
      this.#pitch.reset(pitch);
      this.#roll.reset(roll);
      return;
    }
    this.#heave.step(height, heaveFrequency(draft), 2 * draft);
    this.#pitch.step(pitch, tiltFrequency(length, draft));
    this.#roll.step(roll, tiltFrequency(width, draft));
  }

  /** Poses the object at this share of the way through the latest step. */
  pose(fraction: number): void {
    const { object } = this;
    const box = this.#box;
    const heading = this.#headingOf(reorder(object.rotation).y);
    this.#heading = heading;
    quaternion.setFromEuler(euler.set(this.#pitch.at(fraction), 0, this.#roll.at(fraction)));
    // It is the middle that rides the wave, wherever the origin is.
    const middleRise = box.getCenter(place).setY(0).applyQuaternion(quaternion).y;
    euler.setFromQuaternion(quaternion.multiply(this.#lean));
    this.#addedTurn = euler.y;
    object.rotation.set(euler.x, heading + euler.y, euler.z);
    this.#toWorld(place.copy(object.position)).y = this.#heave.at(fraction) - middleRise;
    // Under an upright parent only y changes, and rounding must not make x and z creep.
    if (this.#toParent(place).distanceToSquared(axis.copy(object.position).setY(place.y)) > 1e-12)
      object.position.copy(place);
    else object.position.y = place.y;
    object.updateMatrix();
    object.updateMatrixWorld();
  }

  /** Its owner may have added to `rotation.y`, or written it anew without the lean's turn. */
  #headingOf(turn: number): number {
    const gap = (angle: number): number => Math.abs(Math.sin((angle - this.#heading) / 2));
    return gap(turn) < gap(turn - this.#addedTurn) ? turn : turn - this.#addedTurn;
  }

  #tiltOf(slope: number): number {
    return MathUtils.clamp(Math.atan(slope) * this.options.tilt, -STEEPEST_TILT, STEEPEST_TILT);
  }

  #toWorld(vector: Vector3): Vector3 {
    return this.object.parent ? vector.applyMatrix4(this.object.parent.matrixWorld) : vector;
  }

  #toParent(vector: Vector3): Vector3 {
    return this.object.parent ? vector.applyMatrix4(matrix.copy(this.object.parent.matrixWorld).invert()) : vector;
  }

  /** Sets `axis` to the level direction of the object's z. */
  #findAxis(): void {
    const { rotation, parent } = this.object;
    const heading = this.#headingOf(rotation.y);
    axis.set(Math.sin(heading), 0, Math.cos(heading));
    if (parent) axis.transformDirection(parent.matrixWorld).setY(0).normalize();
  }

  #measure(): void {
    const { object, footprint } = this;
    const { x, y, z } = object.rotation;
    const box = this.#box;
    this.#findAxis();
    euler.setFromQuaternion(this.#lean);
    object.rotation.set(euler.x, y - this.#addedTurn + euler.y, euler.z);
    const frame = new Matrix4().makeRotationY(Math.atan2(axis.x, axis.z));
    measure(object, frame.setPosition(object.getWorldPosition(place)).invert(), box);
    object.rotation.set(x, y, z);
    const size = box.getSize(place);
    footprint.length = size.z;
    footprint.width = size.x;
    const usual = Math.max(USUAL_DRAFT * Math.min(size.x, size.y, size.z), 1e-3);
    const isOriginInside = box.min.y < -usual / 4 && box.max.y > usual / 4;
    this.#draft = this.options.draft ?? (isOriginInside ? -box.min.y : usual);
  }
}

/** Keeps a plain heading as it was written, which `reorder` would wrap. */
function reorder(rotation: Euler): Euler {
  if (rotation.order === 'YXZ') return rotation;
  return rotation.x || rotation.z ? rotation.reorder('YXZ') : rotation.set(0, rotation.y, 0, 'YXZ');
}
