import {
  type Camera,
  HalfFloatType,
  type Material,
  Matrix4,
  PerspectiveCamera,
  type Scene,
  type Texture,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { attachHost } from '../../draw/host.ts';
import { wipe } from '../wipe.ts';
import { clipAtLevel } from './oblique.ts';

/** The longer side of the picture. Waves blur it, so it can be small. */
const SIZE = 512;

/** Turning the picture over from left to right as well keeps triangles facing the way they did. */
const FLIP_X = /* @__PURE__ */ new Matrix4(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
const viewport = /* @__PURE__ */ new Vector4();

/** The scene's objects, seen from beneath the water's level. Where there is none, alpha is zero. */
export class Mirror {
  private readonly target = new WebGLRenderTarget(1, 1, { type: HalfFloatType });
  private readonly camera = new PerspectiveCamera();

  constructor() {
    this.camera.matrixWorldAutoUpdate = false;
  }

  get texture(): Texture {
    return this.target.texture;
  }

  draw(renderer: WebGLRenderer, scene: Scene, eye: Camera, water: Material, level: number): void {
    const host = attachHost(renderer);
    const { z: width, w: height } = renderer.getCurrentViewport(viewport);
    const scale = Math.min(1, SIZE / Math.max(width, height));
    this.target.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
    this.aim(eye, level);

    const { shadowMap } = renderer;
    const { autoUpdate } = shadowMap;
    const { background, matrixWorldAutoUpdate } = scene;
    wipe(host, this.target);
    scene.background = null;
    water.visible = shadowMap.autoUpdate = scene.matrixWorldAutoUpdate = false;
    try {
      host.copier.render(scene, this.camera, this.target);
    } finally {
      water.visible = true;
      shadowMap.autoUpdate = autoUpdate;
      scene.background = background;
      scene.matrixWorldAutoUpdate = matrixWorldAutoUpdate;
    }
  }

  dispose(): void {
    this.target.dispose();
  }

  private aim(eye: Camera, level: number): void {
    const { camera } = this;
    const { matrixWorld, matrixWorldInverse, projectionMatrix } = camera;
    camera.near = (eye as PerspectiveCamera).near;
    camera.far = (eye as PerspectiveCamera).far;
    camera.layers.mask = eye.layers.mask;
    matrixWorld
      .makeScale(1, -1, 1)
      .setPosition(0, 2 * level, 0)
      .multiply(eye.matrixWorld)
      .multiply(FLIP_X);
    matrixWorldInverse.copy(matrixWorld).invert();
    projectionMatrix.multiplyMatrices(FLIP_X, eye.projectionMatrix).multiply(FLIP_X);
    clipAtLevel(camera, level, 1);
  }
}
