import {
  type BufferGeometry,
  type Camera,
  type Intersection,
  PlaneGeometry,
  type Raycaster,
  type Scene,
  type WebGLRenderer,
} from 'three';
import { demand } from '../../../runtime/options.ts';
import { type DropPlace, resolveDrop, type SplashOptions } from '../water/drops.ts';
import { WaterMesh } from '../water/mesh.ts';
import { PoolMaterial } from './material.ts';
import type { PoolOptions } from './options.ts';

/**
 * Bounded water, in the outline of a geometry that faces up. Ripples lift its surface and reflect from that outline.
 * When it is first drawn, `geometry` becomes a finer copy.
 */
export class Pool extends WaterMesh<PoolOptions, PoolMaterial> {
  #outline: BufferGeometry;
  #hasWarned = false;

  constructor(
    geometry: BufferGeometry = new PlaneGeometry(8, 8).rotateX(-Math.PI / 2),
    options?: Partial<PoolOptions>,
  ) {
    demand(geometry?.isBufferGeometry, 'Pool', 'geometry', 'a BufferGeometry', geometry);
    super(geometry, new PoolMaterial(options));
    this.#outline = geometry;
  }

  /** False once the water is calm. It then simulates nothing. */
  get isMoving(): boolean {
    return this.material.isMoving;
  }

  /** Lets a drop fall at a raycast hit or a place in the world. */
  drop(at: DropPlace, options?: Partial<SplashOptions>): void {
    this.locate();
    this.material.drop(resolveDrop('Pool', at, options, Math.max(this.material.shape.size / 20, 0.001)));
  }

  /** Hits the surface at rest. */
  override raycast(raycaster: Raycaster, hits: Intersection[]): void {
    const { geometry } = this;
    if (geometry === this.material.shape?.geometry) this.geometry = this.#outline;
    super.raycast(raycaster, hits);
    this.geometry = geometry;
  }

  override copy(source: this, recursive?: boolean): this {
    const { material } = this;
    super.copy(source, recursive);
    this.geometry = this.#outline = source.#outline;
    this.material = material.copy(source.material);
    return this;
  }

  /** Frees the material and the finer geometry. Your own geometry is left alone. */
  override dispose(): void {
    this.material.shape?.geometry.dispose();
    this.material.dispose();
  }

  /** @internal */
  locate(): void {
    this.updateWorldMatrix(true, false);
    this.#fit();
  }

  /** @internal */
  advance(): void {
    this.#fit();
    this.material.advance();
  }

  override onBeforeRender(renderer: WebGLRenderer, scene: Scene, camera: Camera): void {
    super.onBeforeRender(renderer, scene, camera);
    if (this.material.shape.area > 0 || this.#hasWarned) return;
    this.#hasWarned = true;
    console.warn(
      'ripplelab: Pool: its geometry has no face that looks up. Lay a plane flat with rotateX(-Math.PI / 2)',
    );
  }

  #fit(): void {
    const { material } = this;
    if (this.geometry !== material.shape?.geometry) this.#outline = this.geometry;
    const isNew = material.fit(this.#outline, this);
    this.geometry = material.shape.geometry;
    if (!isNew) return;
    // A camera in the water may look away from the surface, and the pool must still be drawn.
    this.geometry.computeBoundingSphere();
    if (this.geometry.boundingSphere) this.geometry.boundingSphere.radius *= 2;
  }
}
