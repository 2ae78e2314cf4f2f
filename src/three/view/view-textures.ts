import { NoToneMapping, type Texture } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import type { SceneLighting } from '../scene/scene-lighting.ts';
import { SHADER_ENCODINGS } from '../values/encoding.ts';
import type { Grabber } from './grabber.ts';
import type { Output } from './output.ts';
import type { RenderContext } from './render-context.ts';

export const OPAQUE_TEXTURE = '_CameraOpaqueTexture';
export const DEPTH_TEXTURE = '_CameraDepthTexture';
export const DEPTH_NORMALS_TEXTURE = '_CameraDepthNormalsTexture';

const GRAB_TEXTURE = '_GrabTexture';
const SOURCE_NAMES = ['_MainTex', '_BlitTexture'];
const CUBE = { dimension: 'cube' } as const;

/** Each costs a copy of the viewport. Past this many in a view, Linear shaders blend as three.js's materials do. */
const MAX_BLEND_COPIES = 32;

/** By name. A texture stays listed from view to view, so that a frame allocates nothing. */
type Made = Map<string, { texture: Texture; serial: number }>;

/** The textures that a view supplies. The costly ones are made by the first pass that asks. */
export class ViewTextures {
  /** What a blit reads, already in its shader's colour space. */
  source: Texture | undefined;
  /** Until a pass has been drawn, a blit's source serves as its grab. */
  hasDrawn = false;

  readonly #context: RenderContext;
  readonly #output: Output;
  readonly #grabber: Grabber;
  readonly #drawDepth: (name: string) => Texture;
  readonly #depths: Made = new Map();
  readonly #grabs: Record<ColorSpace, Made> = { gamma: new Map(), linear: new Map() };
  /** The grabber's names for those of Linear shaders, which have copies of their own. */
  readonly #linearNames = new Map<string, string>();
  #serial = 0;
  #blendCopies = 0;

  constructor(context: RenderContext, output: Output, grabber: Grabber, drawDepth: (name: string) => Texture) {
    this.#context = context;
    this.#output = output;
    this.#grabber = grabber;
    this.#drawDepth = drawDepth;
  }

  /** Makes all of them stale. */
  reset(): void {
    this.#serial++;
    this.#blendCopies = 0;
    this.source = undefined;
    this.hasDrawn = false;
  }

  /** A texture that even the material's own does not replace. */
  imposed(name: string): Texture | undefined {
    return this.source && SOURCE_NAMES.includes(name) ? this.source : undefined;
  }

  find(name: string, lighting: SceneLighting): Texture | undefined {
    const { colorSpace } = lighting;
    switch (name) {
      case DEPTH_TEXTURE:
      case DEPTH_NORMALS_TEXTURE:
        return this.#fresh(this.#depths, name) ?? this.#keep(this.#depths, name, this.#drawDepth(name));
      case OPAQUE_TEXTURE:
        this.grab(name, colorSpace);
        return this.#fresh(this.#grabs[colorSpace], name);
      case 'unity_SpecCube0':
      case 'unity_SpecCube1':
        return lighting.reflections() ?? this.#context.defaults.get(CUBE, 'black');
      case '_LightTexture0':
      case '_LightTextureB0':
        return this.#context.defaults.lightTexture();
      default:
        return this.#fresh(this.#grabs[colorSpace], name);
    }
  }

  /** A GrabPass. One with a name is taken once a view. Returns false if there was nothing to do. */
  grab(name: string | undefined, colorSpace: ColorSpace, isToneMapped = true): boolean {
    const grabs = this.#grabs[colorSpace];
    if (name !== undefined && this.#fresh(grabs, name)) return false;
    const key = name ?? GRAB_TEXTURE;
    this.#keep(grabs, key, this.source && !this.hasDrawn ? this.source : this.copy(key, colorSpace, isToneMapped));
    return true;
  }

  /** What has been drawn. A shader whose result is tone mapped gets it as it was before tone mapping. */
  copy(name: string, colorSpace: ColorSpace, isToneMapped = true): Texture {
    if (colorSpace === 'gamma') return this.#grabber.grab(name, SHADER_ENCODINGS.gamma);
    const key = this.#linearNames.get(name) ?? `linear ${name}`;
    this.#linearNames.set(name, key);
    return this.#grabber.grab(key, SHADER_ENCODINGS.linear, isToneMapped ? this.#output.toneMapping : NoToneMapping);
  }

  /** What has been drawn, as it is stored, for linear-blend.glsl. Undefined once there have been too many. */
  copyForBlending(): Texture | undefined {
    return this.#blendCopies++ < MAX_BLEND_COPIES ? this.#grabber.grab('beneath a blend', 'data') : undefined;
  }

  #fresh(made: Made, name: string): Texture | undefined {
    const entry = made.get(name);
    return entry?.serial === this.#serial ? entry.texture : undefined;
  }

  #keep(made: Made, name: string, texture: Texture): Texture {
    const entry = made.get(name) ?? { texture, serial: 0 };
    entry.texture = texture;
    entry.serial = this.#serial;
    made.set(name, entry);
    return texture;
  }
}
