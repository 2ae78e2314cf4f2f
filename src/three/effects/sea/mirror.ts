import {
  type Camera,
  Color,
  HalfFloatType,
  type Material,
  Matrix4,
  PerspectiveCamera,
  Plane,
  type Scene,
  type Texture,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { attachHost } from '../../draw/host.ts';

/** The longer side of the picture. Waves blur it, so it can be small. */
const SIZE = 512;

/** Turning the picture over from left to right as well keeps triangles facing the way they did. */
const FLIP_X = /* @__PURE__ */ new Matrix4(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
const plane = /* @__PURE__ */ new Plane();
const clip = /* @__PURE__ */ new Vector4();
const corner = /* @__PURE__ */ new Vector4();
const clearColor = /* @__PURE__ */ new Color();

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
    const { copier } = attachHost(renderer);
    const { z: width, w: height } = renderer.getCurrentViewport(corner);
    const scale = Math.min(1, SIZE / Math.max(width, height));
    this.target.setSize(Math.ceil(width * scale), Math.ceil(height * scale));
    this.aim(eye, level);

    const { shadowMap } = renderer;
    const { autoUpdate } = shadowMap;
    const { background, matrixWorldAutoUpdate } = scene;
    const clearAlpha = renderer.getClearAlpha();
    renderer.getClearColor(clearColor);
    renderer.setClearColor(0, 0);
    copier.enter(this.target);
    renderer.state.buffers.depth.setMask(true);
    renderer.state.buffers.color.setMask(true);
    renderer.clear();
    copier.leave();
    renderer.setClearColor(clearColor, clearAlpha);

    scene.background = null;
    water.visible = shadowMap.autoUpdate = scene.matrixWorldAutoUpdate = false;
    try {
      copier.render(scene, this.camera, this.target);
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
    const { matrixWorld, matrixWorldInverse, projectionMatrix, projectionMatrixInverse } = camera;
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
    projectionMatrixInverse.copy(projectionMatrix).invert();

    // Lengyel's oblique projection: the water becomes the near plane, so that nothing beneath it is reflected.
    const { normal, constant } = plane.setComponents(0, 1, 0, -level).applyMatrix4(matrixWorldInverse);
    clip.set(normal.x, normal.y, normal.z, constant);
    corner.set(Math.sign(clip.x), Math.sign(clip.y), 1, 1).applyMatrix4(projectionMatrixInverse);
    clip.multiplyScalar(2 / clip.dot(corner));
    const { elements } = projectionMatrix;
    for (let column = 0; column < 4; column++) {
      elements[4 * column + 2] = clip.getComponent(column) - elements[4 * column + 3];
    }
    projectionMatrixInverse.copy(projectionMatrix).invert();
  }
}
