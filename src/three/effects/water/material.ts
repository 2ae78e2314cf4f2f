import {
  type BufferGeometry,
  type Camera,
  type Group,
  type Mesh,
  type Object3D,
  type Scene,
  type Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import type { Effect } from '../../../effects/effect.ts';
import { BUDGETS, type WaterOptions } from '../../../effects/water/options.ts';
import { type Footprint, SurfacePoint } from '../../../effects/water/swell.ts';
import type { CompiledShader } from '../../../format/shader.ts';
import { demand } from '../../../runtime/options.ts';
import { globals } from '../../globals.ts';
import type { UnityMaterial } from '../../material.ts';
import { EffectClock } from '../clock.ts';
import { EffectMaterial } from '../effect-material.ts';
import type { InThree } from '../options.ts';
import { Bed } from './bed.ts';
import { Daylight } from './daylight.ts';
import type { FloatHandle, FloatOptions } from './float.ts';
import { Floats } from './floats.ts';
import { Hulls } from './hulls.ts';
import { chooseVariant, feed, namesOf, onlyPass } from './pass.ts';
import { Picture } from './picture.ts';
import { Underwater } from './underwater.ts';
import { WaterView } from './view.ts';

/** The cut stays this share of the way from the level to a low camera, where it would leave no depth precision. */
const HIGHEST_CUT = 0.9;

const ENDLESS = 1e6;

const point = /* @__PURE__ */ new SurfacePoint();
const corner = /* @__PURE__ */ new Vector3();
const lens = /* @__PURE__ */ new Vector3();

/** What the sea and a pool share: how they are seen from above and from within, and the things that float on them. */
export abstract class WaterMaterial<Options extends InThree<WaterOptions>> extends EffectMaterial<Options> {
  /** @internal */
  readonly isWaterMaterial = true;
  /** @internal */
  readonly view = new WaterView(() => this.drawCaustics(this.view));
  /** @internal */
  readonly floats = new Floats(this);

  readonly #surfaceShader: CompiledShader;
  readonly #clock = new EffectClock();
  readonly #daylight = new Daylight();
  readonly #hulls = new Hulls();
  readonly #bed = new Bed();
  readonly #mirror = new Picture();
  readonly #waterline = new Vector4();
  #underwater: Underwater | undefined;
  #uniformNames: string[] | undefined;

  /** The effect's shader has the passes Above, Beneath and Side. */
  constructor(effect: Effect<Options>, options?: Partial<Options>) {
    super({ ...effect, shader: onlyPass(effect.shader, 0) }, options);
    this.#surfaceShader = effect.shader;
    // Scenes often turn on `castShadow` for every mesh, and the water would then darken its own bed.
    this.castsShadow = false;
  }

  /** Makes an object bob, pitch and roll on the water. Its x, z and heading stay yours to steer. */
  float(object: Object3D, options: Partial<FloatOptions> = {}): FloatHandle {
    return this.floats.add(object, options);
  }

  /** Keeps the water out of an open hull. Returns the function that lets it in again. */
  keepDry(object: Object3D): () => void {
    demand(object?.isObject3D, 'keepDry', 'object', 'an Object3D', object);
    return this.#hulls.add(object);
  }

  override onBeforeRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: BufferGeometry,
    object: Object3D,
    group: Group,
  ): void {
    super.onBeforeRender(renderer, scene, camera, geometry, object, group);
    if (!geometry.attributes.position) return;
    const { view } = this;
    const mesh = object as Mesh;
    const level = this.levelOf(mesh);
    // An object that is drawn again may render the scene from its own hook, which must not come back here.
    this.visible = false;
    try {
      const isNew = !view.isCurrent(renderer, camera, level);
      if (isNew) this.#begin(renderer, scene, camera, mesh, level);
      view.mesh = mesh;
      this.describeMesh(view);
      const immersion = this.#immersion();
      if (immersion > 0) {
        this.#underwater ??= new Underwater(view, this.#surfaceShader);
        this.#underwater.draw(immersion < 1, this.swing, this.options.mirror);
      }
      if (immersion < 1 && (isNew || immersion > 0)) this.#drawSurroundings();
      // The picture on the lens hides all of it, and its grid is laid out anew for each draw.
      if (immersion === 1 && this.isEndless) geometry.setDrawRange(0, 0);
    } finally {
      this.visible = true;
    }
    this.#uniformNames ??= namesOf(this).filter((name) => !this.shader.properties.some((each) => each.name === name));
    feed(this, this.#uniformNames, view.values);
    chooseVariant(this, view);
    this.finishMesh(view);
    view.end();
  }

  override dispose(): void {
    for (const part of [this.floats, this.#hulls, this.#bed, this.#mirror, this.#underwater]) part?.dispose();
    super.dispose();
  }

  /** @internal */
  override get isAnimated(): boolean {
    return this.options.speed > 0 && (this.time ?? globals.time) === undefined;
  }

  /** @internal */
  override get offscreenMaterials(): readonly UnityMaterial[] {
    return [...this.#bed.passes, this.causticsPass];
  }

  /** @internal The water's own time, which never wraps. */
  now(): number {
    return this.#clock.read(this.time, this.options.speed);
  }

  /** @internal Fills arrays with the surface's y and the water's velocity, above each x, y and z of `positions`. */
  sampleAll(owner: string, positions: ArrayLike<number>, heights: NumberList, velocities?: NumberList): void {
    const count = positions?.length / 3;
    demand(Number.isInteger(count), owner, 'positions', 'an array with x, y and z for each place', positions?.length);
    demand(heights?.length >= count, owner, 'heights', `an array of ${count} numbers`, heights?.length);
    const hasRoom = !velocities || velocities.length >= 3 * count;
    demand(hasRoom, owner, 'velocities', `an array of ${3 * count} numbers`, velocities?.length);
    for (let i = 0; i < count; i++) {
      this.surfaceAt(positions[3 * i], positions[3 * i + 2], point);
      heights[i] = point.height;
      if (!velocities) continue;
      velocities[3 * i] = point.velocityX;
      velocities[3 * i + 1] = point.velocityY;
      velocities[3 * i + 2] = point.velocityZ;
    }
  }

  /** @internal */
  normalOf(x: number, z: number, target = new Vector3()): Vector3 {
    this.surfaceAt(x, z, point);
    return target.set(-point.slopeX, 1, -point.slopeZ).normalize();
  }

  /** @internal The surface above a place, in three.js's world. Its height is its y. */
  abstract surfaceAt(x: number, z: number, out: SurfacePoint): void;
  /** @internal */
  abstract surfaceUnder(x: number, z: number, ago: number, body: Footprint, out: SurfacePoint): void;
  /** @internal */
  abstract currentAt(x: number, z: number, target: Vector2): Vector2;
  /** @internal How far the surface strays above and below its level. */
  abstract get swing(): number;
  /** @internal The y of the mesh at rest. */
  abstract levelOf(mesh: Mesh): number;
  /** @internal Whether the view's mesh has water at a place, if that is below its surface. */
  abstract holds(view: WaterView, place: Vector3): boolean;
  /** @internal Brings the waves up to now, and describes them to the shaders. */
  abstract describeWaves(view: WaterView): void;
  /** @internal Describes what differs between meshes that share a view. */
  abstract describeMesh(view: WaterView): void;
  /** @internal */
  abstract get causticsPass(): UnityMaterial;
  /** @internal Called last, when the surface is ready to be drawn. */
  finishMesh(_view: WaterView): void {}
  /** @internal Called before anything that shows caustics is drawn. */
  abstract drawCaustics(view: WaterView): void;

  #begin(renderer: WebGLRenderer, scene: Scene, camera: Camera, mesh: Mesh, level: number): void {
    const { view } = this;
    view.begin(renderer, scene, camera, mesh, level);
    view.budget = BUDGETS[this.options.quality];
    for (const { name } of this.shader.properties) view.values[name] = this.get(name) ?? null;
    view.values._Absorption = this.get('_Absorption') ?? null;
    view.values._Swing = this.swing;
    view.show(null, null);
    this.#daylight.apply(view);
    this.describeWaves(view);
    this.#hulls.apply(view);
    view.needsExtras ||= view.values._HullCount !== 0;
  }

  /** 0 if the lens is in the air, 1 if it is under water, and a half if the surface may cross it. */
  #immersion(): number {
    const { view, swing } = this;
    let lowest = Number.POSITIVE_INFINITY;
    let highest = Number.NEGATIVE_INFINITY;
    lens.set(0, 0, 0);
    for (let i = 0; i < 4; i++) {
      lens.addScaledVector(view.corner(i, corner), 0.25);
      lowest = Math.min(lowest, corner.y);
      highest = Math.max(highest, corner.y);
    }
    if (!this.options.underwater || !this.mayReach(view, lowest)) return 0;
    if (!this.holds(view, lens) || this.#hulls.contains(view.eye)) return 0;
    this.surfaceAt(lens.x, lens.z, point);
    const margin = Math.min(0.8 * corner.distanceTo(lens), 2 * swing) + 0.04 * swing + 1e-4;
    if (lowest > point.height + margin) return 0;
    if (highest < point.height - margin) return 1;
    // Waves are no plane. But on an endless sea, a ray ends in the water if it points down.
    view.values._Split = this.isEndless ? ENDLESS : 0.25 * lens.distanceTo(view.eye) + 1e-4;
    const [slopeX, slopeZ] = this.isEndless ? [0, 0] : [point.slopeX, point.slopeZ];
    const { x, y, z } = lens.setY(point.height).sub(view.origin);
    view.values._Waterline = this.#waterline.set(-slopeX, 1, slopeZ, slopeX * x - y + slopeZ * z);
    return 0.5;
  }

  /** @internal */
  get isEndless(): boolean {
    return false;
  }

  /** @internal Whether any wave could reach this height. */
  mayReach(view: WaterView, y: number): boolean {
    return y < view.level + 1.5 * this.swing + 1e-3;
  }

  /** The pictures that the surface shows from above: what lies under its crests, and what it mirrors. */
  #drawSurroundings(): void {
    const { view, options, swing } = this;
    const { level, eye, camera, budget, viewport } = view;
    const height = eye.y - level;
    const { picture } = this.#bed;
    picture.follow(view);
    if (height > swing / 2 + (camera as Camera & { near: number }).near) {
      // Even flat water needs a margin, for the texels that its waterline passes through.
      picture.cut(level + Math.min(swing + 0.1 * height, height * HIGHEST_CUT), -1);
    }
    const bed = this.#bed.draw(view, Math.min(options.bedResolution * budget.bed, 1));

    // Cut at the level itself, a reflection would part from its object over each trough.
    const lowest = Math.max(level - Math.min(swing / 2, height / 2), 2 * level - eye.y + 0.01 * swing + 1e-3);
    const mirror = this.#mirror;
    const reflects = options.mirror && mirror.follow(view).reflect(view).cut(lowest, 1).gather(view);
    if (reflects) {
      mirror.drawOpaque(view, Math.min(1, budget.mirror / Math.max(viewport.z, viewport.w)));
      mirror.drawTransparent(view, false);
    }
    view.show(bed, reflects ? mirror.target.texture : null);
  }
}

export type NumberList = { length: number; [index: number]: number };
