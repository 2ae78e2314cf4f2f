import {
  type BufferGeometry,
  type Camera,
  Mesh,
  type Object3D,
  type Scene,
  type Vector3,
  type WebGLRenderer,
} from 'three';
import type { WaterOptions } from '../../../effects/water/options.ts';
import { SurfacePoint } from '../../../effects/water/swell.ts';
import { exposeOptions } from '../option-properties.ts';
import type { InThree } from '../options.ts';
import type { FloatHandle, FloatOptions } from './float.ts';
import type { NumberList, WaterMaterial } from './material.ts';

const point = /* @__PURE__ */ new SurfacePoint();

/** A body of water that is its own mesh. */
export abstract class WaterMesh<
  Options extends InThree<WaterOptions>,
  Material extends WaterMaterial<Options>,
> extends Mesh<BufferGeometry, Material> {
  constructor(geometry: BufferGeometry, material: Material) {
    super(geometry, material);
    this.receiveShadow = true;
    // Drawn first, it spares the GPU from shading the bed and the sky that it hides.
    this.renderOrder = -1;
    exposeOptions(this);
  }

  /** The current options. Change them with `set`. */
  get options(): Readonly<Options> {
    return this.material.options;
  }

  /** Fixes the water's time, in seconds. */
  get time(): number | undefined {
    return this.material.time;
  }

  set time(seconds: number | undefined) {
    this.material.time = seconds;
  }

  /** Changes some options. If one is wrong, none changes. */
  set(options: Partial<Options>): this {
    this.material.set(options);
    return this;
  }

  /** The y of the surface at this place in the world. */
  heightAt(x: number, z: number): number {
    this.locate();
    this.material.surfaceAt(x, z, point);
    return point.height;
  }

  /** The direction in which the surface faces, at this place in the world. */
  normalAt(x: number, z: number, target?: Vector3): Vector3 {
    this.locate();
    return this.material.normalOf(x, z, target);
  }

  /** For each x, y and z in `positions`, writes the surface's y, and the x, y and z of the water's velocity there. */
  sample(positions: ArrayLike<number>, heights: NumberList, velocities?: NumberList): void {
    this.locate();
    this.material.sampleAll('sample', positions, heights, velocities);
  }

  /** Makes an object bob, pitch and roll on the water. Its x, z and heading stay yours to steer. */
  float(object: Object3D, options?: Partial<FloatOptions>): FloatHandle {
    return this.material.float(object, options);
  }

  /** Keeps the water out of an open hull. Returns the function that lets it in again. */
  keepDry(object: Object3D): () => void {
    return this.material.keepDry(object);
  }

  /** three.js calls this as a frame begins, so floats have moved before anything is culled or casts its shadow. */
  override updateMatrixWorld(force?: boolean): void {
    super.updateMatrixWorld(force);
    // A stencil mask has to be drawn before the water that it masks.
    if (this.renderOrder === -1 && this.material.stencilWrite) this.renderOrder = 0.5;
    this.advance();
  }

  /** A scene that does not update its matrices gives no earlier sign of a frame. */
  override onBeforeRender(_renderer: WebGLRenderer, scene: Scene, _camera: Camera): void {
    if (!scene.matrixWorldAutoUpdate) this.advance();
  }

  /** Frees the geometry and the material. */
  override dispose(): void {
    // In older versions of three.js, an object has none.
    super.dispose?.();
    this.geometry.dispose();
    this.material.dispose();
  }

  /** @internal Tells the material where the mesh is now. */
  abstract locate(): void;
  /** @internal Moves the floats. */
  abstract advance(): void;
}
