import {
  BufferGeometry,
  type Camera,
  HalfFloatType,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  Scene,
  type Texture,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import volumeShader from '../../../effects/water/volume.shader?compiled&linear';
import { isTransmissionTarget, withoutChildren } from '../../adapter/second-draw.ts';
import { hostOf } from '../../host/host.ts';
import { TargetPool } from '../../offscreen/target-pool.ts';
import { WaterPass } from './pass.ts';
import type { WaterView } from './view.ts';

/**
 * Transmissive objects in a picture that is not the eye's, such as a mirror's. three.js's picture for them to refract is
 * the eye's, or is missing, so they get a render of their own, in which it holds what lies behind them here.
 */
export class Glass {
  readonly #backdropPass = new WaterPass(volumeShader, 5);
  readonly #backdrops = new TargetPool();
  readonly #stage = new Scene();
  /** It draws nothing, but its hook runs while three.js makes that picture. */
  readonly #cue = new Mesh(new BufferGeometry(), new MeshBasicMaterial());
  /** three.js makes these pictures for each scene and depth of render, and never frees them. */
  readonly #transmissions = new Set<WebGLRenderTarget>();
  #backdrop!: Texture;

  constructor() {
    this.#stage.matrixWorldAutoUpdate = this.#cue.frustumCulled = false;
    this.#cue.layers.enableAll();
    this.#cue.onBeforeRender = (renderer) => this.#fillTransmission(renderer);
  }

  /** Takes the picture that the view's values describe, with the sky behind it, or with a `side` of −1 the deep. */
  drawBackdrop(view: WaterView, { width, height }: WebGLRenderTarget, side: number): void {
    const target = this.#backdrops.get(width, height, HalfFloatType);
    this.#backdropPass.set('_Side', side).cover(view, target);
    this.#backdrop = target.texture;
  }

  draw(
    { host, renderer, scene, lights }: WaterView,
    camera: Camera,
    glass: Set<Mesh>,
    target: WebGLRenderTarget,
  ): void {
    const { fog, environment, environmentIntensity, environmentRotation } = scene;
    const children: Object3D[] = [this.#cue, ...lights, ...glass];
    const stage = Object.assign(this.#stage, { children, fog, environment, environmentIntensity, environmentRotation });
    const { autoUpdate, needsUpdate } = renderer.shadowMap;
    Object.assign(renderer.shadowMap, { autoUpdate: false, needsUpdate: false });
    try {
      withoutChildren(children, () => host.offscreen.render(stage, camera, target));
    } finally {
      Object.assign(renderer.shadowMap, { autoUpdate, needsUpdate });
      children.length = 0;
    }
  }

  dispose(): void {
    const { geometry, material } = this.#cue;
    for (const part of [this.#backdropPass, this.#backdrops, ...this.#transmissions, geometry, material])
      part.dispose();
  }

  #fillTransmission(renderer: WebGLRenderer): void {
    const target = renderer.getRenderTarget();
    if (!target || !isTransmissionTarget(target)) return;
    this.#transmissions.add(target);
    hostOf(renderer).copier.fill(this.#backdrop, 'none');
  }
}
