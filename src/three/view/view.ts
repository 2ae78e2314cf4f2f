import { type Camera, type Scene, type Texture, Vector4 } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import type { NumericValue } from '../../material/numeric-value.ts';
import { CameraValues } from '../scene/camera-values.ts';
import { LocalOrigin } from '../scene/local-origin.ts';
import { SceneLighting } from '../scene/scene-lighting.ts';
import type { ShadowFormat } from '../scene/shadow-values.ts';
import type { Encoding } from '../values/encoding.ts';
import { FEATURES } from '../values/features.ts';
import { GammaBlending } from './gamma-blending.ts';
import { Grabber } from './grabber.ts';
import { Output } from './output.ts';
import type { RenderContext } from './render-context.ts';
import { ViewTextures } from './view-textures.ts';

/** `screen` is a blit. `shadow` is `depth` with a bias. */
export type Purpose = 'color' | 'screen' | 'shadow' | 'depth';

/** Draws a view's depth textures. That takes drawing materials, which a view knows nothing of. */
export interface DepthSource {
  draw(name: string, view: View): Texture;
  dispose(): void;
}

/** The uniform of RipplelabScene.cginc through which fog allows for tone mapping. */
export const MAPPED_FOG = 'ripplelab_MappedFog';

/** Counts changes to every view, so that one number tells a pass whether its uniforms still hold. */
let revisions = 0;

/** One camera drawing on one target: what is worked out once, and then shared by all its objects. */
export class View {
  readonly context: RenderContext;
  readonly output = new Output();
  readonly cameraValues = new CameraValues();
  readonly localOrigin = new LocalOrigin();
  readonly gammaBlending: GammaBlending;
  readonly textures: ViewTextures;
  purpose: Purpose = 'color';
  scene: Scene | null = null;
  camera!: Camera;
  /** The scene's camera, which is not `camera` in a shadow map or a blit. */
  eye!: Camera;
  /** The program features that hold for every draw. */
  features = 0;
  /** Differs for each `begin`. */
  serial = 0;
  /** Differs whenever a uniform or texture of the view does. */
  revision = 0;

  readonly #grabber: Grabber;
  readonly #depthSource: DepthSource | undefined;
  readonly #cameraUniforms: ReadonlyMap<string, NumericValue>;
  readonly #shadowFormat: ShadowFormat;
  readonly #lightings: Partial<Record<ColorSpace, { lighting: SceneLighting; serial: number }>> = {};
  readonly #mappedFog = [new Vector4(), new Vector4()];
  #isOpen = false;

  /** A view that draws only depth has no `depthSource`. */
  constructor(context: RenderContext, depthSource?: DepthSource) {
    this.context = context;
    this.#depthSource = depthSource;
    this.#grabber = new Grabber(context, this.output);
    this.gammaBlending = new GammaBlending(context, this.output, this.#grabber);
    this.textures = new ViewTextures(context, this.output, this.#grabber, (name) =>
      (depthSource as DepthSource).draw(name, this),
    );
    this.#cameraUniforms = new Map(Object.entries({ ...this.cameraValues.values, _BlitScaleBias: [1, 1, 0, 0] }));
    this.#shadowFormat = { type: context.renderer.shadowMap.type, depthBuffer: context.depthBuffer };
  }

  get drawsColor(): boolean {
    return this.purpose === 'color' || this.purpose === 'screen';
  }

  /** The uniforms that a view has values for. */
  get names(): string[] {
    return [MAPPED_FOG, ...this.#cameraUniforms.keys(), ...new SceneLighting('gamma', this.context.environment).names];
  }

  /** Starts on the renderer's present target. `encoding` says what that holds, if not what three.js's materials write. */
  begin(purpose: Purpose, scene: Scene | null, camera: Camera, eye: Camera, encoding?: Encoding): void {
    const { output, cameraValues } = this;
    this.gammaBlending.finish();
    this.gammaBlending.reset();
    this.textures.reset();
    this.purpose = purpose;
    this.scene = scene;
    this.camera = camera;
    this.eye = eye;
    this.serial = this.revision = ++revisions;
    this.#isOpen = true;
    output.follow(this.context.renderer, encoding);
    cameraValues.update(camera, eye, output.viewport.z, output.viewport.w);
    const isFar = this.localOrigin.update(camera, cameraValues.values.glstate_matrix_projection);
    this.features = this.#depthFeature() | (isFar ? FEATURES.FAR : 0);
  }

  /** The next draw must begin again. */
  close(): void {
    this.#isOpen = false;
  }

  /** Whether a draw with this camera, on the renderer's present target, belongs to this view. */
  continues(camera: Camera): boolean {
    return this.#isOpen && this.camera === camera && this.output.isCurrent(this.context.renderer);
  }

  lighting(colorSpace: ColorSpace): SceneLighting {
    const { environment, renderer } = this.context;
    this.#lightings[colorSpace] ??= { lighting: new SceneLighting(colorSpace, environment), serial: 0 };
    const entry = this.#lightings[colorSpace];
    if (entry.serial !== this.serial) {
      entry.serial = this.serial;
      this.#shadowFormat.type = renderer.shadowMap.type;
      const shadows = renderer.shadowMap.enabled ? this.#shadowFormat : undefined;
      entry.lighting.update(this.scene, this.eye, this.cameraValues.values.unity_MatrixV, shadows);
    }
    return entry.lighting;
  }

  value(name: string, colorSpace: ColorSpace): NumericValue | undefined {
    if (name === MAPPED_FOG) return this.#mapFog();
    return this.#cameraUniforms.get(name) ?? this.lighting(colorSpace).value(name);
  }

  texture(name: string, colorSpace: ColorSpace): Texture | undefined {
    return this.drawsColor ? this.textures.find(name, this.lighting(colorSpace)) : undefined;
  }

  grab(name: string | undefined, colorSpace: ColorSpace, isToneMapped?: boolean): void {
    if (this.textures.grab(name, colorSpace, isToneMapped)) this.revision = ++revisions;
  }

  dispose(): void {
    this.close();
    this.gammaBlending.reset();
    this.textures.reset();
    this.#grabber.dispose();
    this.#depthSource?.dispose();
    this.scene = this.output.target = null;
    for (const { lighting } of Object.values(this.#lightings)) lighting.clear();
  }

  #mapFog(): NumericValue | undefined {
    const { toneMapping } = this.output;
    if (!toneMapping || !this.scene?.fog) return undefined;
    const [color, light] = this.#mappedFog;
    color.copy(this.lighting('linear').value('unity_FogColor') as Vector4);
    this.context.inverseToneMapper.invert(light, color, toneMapping);
    return this.#mappedFog;
  }

  #depthFeature(): number {
    const { depthBuffer } = this.context;
    if (depthBuffer === 'reversed') return FEATURES.REVERSED_DEPTH;
    if (depthBuffer === 'ordinary' || this.purpose === 'screen') return 0;
    // Of shadow maps, only a spot light's is logarithmic.
    const isSpot = 'isPerspectiveCamera' in this.camera && !('isWebGLCubeRenderTarget' in (this.output.target ?? {}));
    return this.purpose !== 'shadow' || isSpot ? FEATURES.LOG_DEPTH : 0;
  }
}
