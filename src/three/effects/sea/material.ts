import { type Mesh, type Object3D, Vector2, Vector3, Vector4 } from 'three';
import { calmInShallows, GRAVITY } from '../../../effects/water/spectrum.ts';
import { type Footprint, SurfacePoint } from '../../../effects/water/swell.ts';
import { demand } from '../../../runtime/options.ts';
import type { UnityMaterial } from '../../material.ts';
import type { UniformValue } from '../../values/uniform-value.ts';
import { EffectClock } from '../clock.ts';
import { type DropReceiver, showWaveTexture, WAVE_TEXTURE } from '../ripples/world-ripples.ts';
import { type DropPlace, resolveDrop, type SplashOptions, uvOnSquare } from '../water/drops.ts';
import { Ground } from '../water/ground.ts';
import { type NumberList, WaterMaterial } from '../water/material.ts';
import { isWater, type WaterView } from '../water/view.ts';
import type { Chart } from './chart.ts';
import { Charts, shows } from './charts.ts';
import { Enlarger } from './enlarger.ts';
import { optionsForFormerName } from './former-names.ts';
import { areaOf, GroundMap } from './ground-map.ts';
import { type SeaOptions, seaEffect } from './options.ts';
import { Rings } from './rings.ts';
import { SurfaceRings } from './surface-rings.ts';
import { Wakes } from './wakes.ts';
import { Waves } from './waves.ts';

// In peak wavelengths: the depth at which waves feel the ground, how much of it is mapped, and its smallest part.
const GROUND_REACH = 0.5;
const GROUND_SPAN = 32;
const SMALLEST_GROUND = 0.25;
/** A flow map carries a pattern for this many seconds before it starts again. */
const FLOW_CYCLE = 1.6;

const point = /* @__PURE__ */ new SurfacePoint();
const current = /* @__PURE__ */ new Vector2();
const place = /* @__PURE__ */ new Vector3();
const mirrored: Footprint = { length: 0, width: 0, axisX: 0, axisZ: 1 };

/** The sea on a finely divided mesh of your own, such as a lake or a river. */
export class SeaMaterial extends WaterMaterial<Required<SeaOptions>> {
  /** Tells it from other materials. */
  readonly isSeaMaterial = true;
  /** @internal The endless sea that this is the material of, and the shader's `_Grid` and `_Cell` for it. */
  endless: { mesh: Mesh; grid: Vector4; cell: Vector3 } | undefined;
  /** @internal */
  readonly wakes = new Wakes();

  readonly #waves = new Waves();
  readonly #ground = new Ground();
  readonly #groundMap = new GroundMap();
  readonly #enlarger = new Enlarger();
  readonly #rings = new Rings();
  readonly #charts = new Charts();
  /** Peak periods, and the steady current's way along x and z. Each has its own clock, so no change of option jumps. */
  readonly #clocks = [new EffectClock(), new EffectClock(), new EffectClock()];
  /** The level at the latest question, and how far the steady current had carried the water. */
  readonly #drift = new Vector3();
  #periods = 0;
  #isSurveyed = false;
  #hasWarned = false;
  readonly #cell = new Vector3();
  readonly #flow = new Vector2();
  readonly #flowArea = new Vector4();

  constructor(options: Partial<SeaOptions> = {}) {
    super(seaEffect(), options);
    this.wakes.rings.add(this.#rings);
  }

  /** @internal */
  override set(what: string | Partial<SeaOptions>, value: UniformValue | null = null): this {
    if (typeof what !== 'string') return super.set(what);
    if (what === WAVE_TEXTURE && showWaveTexture(this, value)) return this;
    const options = this.has(what) ? undefined : optionsForFormerName(what, value);
    return options ? super.set(options) : super.set(what, value);
  }

  /** Tells the material of a mesh that has it, for questions that come before that mesh is first drawn. */
  bind(mesh: Mesh): this {
    demand(mesh?.isMesh && shows(mesh, this), 'bind', 'mesh', 'a Mesh that has this material', mesh);
    this.#charts.bind(mesh);
    return this;
  }

  /** How far the waves lift the surface above the mesh, at this place in the world. */
  heightAt(x: number, z: number): number {
    this.#locate();
    this.surfaceAt(x, z, point);
    return point.height - this.#drift.y;
  }

  /** The direction in which the waves face, at this place in the world. */
  normalAt(x: number, z: number, target?: Vector3): Vector3 {
    this.#locate();
    return this.normalOf(x, z, target);
  }

  /** For each x, y and z in `positions`, writes the surface's y, and the x, y and z of the water's velocity there. */
  sample(positions: ArrayLike<number>, heights: NumberList, velocities?: NumberList): void {
    const isPlaced = this.#locate();
    this.sampleAll('sample', positions, heights, velocities);
    if (isPlaced || this.#hasWarned) return;
    this.#hasWarned = true;
    console.warn(
      'ripplelab: SeaMaterial: sample() takes the mesh to be at y = 0 until it is drawn. Call bind(mesh) first',
    );
  }

  /** Lets a drop fall at a raycast hit or a place in the world. */
  drop(at: DropPlace, options?: Partial<SplashOptions>): void {
    const drop = resolveDrop('Sea', at, options, 0.5);
    // The rings' waves are about two thirds of the radius long, and travel at a group's speed.
    const speed = 0.8 * Math.sqrt((GRAVITY * drop.radius) / 9);
    this.#rings.add({ ...drop, speed, life: (9 * drop.radius) / speed, born: this.now() });
  }

  override dispose(): void {
    showWaveTexture(this, null);
    for (const part of [this.wakes, this.#enlarger, this.#waves, this.#groundMap, this.#charts]) {
      part?.dispose();
    }
    super.dispose();
  }

  /** @internal */
  override get blitMaterials(): readonly UnityMaterial[] {
    return this.#waves.passes;
  }

  /** @internal */
  get causticsPass(): UnityMaterial {
    return this.#waves.caustics.pass;
  }

  /** @internal Moves the floats and their wakes. */
  advance(): void {
    const elapsed = this.floats.update(this.now(), this.isAnimated);
    this.wakes.follow(this.floats.all, this, this.options.flowMap !== null, elapsed);
  }

  /** @internal A hit's uv is its place in the `rippleArea`, whatever the mesh's uvs are. */
  rippleUv(point: Vector3, { matrixWorld }: Object3D): Vector2 {
    return uvOnSquare(point, place.setFromMatrixPosition(matrixWorld), this.options.rippleArea);
  }

  /** @internal */
  receiveDrops(object?: Object3D): DropReceiver {
    const mesh = (): Object3D | undefined => object ?? this.endless?.mesh ?? this.view.mesh;
    return new SurfaceRings(this.wakes.rings, mesh, () => this.options.rippleArea);
  }

  /** @internal */
  override get isEndless(): boolean {
    return this.view.mesh === this.endless?.mesh;
  }

  /** @internal */
  get swing(): number {
    return this.options.waveHeight;
  }

  /** @internal */
  surfaceAt(x: number, z: number, out: SurfacePoint): void {
    const drift = this.#prepare(x, z, 0);
    this.#waves.swell.above(x - drift.x, drift.z - z, this.#periods, out);
    this.#toWorld(out);
    this.currentAt(x, z, current);
    out.velocityX += current.x;
    out.velocityZ += current.y;
  }

  /** @internal The water that was under the body a step ago is near enough to start from, so nothing is searched for. */
  surfaceUnder(x: number, z: number, ago: number, body: Footprint, out: SurfacePoint): void {
    const drift = this.#prepare(x, z, ago);
    mirrored.length = body.length;
    mirrored.width = body.width;
    mirrored.axisX = body.axisX;
    mirrored.axisZ = -body.axisZ;
    this.#waves.swell.follow(x - drift.x - out.shiftX, drift.z - z - out.shiftZ, this.#periods, out, mirrored);
    this.#toWorld(out);
  }

  /** @internal */
  currentAt(x: number, z: number, target: Vector2): Vector2 {
    const { flow, flowSpeed, flowMap } = this.options;
    target.fromArray(flow);
    const chart = flowMap ? this.#chartAt(x, z) : undefined;
    const varying = chart?.distanceTo(x, z) === 0 ? this.#charts.currentOf(chart, this.options.flowMap) : undefined;
    return varying
      ? target.set(flow[0] + varying.x.at(x, z) * flowSpeed, flow[1] + varying.z.at(x, z) * flowSpeed)
      : target;
  }

  /** @internal */
  levelOf(mesh: Mesh): number {
    return mesh === this.endless?.mesh ? mesh.matrixWorld.elements[13] : this.#charts.of(mesh).update().level;
  }

  /** @internal */
  override mayReach(view: WaterView, y: number): boolean {
    const box = this.isEndless ? undefined : this.#charts.of(view.mesh).box;
    return super.mayReach(view, box ? y - (box.max.y - box.min.y) / 2 : y);
  }

  /** @internal */
  holds({ mesh, objects }: WaterView, place: Vector3): boolean {
    return mesh === this.endless?.mesh || this.#charts.of(mesh).holds(place, objects, this.floats.has);
  }

  /** @internal */
  describeWaves(view: WaterView): void {
    const { origin } = view;
    view.needsExtras ||= this.options.flowMap !== null || this.options.normalMap !== null;
    this.#survey(view.objects, origin);
    if (view.mesh !== this.endless?.mesh) this.advance();
    const drift = this.#prepare(origin.x, origin.z, 0);
    this.#waves.describe(view, origin.x - drift.x, drift.z - origin.z, this.#periods);
    this.#groundMap.describe(view, this.#ground);
    this.#rings.advance(this.now());
    this.wakes.draw(view, this.options, this.now());
  }

  /** @internal */
  describeMesh({ mesh, values, origin }: WaterView): void {
    const endless = mesh === this.endless?.mesh ? this.endless : undefined;
    const chart = endless
      ? this.options.flowMap && this.#charts.square(mesh, this.options.flowArea)
      : this.#charts.of(mesh);
    values._Grid = endless?.grid ?? null;
    values._Cell = endless?.cell ?? this.#cell.set(chart?.cell ?? 0, 1, 0);
    const varying = chart && this.#charts.currentOf(chart, this.options.flowMap);
    const reach = varying ? Math.SQRT2 * this.options.flowSpeed * FLOW_CYCLE : 0;
    values._Flow = this.#flow.set(reach, (this.now() / FLOW_CYCLE) % 1);
    values._FlowTex = varying?.texture ?? null;
    values._FlowArea = varying ? areaOf(varying.x, origin, this.#flowArea) : null;
  }

  /** @internal */
  override finishMesh(view: WaterView): void {
    this.#enlarger.apply(view, this);
  }

  /** @internal */
  drawCaustics(view: WaterView): void {
    this.#waves.drawCaustics(view);
  }

  /** Follows the meshes to where they are now. Returns false if none is known. */
  #locate(): boolean {
    if (this.endless) return true;
    const mesh = this.#charts.locate();
    if (mesh?.parent && !this.#isSurveyed) this.#surveyUnseen(mesh, this.#charts.of(mesh).box.getCenter(place));
    return mesh !== undefined;
  }

  /** Sets the waves up for a question about a place, some seconds ago. */
  #prepare(x: number, z: number, ago: number): Vector3 {
    const { options, time, endless } = this;
    const { speed, flow } = options;
    const clocks = this.#clocks;
    const waves = this.#waves.set(options, this.get('_Foam') as number);
    const level = endless ? endless.mesh.matrixWorld.elements[13] : (this.#chartAt(x, z)?.heightAt(x, z) ?? 0);
    if (!this.#isSurveyed && endless?.mesh.parent) this.#surveyUnseen(endless.mesh, place.set(x, level, z));
    waves.swell.calm = this.#ground.heights && this.#calm;
    this.#periods = clocks[0].read(time, speed / waves.period) - ago / waves.period;
    const driftX = clocks[1].read(time, speed * flow[0]) - ago * flow[0];
    return this.#drift.set(driftX, level, clocks[2].read(time, speed * flow[1]) - ago * flow[1]);
  }

  readonly #calm = (x: number, z: number, shares: Float64Array): void => {
    const drift = this.#drift;
    const depth = this.#ground.depthAt(x + drift.x, drift.y, drift.z - z) / this.options.waveLength;
    shares[0] = calmInShallows(0, depth);
    shares[1] = calmInShallows(1, depth);
  };

  #toWorld(out: SurfacePoint): void {
    out.height += this.#drift.y;
    out.slopeZ *= -1;
    out.velocityZ *= -1;
  }

  #survey(objects: Mesh[], centre: Vector3): void {
    const { waveLength } = this.options;
    this.#isSurveyed = true;
    this.#ground.survey(
      objects,
      this.floats.has,
      centre,
      GROUND_REACH * waveLength,
      GROUND_SPAN * waveLength,
      SMALLEST_GROUND * waveLength,
    );
  }

  /** A question that comes before the first frame must get the answer that the frame will show. */
  #surveyUnseen(mesh: Mesh, centre: Vector3): void {
    let root: Object3D = mesh;
    while (root.parent) root = root.parent;
    const objects: Mesh[] = [];
    root.updateWorldMatrix(false, true);
    root.traverseVisible((object) => {
      if ('isMesh' in object && !isWater(object)) objects.push(object as Mesh);
    });
    this.#survey(objects, centre);
  }

  /** The chart that says where the water at a place lies and flows. */
  #chartAt(x: number, z: number): Chart | undefined {
    return this.endless
      ? this.#charts.square(this.endless.mesh, this.options.flowArea)
      : this.#charts.nearest(x, z, this);
  }
}
