import {
  type Camera,
  type Intersection,
  type Raycaster,
  type Scene,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { BUDGETS } from '../../../effects/water/options.ts';
import type { DropPlace, SplashOptions } from '../water/drops.ts';
import { WaterMesh } from '../water/mesh.ts';
import { Grid, MIDDLE } from './grid.ts';
import { SeaMaterial } from './material.ts';
import type { SeaOptions } from './options.ts';

/** A ray looks for the surface at least this often in the peak's wavelength, and then halves the step this many times. */
const RAY_STEPS = 128;
const MOST_RAY_STEPS = 4096;
const HALVINGS = 20;
/** No wave is steeper than this for long, so a ray that is far from the surface can take longer steps. */
const STEEPEST = 1.2;

const place = /* @__PURE__ */ new Vector3();
const forward = /* @__PURE__ */ new Vector3();

/** An endless, level sea at the height of its position. Its rotation and scale are ignored. */
export class Sea extends WaterMesh<Required<SeaOptions>, SeaMaterial> {
  readonly #grid = new Vector4();
  readonly #cell = new Vector3();

  constructor(options: Partial<SeaOptions> = {}) {
    super(new Grid(), new SeaMaterial(options));
    this.frustumCulled = false;
    this.#fit();
  }

  /** Lets a drop fall at a raycast hit or a place in the world. */
  drop(at: DropPlace, options?: Partial<SplashOptions>): void {
    this.material.drop(at, options);
  }

  /** Hits the waves as they are drawn, from above or from beneath. The hit's uv is its place in the `rippleArea`. */
  override raycast({ ray, near, far }: Raycaster, hits: Intersection[]): void {
    const { waveHeight, waveLength } = this.options;
    const level = this.getWorldPosition(place).y;
    const gapAt = (distance: number): number =>
      ray.at(distance, place).y - level - this.material.heightAt(place.x, place.z);

    // Only the stretch of the ray between the highest crest and the lowest trough is searched.
    const margin = 1.3 * waveHeight + waveLength * 1e-6;
    const [top, bottom] = [margin, -margin].map((height) => (level + height - ray.origin.y) / ray.direction.y);
    let before = Math.max(near, Math.min(top, bottom));
    const end = Math.min(far, Math.max(top, bottom), before + waveLength * MOST_RAY_STEPS);
    if (!(before < end)) return;
    const side = Math.sign(gapAt(before));
    const shortest = Math.max(waveLength / RAY_STEPS, (end - before) / MOST_RAY_STEPS);
    let after = before;
    for (let gap = side * gapAt(after); gap > 0; gap = side * gapAt(after)) {
      if (after === end) return;
      before = after;
      after = Math.min(after + Math.max(shortest, gap / (STEEPEST + Math.abs(ray.direction.y))), end);
    }
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (before + after) / 2;
      if (side * gapAt(middle) > 0) before = middle;
      else after = middle;
    }
    const point = ray.at(after, new Vector3());
    const uv = this.material.rippleUv(point, this);
    hits.push({ distance: after, point, uv, normal: this.normalAt(point.x, point.z), object: this });
  }

  /** Lays the grid's fine middle under the camera, or for an orthographic one, in the middle of its view. */
  override onBeforeRender(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    super.onBeforeRender(renderer, scene, camera);
    const { waveHeight, waveLength, choppiness } = this.options;
    const grid = this.geometry as Grid;
    const { x, y, z } = place.setFromMatrixPosition(camera.matrixWorld);
    const height = y - this.matrixWorld.elements[13];
    const isFlat = 'isOrthographicCamera' in camera;
    forward.setFromMatrixColumn(camera.matrixWorld, 2).negate();
    // The view's origin is the camera's place in 32 bits.
    place.set(x - Math.fround(x), 0, z - Math.fround(z));
    if (isFlat && forward.y < 0) place.addScaledVector(forward, -height / forward.y);

    // From high up, fine cells in the middle would be wasted, and would show as a spot of sharper waves.
    const halfView = (isFlat ? 1 : Math.abs(height)) / camera.projectionMatrix.elements[5];
    const scale = Math.max(waveLength, (0.9 * halfView) / MIDDLE);
    const sway = (0.9 * waveHeight * Math.min(choppiness, waveLength / waveHeight / 13)) / scale || 0;
    // Another material does not turn the grid, so it needs all of it.
    grid.face(camera, scene.overrideMaterial ? Number.POSITIVE_INFINITY : sway);
    this.#grid.set(place.x, -place.z, scale, grid.cellShare);
    this.#cell.set(MIDDLE * grid.cellShare * scale, Math.cos(grid.turn), -Math.sin(grid.turn));
  }

  override copy(source: this, recursive?: boolean): this {
    const { geometry, material } = this;
    super.copy(source, recursive);
    this.geometry = geometry;
    this.material = material.copy(source.material);
    return this;
  }

  /** @internal */
  locate(): void {
    this.updateWorldMatrix(true, false);
  }

  /** @internal */
  advance(): void {
    this.#fit();
    this.material.advance();
  }

  #fit(): void {
    (this.geometry as Grid).divide(BUDGETS[this.options.quality].sectors);
    this.material.endless ??= { mesh: this, grid: this.#grid, cell: this.#cell };
  }
}
