import {
  Box3,
  type BufferGeometry,
  DataTexture,
  FloatType,
  LinearMipmapLinearFilter,
  Matrix4,
  type Mesh,
  type Object3D,
  RedFormat,
  type Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import shader from '../../../effects/water/pool.shader?compiled&linear';
import type { Footprint, SurfacePoint } from '../../../effects/water/swell.ts';
import { MAX_FRAME_SECONDS, STEPS_PER_SECOND, stepsDue } from '../../../runtime/clock.ts';
import { blit } from '../../blit.ts';
import type { DropReceiver } from '../ripples/world-ripples.ts';
import { localBox } from '../water/bounds.ts';
import { Caustics, STRAY } from '../water/caustics.ts';
import { type Drop, dropsOf, uvOnSquare } from '../water/drops.ts';
import { Ground } from '../water/ground.ts';
import { WaterMaterial } from '../water/material.ts';
import { dataTarget, WaterPass } from '../water/pass.ts';
import type { WaterView } from '../water/view.ts';
import { type PoolOptions, poolEffect } from './options.ts';
import { PoolShape } from './shape.ts';
import { Stirring } from './stirring.ts';
import { blow, rainOn } from './weather.ts';

/** No ripple lives this long, so a longer jump of a fixed time need not be stepped through. */
const LONGEST_JUMP_SECONDS = 20;
/** A drop's dent over its radius, at full strength. */
const DROP_DEPTH = 0.3;

const matrix = /* @__PURE__ */ new Matrix4();
const box = /* @__PURE__ */ new Box3();
const place = /* @__PURE__ */ new Vector3();

/** A pool's water. Its frame is level, and goes where the mesh goes and turns as it turns. */
export class PoolMaterial extends WaterMaterial<PoolOptions> {
  /** @internal */
  shape!: PoolShape;
  /** @internal Called when calm water starts to move, for scenes that render on demand. */
  onDisturb: (() => void) | undefined;

  readonly #frame = new Matrix4();
  readonly #worldToFrame = new Matrix4();
  readonly #meshToFrame = new Matrix4();
  #outline: BufferGeometry | undefined;
  #resolution = 0;
  readonly #ground = new Ground();
  readonly #stirring = new Stirring();
  readonly #caustics = new Caustics(false);
  readonly #slopesPass = new WaterPass(shader, 3);
  readonly #slopes = dataTarget(1, 1, { generateMipmaps: true, minFilter: LinearMipmapLinearFilter, anisotropy: 4 });
  #heights: DataTexture | undefined;
  readonly #rows = [new Vector4(), new Vector4()];
  readonly #axes = new Vector4();
  readonly #causticShape = new Vector4();
  #seconds = Number.NaN;
  /** The context that has the latest ripples, and their caustics. */
  #drawnIn: WebGLRenderer['info'] | undefined;
  #areCausticsStale = true;

  constructor(options: Partial<PoolOptions> = {}) {
    super(poolEffect(), options);
  }

  /** @internal */
  get swing(): number {
    return 0.02 * this.shape.size;
  }

  /** @internal */
  override get blitMaterials(): readonly WaterPass[] {
    return [this.#slopesPass];
  }

  /** @internal */
  get causticsPass(): WaterPass {
    return this.#caustics.pass;
  }

  /** @internal */
  get isMoving(): boolean {
    const { rain, breeze, speed } = this.options;
    return speed > 0 && (rain > 0 || breeze > 0 || this.shape?.basin.isMoving === true);
  }

  /** @internal */
  override get isAnimated(): boolean {
    return super.isAnimated && this.isMoving;
  }

  /** @internal Follows the mesh. Returns whether its shape has changed, which starts the water afresh. */
  fit(outline: BufferGeometry, { matrixWorld }: Object3D): boolean {
    const { elements } = matrixWorld;
    this.#frame.makeRotationY(Math.atan2(-elements[2], elements[0])).copyPosition(matrixWorld);
    this.#worldToFrame.copy(this.#frame).invert();
    matrix.multiplyMatrices(this.#worldToFrame, matrixWorld);
    const { resolution } = this.options;
    let isSame = outline === this.#outline && resolution === this.#resolution;
    for (let i = 0; i < 12; i++) isSame &&= Math.abs(matrix.elements[i] - this.#meshToFrame.elements[i]) < 1e-6;
    if (isSame) return false;
    this.#outline = outline;
    this.#resolution = resolution;
    this.shape?.geometry.dispose();
    this.shape = new PoolShape(outline, this.#meshToFrame.copy(matrix).setPosition(0, 0, 0), resolution);
    this.#heights?.dispose();
    this.#heights = this.#drawnIn = undefined;
    return true;
  }

  /** @internal Runs the steps that are due, and moves the floats. */
  advance(): void {
    const seconds = this.now();
    const longest = this.time === undefined ? MAX_FRAME_SECONDS * this.options.speed : LONGEST_JUMP_SECONDS;
    const from = Math.max(Number.isNaN(this.#seconds) ? seconds : this.#seconds, seconds - longest);
    const { basin } = this.shape;
    this.#seconds = seconds;
    for (let step = stepsDue(from); step < stepsDue(seconds); step++) {
      rainOn(this.shape, step, this.options.rain);
      blow(this.shape, step, this.options.breeze);
      if (basin.isMoving) this.#drawnIn = undefined;
      basin.step(this.options.damping);
    }
    this.floats.update(seconds, super.isAnimated);
  }

  /** @internal */
  rippleUv(point: Vector3, object: Object3D): Vector2 {
    return uvOnSquare(point, object.getWorldPosition(place), this.shape.size);
  }

  /** @internal A `RippleSurface` only supplies drops. The pool's own options say how they spread. */
  receiveDrops(object: Object3D): DropReceiver {
    const receiver: DropReceiver = {
      cells: 1,
      damping: 0,
      step: (drops, count) => {
        for (const drop of dropsOf(drops, count, object.getWorldPosition(place), this.shape.size, receiver.cells))
          this.drop(drop);
      },
      clear() {},
      finish() {},
      dispose() {},
    };
    return receiver;
  }

  /** @internal */
  drop({ x, z, radius, strength }: Drop): void {
    if (!this.shape.basin.isMoving) this.#wake();
    place.set(x, 0, z).applyMatrix4(this.#worldToFrame);
    this.shape.basin.drop(place.x, place.z, radius, DROP_DEPTH * radius * strength);
    this.#drawnIn = undefined;
  }

  override dispose(): void {
    for (const part of [this.#caustics, this.#slopesPass, this.#slopes, this.#heights]) part?.dispose();
    this.#drawnIn = undefined;
    super.dispose();
  }

  /** @internal */
  surfaceAt(x: number, z: number, out: SurfacePoint): void {
    this.#surface(x, z, this.shape.wet.cellX, out);
  }

  /** @internal */
  surfaceUnder(x: number, z: number, _ago: number, { length, width }: Footprint, out: SurfacePoint): void {
    const mean = this.#surface(x, z, Math.max(0.35 * (length + width), this.shape.wet.cellX), out);
    out.height = this.levelOf() + mean;
  }

  /** @internal */
  currentAt(_x: number, _z: number, target: Vector2): Vector2 {
    return target.set(0, 0);
  }

  /** @internal */
  levelOf(): number {
    return this.#frame.elements[13] + this.shape.height;
  }

  /** @internal The water ends at the outline, and at the floor. */
  holds({ mesh }: WaterView, world: Vector3): boolean {
    place.copy(world).applyMatrix4(this.#worldToFrame);
    if (
      this.shape.wet.at(place.x, place.z) <= 0 ||
      this.levelOf() - world.y > Math.max(this.shape.size, 1.5 * this.#depth())
    )
      return false;
    return !this.#ground.isBeneathFloor(world, box.copy(localBox(mesh)).applyMatrix4(mesh.matrixWorld));
  }

  /** @internal */
  describeWaves(view: WaterView): void {
    const { shape } = this;
    const { values, origin, objects } = view;
    const { left, top, cellX, columns, rows } = shape.wet;
    const middle = place
      .set(left + (columns * cellX) / 2, shape.height, top + (rows * cellX) / 2)
      .applyMatrix4(this.#frame);
    this.#ground.survey(objects, this.floats.has, middle, 2 * shape.size, 1.5 * shape.size, shape.size / 4);
    const wasMoving = shape.basin.isMoving;
    this.#stirring.stir(objects, shape, this.#worldToFrame, this.#strengthOf);
    if (shape.basin.isMoving && !wasMoving) this.#wake();

    const { elements: e } = matrix.makeScale(1, 1, -1).setPosition(origin).premultiply(this.#worldToFrame);
    this.#rows[0].set(e[0], 0, e[8], e[12] - left).divideScalar(columns * cellX);
    this.#rows[1].set(e[2], 0, e[10], e[14] - top).divideScalar(rows * cellX);
    this.#axes.set(e[0], e[2], e[8], e[10]).divideScalar(cellX);
    if (this.#drawnIn !== view.renderer.info) this.#drawSlopes(view.renderer);
    view.cropTo(box.copy(localBox(view.mesh)).applyMatrix4(view.mesh.matrixWorld).expandByScalar(this.swing));
    values._Ripples = this.#slopes.texture;
    values._RippleRows = values._CausticRows = this.#rows;
  }

  /** @internal */
  describeMesh(): void {}

  /** @internal Still water throws no caustics, so none are drawn. */
  drawCaustics({ host, values, budget }: WaterView): void {
    const { basin, wet } = this.shape;
    const caustics = this.#caustics;
    const isLit = basin.isMoving && this.options.caustics > 0;
    const depth = this.#depth();
    const fineness = budget.caustics / 64;
    values._CausticTex = isLit ? caustics.target.texture : null;
    values._CausticShape = this.#causticShape.set(isLit ? 1 / depth : 0, 0, 1, wet.columns * fineness);
    if (!isLit || !this.#areCausticsStale) return;
    this.#areCausticsStale = false;
    const [u, v] = this.#rows;
    caustics.bend.set(u.x, u.z, v.x, v.z).multiplyScalar(STRAY * depth);
    caustics.draw(host, this.#slopes.texture, 0, wet.columns, wet.rows, fineness);
  }

  readonly #strengthOf = (mesh: Mesh): number => {
    let object: Object3D | null = mesh;
    while (object && !this.floats.all.has(object)) object = object.parent;
    return this.options.stirring * ((object && this.floats.all.get(object)?.options.wake) ?? 1);
  };

  /** A scene that renders on demand has been idle until now, and that time is not the new ripples'. */
  #wake(): void {
    this.#seconds = this.now();
    this.onDisturb?.();
  }

  /** Fills `out` from heights this far to each side, and returns their mean. */
  #surface(x: number, z: number, reach: number, out: SurfacePoint): number {
    const { heights, rises } = this.shape.basin;
    const { x: u, z: v } = place.set(x, 0, z).applyMatrix4(this.#worldToFrame);
    const [east, west] = [heights.at(u + reach, v), heights.at(u - reach, v)];
    const [south, north] = [heights.at(u, v + reach), heights.at(u, v - reach)];
    const { elements } = this.#frame;
    out.height = this.levelOf() + heights.at(u, v);
    out.slopeX = ((east - west) * elements[0] + (south - north) * elements[8]) / (2 * reach);
    out.slopeZ = ((east - west) * elements[2] + (south - north) * elements[10]) / (2 * reach);
    out.velocityX = out.velocityZ = 0;
    out.velocityY = rises.at(u, v) * STEPS_PER_SECOND;
    return (east + west + south + north) / 4;
  }

  /** The floor's depth under the middle of the water, or a guess if there is none. */
  #depth(): number {
    const { wet, size } = this.shape;
    let [sum, count] = [0, 0];
    for (let i = 0; i < 64; i++) {
      place.set(
        wet.left + (((i & 7) + 0.5) * wet.columns * wet.cellX) / 8,
        0,
        wet.top + (((i >> 3) + 0.5) * wet.rows * wet.cellX) / 8,
      );
      if (wet.at(place.x, place.z) < 1) continue;
      const depth = this.#ground.depthAt(place.applyMatrix4(this.#frame).x, this.levelOf(), place.z);
      if (!(depth > 0 && depth < 2 * size)) continue;
      sum += depth;
      count++;
    }
    return count > 0 ? sum / count : size / 2;
  }

  #drawSlopes(renderer: WebGLRenderer): void {
    const { columns, rows, values } = this.shape.basin.heights;
    this.#heights ??= new DataTexture(values, columns, rows, RedFormat, FloatType);
    this.#heights.needsUpdate = true;
    this.#slopes.setSize(columns, rows);
    blit(renderer, null, this.#slopes, this.#slopesPass.set('_Heights', this.#heights).set('_CellAxes', this.#axes));
    this.#drawnIn = renderer.info;
    this.#areCausticsStale = true;
  }
}
