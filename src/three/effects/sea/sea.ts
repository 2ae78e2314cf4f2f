import {
  type BufferGeometry,
  type Camera,
  type Intersection,
  Mesh,
  type Raycaster,
  type Scene,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from 'three';
import { exposeOptions } from '../option-properties.ts';
import { CELL_SHARE, createGrid, showSectors } from './grid.ts';
import { SeaMaterial, type SeaOptions } from './material.ts';

/** A ray looks for the surface this often in the longest wave's length, and then halves the step this many times. */
const RAY_STEPS = 64;
const MOST_RAY_STEPS = 4096;
const HALVINGS = 24;

const place = /* @__PURE__ */ new Vector3();
const forward = /* @__PURE__ */ new Vector3();
const origin = /* @__PURE__ */ new Vector3();

/** An endless, level sea at the height of its position. Its rotation and scale are ignored. */
export class Sea extends Mesh<BufferGeometry, SeaMaterial> {
  private readonly grid = new Vector4();

  constructor(options?: Partial<SeaOptions>) {
    super(createGrid(), new SeaMaterial(options));
    this.frustumCulled = false;
    this.receiveShadow = true;
    // Drawn first, it spares the GPU from shading the bed and the sky that it hides.
    this.renderOrder = -1;
    exposeOptions(this);
  }

  get options(): Readonly<SeaOptions> {
    return this.material.options;
  }

  /** Fixes the sea's time, in seconds. */
  get time(): number | undefined {
    return this.material.time;
  }

  set time(seconds: number | undefined) {
    this.material.time = seconds;
  }

  /** Changes some options. If one is wrong, none changes. */
  set(options: Partial<SeaOptions>): this {
    this.material.set(options);
    return this;
  }

  /** The y of the surface at this place in the world. */
  heightAt(x: number, z: number): number {
    return this.getWorldPosition(origin).y + this.material.heightAt(x, z);
  }

  /** The direction in which the surface faces, at this place in the world. */
  normalAt(x: number, z: number, target?: Vector3): Vector3 {
    return this.material.normalAt(x, z, target);
  }

  /** Hits the waves as they are drawn. The hit's uv is its place in the `rippleArea`. */
  override raycast({ ray, near, far }: Raycaster, hits: Intersection[]): void {
    const { waveHeight, waveLength } = this.options;
    const level = this.getWorldPosition(origin).y;
    const isAbove = (distance: number): boolean =>
      ray.at(distance, place).y > level + this.material.heightAt(place.x, place.z);

    // Only the stretch of the ray between the highest crest and the lowest trough is searched.
    const margin = waveHeight + waveLength * 1e-6;
    const [top, bottom] = [margin, -margin].map((height) => (level + height - ray.origin.y) / ray.direction.y);
    let above = Math.max(near, Math.min(top, bottom));
    const end = Math.min(far, Math.max(top, bottom), above + waveLength * MOST_RAY_STEPS);
    if (!(above < end && isAbove(above))) return;
    const stride = Math.max(waveLength / RAY_STEPS, (end - above) / MOST_RAY_STEPS);
    let below = Math.min(above + stride, end);
    for (; isAbove(below); below = Math.min(above + stride, end)) {
      if (below === end) return;
      above = below;
    }
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (above + below) / 2;
      if (isAbove(middle)) above = middle;
      else below = middle;
    }
    const point = ray.at(below, new Vector3());
    const uv = this.material.rippleUv(point, this);
    hits.push({ distance: below, point, uv, normal: this.normalAt(point.x, point.z), object: this });
  }

  /** Lays the grid's fine middle under the camera, or for an orthographic one, in the middle of its view. */
  override onBeforeRender(_renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    const { waveHeight, waveLength, choppiness } = this.options;
    const height = place.setFromMatrixPosition(camera.matrixWorld).y - this.matrixWorld.elements[13];
    const isFlat = 'isOrthographicCamera' in camera;
    forward.setFromMatrixColumn(camera.matrixWorld, 2).negate();
    if (isFlat && forward.y < 0) place.addScaledVector(forward, -height / forward.y);
    this.material.set('_Grid', this.grid.set(place.x, -place.z, waveLength, CELL_SHARE));
    showSectors(
      this.geometry,
      camera,
      isFlat || scene.overrideMaterial ? 0 : height - waveHeight,
      waveHeight * choppiness,
    );
  }

  override copy(source: this, recursive?: boolean): this {
    const { geometry, material } = this;
    super.copy(source, recursive);
    this.geometry = geometry;
    this.material = material.copy(source.material);
    return this;
  }

  /** Frees the geometry and the material. */
  override dispose(): void {
    // In older versions of three.js, an object has none.
    super.dispose?.();
    this.geometry.dispose();
    this.material.dispose();
  }
}
