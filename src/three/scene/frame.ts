import {
  type Camera,
  type Frustum,
  LinearSRGBColorSpace,
  type Material,
  NoBlending,
  type Scene,
  type Texture,
  Vector4,
  type WebGLRenderTarget,
} from 'three';
import type { Sampler } from '../../format/shader.ts';
import type { Host } from '../draw/host.ts';
import type { NumericValue } from '../values/uniform-value.ts';
import { CameraValues, reverseDepth } from './camera-values.ts';
import { reflectedBy } from './environment.ts';
import { FogValues } from './fog-values.ts';
import { GammaRun } from './gamma-run.ts';
import { Grabber } from './grabber.ts';
import { Lights } from './lights.ts';
import { SceneDepth } from './scene-depth.ts';
import { keywordBits } from './scene-keywords.ts';
import { toGamma } from './unity-space.ts';

/** `screen` is a blit, and `depth` is the camera's depth texture. */
export type Purpose = 'color' | 'screen' | 'shadow' | 'depth';

const GRAB_TEXTURE = '_GrabTexture';
const OPAQUE_TEXTURE = '_CameraOpaqueTexture';
const SOURCE_NAMES = ['_MainTex', '_BlitTexture'];
const CASTING = /* @__PURE__ */ keywordBits('SHADOWS_DEPTH');
const CUBE: Pick<Sampler, 'dimension'> = { dimension: 'cube' };

/** Counts changes to every frame, so that one number tells a pass whether its uniforms still hold. */
let revisions = 0;

/** One camera drawing on one target: everything that is worked out once and then shared by all its objects. */
export class Frame {
  readonly host: Host;
  purpose: Purpose = 'color';
  scene: Scene | null = null;
  camera!: Camera;
  /** The scene's camera, which is not `camera` in a shadow map or a blit. */
  eye!: Camera;
  target: WebGLRenderTarget | null = null;
  face = 0;
  readonly viewport = new Vector4();
  /** Whether the target holds linear colours. */
  linear = false;
  /** Whether the target holds numbers of the shader's own, so that its alpha is not coverage. */
  holdsData = false;
  /** Layout bits that hold for every draw of the frame. */
  layout = 0;
  /** What a blit reads, already in gamma space. */
  source: Texture | undefined;
  readonly lights = new Lights();
  keywords = 0;
  /** Differs for each frame. */
  serial = 0;
  /** Differs whenever a uniform or texture of the frame does. */
  revision = 0;

  private readonly cameraValues = new CameraValues();
  private readonly fog = new FogValues();
  private readonly reflectionDecode = new Vector4(1, 1, 0, 0);
  private readonly values: ReadonlyMap<string, NumericValue>;
  private readonly ambientValues = new Map<string, NumericValue>(Object.entries(this.lights.ambient.values));
  private readonly grabber = new Grabber(this);
  readonly gammaRun = new GammaRun(this, this.grabber);
  /** Grabs and depth textures, with the serial of the frame that made each. */
  private readonly made = new Map<string, { texture: Texture; serial: number }>();
  private sceneDepth: SceneDepth | undefined;
  private stamp = Number.NaN;
  private hasAmbient = false;
  private hasDrawn = false;

  constructor(host: Host) {
    this.host = host;
    const others = { unity_SpecCube0_HDR: this.reflectionDecode, _BlitScaleBias: [1, 1, 0, 0] };
    this.values = new Map(
      Object.entries({ ...this.cameraValues.values, ...this.fog.values, ...this.lights.values, ...others }),
    );
  }

  get frustum(): Frustum {
    return this.cameraValues.frustum;
  }

  matches(stamp: number, camera: Camera): boolean {
    const { renderer } = this.host;
    const samePlace = this.target === renderer.getRenderTarget() && this.face === renderer.getActiveCubeFace();
    return this.stamp === stamp && this.camera === camera && samePlace;
  }

  begin(purpose: Purpose, stamp: number, scene: Scene | null, camera: Camera, eye: Camera): void {
    const { renderer } = this.host;
    this.gammaRun.reset();
    this.purpose = purpose;
    this.stamp = stamp;
    this.scene = scene;
    this.camera = camera;
    this.eye = eye;
    this.target = renderer.getRenderTarget();
    this.face = renderer.getActiveCubeFace();
    renderer.getCurrentViewport(this.viewport);
    this.serial = this.revision = ++revisions;

    const isDisplay = this.target === null || ('isXRRenderTarget' in this.target && this.target.isXRRenderTarget);
    const colorSpace = this.target?.texture.colorSpace ?? renderer.outputColorSpace;
    this.linear = purpose === 'color' && (!isDisplay || colorSpace === LinearSRGBColorSpace);
    this.holdsData = this.hasAmbient = this.hasDrawn = false;
    this.source = undefined;
    this.layout = this.host.layout;

    if (renderer.state.buffers.depth.getReversed()) reverseDepth(camera);
    this.cameraValues.update(camera, eye, this.viewport.z, this.viewport.w);
    this.fog.update(scene?.fog);
    this.lights.update(scene, eye, this.cameraValues.values.unity_MatrixV, renderer.shadowMap.enabled);
    this.reflectionDecode.x = toGamma(
      (scene?.environment ? scene.environmentIntensity : scene?.backgroundIntensity) ?? 1,
    );
    this.keywords = purpose === 'shadow' || purpose === 'depth' ? CASTING : this.fog.keywords | this.lights.keywords;
  }

  /** Whether the scene, or one of its lights, has a value for this uniform. */
  supplies(name: string): boolean {
    return this.values.has(name) || this.ambientValues.has(name) || this.lights.main.supplies(name);
  }

  value(name: string): NumericValue | undefined {
    const ambient = this.ambientValues.get(name);
    if (ambient && !this.hasAmbient) this.finishAmbient();
    return ambient ?? this.values.get(name);
  }

  /** A texture that even the material's own does not replace. */
  imposed(name: string): Texture | undefined {
    return this.source && SOURCE_NAMES.includes(name) ? this.source : undefined;
  }

  /** A texture that the scene supplies. The costly ones are made by the first pass that asks. */
  texture(name: string): Texture | undefined {
    const made = this.made.get(name);
    if (made?.serial === this.serial) return made.texture;
    if (this.purpose === 'shadow' || this.purpose === 'depth') return undefined;
    switch (name) {
      case '_CameraDepthTexture':
        return this.keep(name, this.depthPass(name).drawDepth(this));
      case '_CameraDepthNormalsTexture':
        return this.keep(name, this.depthPass(name).drawDepthNormals(this));
      case OPAQUE_TEXTURE:
        return this.keep(name, this.snapshot(name));
      case 'unity_SpecCube0':
      case 'unity_SpecCube1':
        return this.reflections();
      case '_LightTexture0':
      case '_LightTextureB0':
        return this.host.defaults.lightTexture();
      default:
        return undefined;
    }
  }

  /** A GrabPass. One with a name is taken once a frame. */
  grab(name: string | undefined): void {
    if (name !== undefined && this.made.get(name)?.serial === this.serial) return;
    this.keep(name ?? GRAB_TEXTURE, this.snapshot(name ?? GRAB_TEXTURE));
    this.revision = ++revisions;
  }

  /** Called before each transparent object, as URP's opaque texture holds none of them. */
  endOpaque(): void {
    this.texture(OPAQUE_TEXTURE);
  }

  copyOfTarget(name: string): Texture {
    return this.grabber.grab(name, this.linear && !this.gammaRun.isOn);
  }

  /** Readies the target for a pass, and says whether the pass must write linear colours. */
  linearAfterPreparing(material: Material): boolean {
    this.hasDrawn = true;
    if (this.linear && material.blending !== NoBlending && material.colorWrite) this.gammaRun.start();
    return this.linear && !this.gammaRun.isOn;
  }

  dispose(): void {
    this.gammaRun.isOn = false;
    this.grabber.dispose();
    this.sceneDepth?.dispose();
    this.made.clear();
    this.stamp = Number.NaN;
    this.scene = this.target = null;
    this.lights.sun = this.lights.sky = undefined;
  }

  private snapshot(name: string): Texture {
    return this.source && !this.hasDrawn ? this.source : this.copyOfTarget(name);
  }

  private keep(name: string, texture: Texture): Texture {
    const made = this.made.get(name) ?? { texture, serial: 0 };
    made.texture = texture;
    made.serial = this.serial;
    this.made.set(name, made);
    return texture;
  }

  private depthPass(name: string): SceneDepth {
    if (this.purpose === 'screen' && (!this.scene || this.eye === this.camera)) {
      throw new Error(`ripplelab: an image effect that reads ${name} needs the options "scene" and "camera"`);
    }
    this.host.checkDepthBuffer(name);
    this.sceneDepth ??= new SceneDepth(new Frame(this.host));
    return this.sceneDepth;
  }

  private reflections(): Texture {
    const { scene, host, lights } = this;
    const texture = reflectedBy(scene);
    const sky = scene?.environment ? undefined : lights.sky;
    if (sky) return host.environment.reflectionsOfSky(sky);
    return scene && texture ? host.environment.reflections(scene, texture) : host.defaults.get(CUBE, 'black');
  }

  private finishAmbient(): void {
    const { scene, host, lights } = this;
    const texture = reflectedBy(scene);
    if (texture && texture === scene?.environment) {
      lights.ambient.addHarmonics(host.environment.light(scene, texture), scene.environmentIntensity);
    }
    lights.ambient.finish();
    this.hasAmbient = true;
  }
}
