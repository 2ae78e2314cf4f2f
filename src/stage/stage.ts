import {
  AmbientLight,
  DirectionalLight,
  PerspectiveCamera,
  Scene,
  SRGBColorSpace,
  type Texture,
  Vector3,
  WebGLRenderer,
} from 'three';
import { blit, globals, type UnityMaterial, UnityPass } from '../three/index.ts';
import { Backdrop } from './backdrop.ts';
import { DEFAULT_AMBIENT, DEFAULT_LIGHT, FIELD_OF_VIEW, type Triple } from './settings.ts';
import { meshSubject, type Subject } from './subject.ts';

/** A Unity camera's clipping planes. They move only where they would cut the subject. */
const NEAR = 0.3;
const FAR = 1000;

export interface StageOptions {
  antialias?: boolean;
}

/** One material on one subject, with a camera, a light and a backdrop. The CLI and the playground both draw here. */
export class Stage {
  readonly renderer: WebGLRenderer;
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW, 1, NEAR, FAR);
  readonly light = new DirectionalLight(0xffffff, 1);
  readonly #ambient = new AmbientLight(0xffffff, 1);
  readonly #backdrop = new Backdrop();
  readonly #surroundings = { scene: this.scene, camera: this.camera };
  readonly #centre = new Vector3();
  #subject = meshSubject('screen');
  #material: UnityMaterial | undefined;
  #pass: UnityPass | undefined;

  constructor({ antialias = false }: StageOptions = {}) {
    this.renderer = new WebGLRenderer({ antialias, alpha: true, premultipliedAlpha: false, stencil: true });
    this.renderer.setClearColor(0x000000, 1);
    this.scene.add(this.#backdrop, this.light, this.#ambient);
    this.setLight(DEFAULT_LIGHT);
    this.setAmbient(DEFAULT_AMBIENT);
    this.setSubject(this.#subject);
  }

  get subject(): Subject {
    return this.#subject;
  }

  setSize(width: number, height: number): void {
    this.renderer.setSize(width, height, false);
    this.camera.aspect = width / height;
  }

  setBackdrop(picture: Texture | null): void {
    this.#backdrop.picture = picture;
  }

  /** `direction` is toward the light. */
  setLight(direction: Triple): void {
    fromUnity(this.light.position, direction).setLength(20);
  }

  setAmbient(color: Triple): void {
    this.#ambient.color.setRGB(...color, SRGBColorSpace);
  }

  /** Straight down or up, the camera is turned as Unity's is when pitched by ±90°. */
  setCamera(position: Triple, target: Triple = [0, 0, 0]): void {
    const isVertical = position[0] === target[0] && position[2] === target[2];
    fromUnity(this.camera.up, isVertical ? [0, 0, Math.sign(position[1] - target[1])] : [0, 1, 0]);
    fromUnity(this.camera.position, position);
    this.camera.lookAt(fromUnity(new Vector3(), target));
  }

  setSubject(subject: Subject): void {
    this.#subject.object?.removeFromParent();
    this.#subject = subject;
    this.scene.background = subject.sky ?? null;
    if (subject.object) this.scene.add(subject.object);
    fromUnity(this.#centre, subject.target);
    this.setCamera(subject.camera, subject.target);
    if (this.#material) this.setMaterial(this.#material);
  }

  setMaterial(material: UnityMaterial): void {
    this.#material = material;
    const { object, surfaces } = this.#subject;
    this.#pass = object && surfaces.length === 0 ? new UnityPass(material, this.#surroundings) : undefined;
    material.flipV = this.#subject.modelTextures !== undefined;
    for (const mesh of surfaces) mesh.material = material;
  }

  draw(time: number): void {
    const { renderer, scene, camera } = this;
    const { object, radius } = this.#subject;
    const distance = camera.position.distanceTo(this.#centre);
    camera.near = object ? Math.min(NEAR, Math.max(distance - radius, distance / 10)) : NEAR;
    // An image effect may show depth as a share of the far plane's, which at Unity's distance is all but black.
    camera.far = Math.max(this.#pass ? 0 : FAR, 2 * (distance + radius));
    camera.updateProjectionMatrix();
    this.#backdrop.visible = this.#backdrop.picture !== null && !scene.background;
    this.#backdrop.decode(this.#material?.shader.colorSpace === 'linear');
    globals.time = time;
    renderer.render(scene, camera);
    this.#pass?.apply(renderer);
    if (object || !this.#material) return;
    const mainTexture = this.#material.get('_MainTex') as Texture | undefined;
    const source = mainTexture === undefined || mainTexture === this.#backdrop.picture ? this.#backdrop.picture : null;
    blit(renderer, source, null, this.#material, this.#surroundings);
  }

  /** RGBA as it was just drawn, top row first. */
  pixels(): Uint8Array<ArrayBuffer> {
    const gl = this.renderer.getContext();
    const { width, height } = this.renderer.domElement;
    if (gl.isContextLost()) throw new Error('the WebGL context was lost while drawing');
    if (gl.drawingBufferWidth !== width || gl.drawingBufferHeight !== height) {
      throw new Error(`${width}x${height} is more than this browser can draw`);
    }
    const stride = 4 * width;
    const [upward, downward] = [new Uint8Array(stride * height), new Uint8Array(stride * height)];
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, upward);
    for (let row = 0; row < height; row++) {
      downward.set(upward.subarray(row * stride, (row + 1) * stride), (height - 1 - row) * stride);
    }
    return downward;
  }
}

export function fromUnity(out: Vector3, [x, y, z]: Triple): Vector3 {
  return out.set(x, y, -z);
}
