import {
  Box2,
  type Box3,
  type BufferGeometry,
  type Camera,
  type Light,
  Matrix4,
  type Mesh,
  NoToneMapping,
  type Object3D,
  type Scene,
  SRGBColorSpace,
  type Texture,
  Vector2,
  Vector3,
  Vector4,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import type { Budget } from '../../../effects/water/options.ts';
import { settleProjection } from '../../adapter/depth-buffer.ts';
import { isDisplay } from '../../adapter/targets.ts';
import { type Host, hostOf } from '../../host/host.ts';
import { forEachVisible } from '../../scene/traverse.ts';
import type { UniformValue } from '../../values/uniform-value.ts';

/** Uniforms by name, which all the passes of one water share. */
export type Values = Record<string, UniformValue | null>;

/** Ripples bend the view this far beyond the water's box. */
const CROP_MARGIN = 0.12;

const point = /* @__PURE__ */ new Vector4();
const onScreen = /* @__PURE__ */ new Vector2();

export function isWater(object: Object3D): boolean {
  return 'isWaterMaterial' in ((object as Mesh).material ?? object);
}

/** One camera's view of one level of water in one frame. Meshes that share it share its bed and its mirror. */
export class WaterView {
  renderer!: WebGLRenderer;
  host!: Host;
  scene!: Scene;
  camera!: Camera;
  mesh!: Mesh;
  budget!: Budget;
  target: WebGLRenderTarget | null = null;
  /**
   * Whether pictures of the scene are drawn as the canvas is, which lets things keep their programs. Tone mapping cannot
   * be undone, so with it they hold linear light.
   */
  isEncoded = false;
  readonly viewport = new Vector4();
  /** A point of the level near the camera, whose coordinates 32 bits hold exactly. Shaders measure places from it. */
  readonly origin = new Vector3();
  /** The part of the picture, from −1 to 1, in which the water may be. */
  readonly crop = new Box2();
  readonly eye = new Vector3();
  readonly clipToWorld = new Matrix4();
  /** What the camera could draw, but for water, and the lights. */
  readonly objects: Mesh[] = [];
  readonly lights: Light[] = [];
  /** Whether the surface has lamps to glitter, hulls to keep dry, or maps of the user's. */
  needsExtras = false;
  readonly values: Values;
  /** Caustics are drawn only in frames that show some. */
  readonly drawCaustics: () => void;

  readonly #shaderOrigin = new Vector3();
  readonly #pictures = new Vector2();
  readonly #shaderEye = new Vector3();
  /** three.js makes a new `info` for each context. */
  #info: WebGLRenderer['info'] | undefined;
  #uploaded = new WeakSet<BufferGeometry>();
  #frame = -1;

  constructor(drawCaustics: () => void) {
    this.drawCaustics = drawCaustics;
    this.values = { _Origin: this.#shaderOrigin, _Eye: this.#shaderEye };
  }

  get level(): number {
    return this.origin.y;
  }

  isCurrent(renderer: WebGLRenderer, camera: Camera, level: number): boolean {
    const isSameFrame = this.#info === renderer.info && this.#frame === renderer.info.render.frame;
    const isSameView = this.target === renderer.getRenderTarget() && this.camera === camera;
    return isSameFrame && isSameView && this.level === Math.fround(level);
  }

  begin(renderer: WebGLRenderer, scene: Scene, camera: Camera, mesh: Mesh, level: number): void {
    if (this.#info !== renderer.info) this.#uploaded = new WeakSet();
    this.#info = renderer.info;
    this.renderer = renderer;
    this.host = hostOf(renderer);
    this.scene = scene;
    this.camera = camera;
    this.mesh = mesh;
    this.target = renderer.getRenderTarget();
    settleProjection(renderer, camera);
    const colorSpace = this.target?.texture.colorSpace ?? renderer.outputColorSpace;
    this.isEncoded = isDisplay(this.target) && renderer.toneMapping === NoToneMapping && colorSpace === SRGBColorSpace;
    this.values._Encoded = Number(this.isEncoded);
    renderer.getCurrentViewport(this.viewport);

    const { origin, eye } = this;
    eye.setFromMatrixPosition(camera.matrixWorld);
    origin.set(Math.fround(eye.x), Math.fround(level), Math.fround(eye.z));
    this.#shaderOrigin.copy(origin).setZ(-origin.z);
    this.#shaderEye.subVectors(eye, origin).setZ(origin.z - eye.z);
    this.clipToWorld.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse).invert();
    this.uncrop();
    this.objects.length = this.lights.length = 0;
    forEachVisible(scene, camera, this.#collect);
  }

  /** Each of the water's own passes counts as a frame to three.js, so the count is taken after them. */
  end(): void {
    this.#frame = this.renderer.info.render.frame;
  }

  /** A corner of the view in the world. Bit 0 of the index is right, bit 1 top, and bit 2 far. */
  corner(index: number, target: Vector3): Vector3 {
    const depth = this.camera.reversedDepth ? Number(index < 4) : index < 4 ? -1 : 1;
    return target.set(index & 1 ? 1 : -1, index & 2 ? 1 : -1, depth).applyMatrix4(this.clipToWorld);
  }

  uncrop(): void {
    this.crop.min.setScalar(-1);
    this.crop.max.setScalar(1);
  }

  /** Small water needs only the part of its pictures that lies behind its box. */
  cropTo({ min, max }: Box3): void {
    const { crop, camera } = this;
    crop.makeEmpty();
    for (let i = 0; i < 8; i++) {
      point.set(i & 1 ? max.x : min.x, i & 2 ? max.y : min.y, i & 4 ? max.z : min.z, 1);
      const { x, y, w } = point.applyMatrix4(camera.matrixWorldInverse).applyMatrix4(camera.projectionMatrix);
      if (w <= 0) {
        this.uncrop();
        return;
      }
      crop.expandByPoint(onScreen.set(x / w, y / w));
    }
    crop.expandByScalar(CROP_MARGIN);
    crop.min.clampScalar(-1, 0.99);
    crop.max.clampScalar(-0.99, 1);
  }

  /** Keeps draws on a target within the crop, which in a mirror is turned left to right. */
  scissor(target: WebGLRenderTarget, isMirrored: boolean): void {
    const { min, max } = this.crop;
    const left = Math.floor((((isMirrored ? -max.x : min.x) + 1) / 2) * target.width);
    const bottom = Math.floor(((min.y + 1) / 2) * target.height);
    target.scissorTest = true;
    target.scissor.set(
      left,
      bottom,
      Math.ceil(((max.x - min.x) / 2) * target.width) + 1,
      Math.ceil(((max.y - min.y) / 2) * target.height) + 1,
    );
  }

  /** Gives the surface its pictures of what is in the water and of what is in the air. */
  show(inWater: Texture | null, inAir: Texture | null): void {
    const { values } = this;
    values._SeaBed = inWater;
    values._MirrorTex = inAir;
    values._Pictures = this.#pictures.set(Number(inWater !== null), Number(inAir !== null));
  }

  /** Sends a geometry that never changes to the GPU, once. */
  upload(geometry: BufferGeometry): void {
    if (!this.#uploaded.has(geometry)) this.host.offscreen.upload(geometry);
    this.#uploaded.add(geometry);
  }

  readonly #collect = (object: Object3D): void => {
    if ('isLight' in object) this.lights.push(object as Light);
    else if ('geometry' in object && !isWater(object)) this.objects.push(object as Mesh);
  };
}
