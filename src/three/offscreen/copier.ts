import { type IUniform, NoToneMapping, type Texture, type ToneMapping, Vector4, type WebGLRenderTarget } from 'three';
import copy from '../glsl/copy.glsl?raw';
import toneMapping from '../glsl/tone-mapping.glsl?raw';
import type { Conversion } from '../values/encoding.ts';
import type { Offscreen } from './offscreen.ts';
import { ScreenProgram } from './screen-program.ts';
import { toneMappingDefines } from './tone-mapping.ts';

/** As copy.glsl numbers them. */
const CONVERSIONS: Record<Conversion, number> = { none: 0, toSrgb: 1, toLinear: 2 };

const WHOLE = /* @__PURE__ */ new Vector4(1, 1, 0, 0);

type CopyProgram = ScreenProgram<Record<string, IUniform>>;

/** Copies of textures, from one encoding to another. A `region` is a scale and an offset of uv. */
export class Copier {
  readonly #offscreen: Offscreen;
  readonly #uniforms = {
    source: { value: null as Texture | null },
    conversion: { value: 0 },
    region: { value: new Vector4() },
    face: { value: 0 },
  };
  /** By the tone mapping that each undoes. */
  readonly #flat = new Map<ToneMapping, CopyProgram>();
  readonly #cube = new ScreenProgram(copy, this.#uniforms, { CUBE: '1' });

  constructor(offscreen: Offscreen) {
    this.#offscreen = offscreen;
  }

  /** The program of a flat copy. */
  program(undone: ToneMapping = NoToneMapping): CopyProgram {
    let program = this.#flat.get(undone);
    if (!program) {
      program = new ScreenProgram(`${toneMapping}\n${copy}`, this.#uniforms, undone ? toneMappingDefines(undone) : {});
      this.#flat.set(undone, program);
    }
    return program;
  }

  /** To the current viewport. */
  fill(source: Texture, conversion: Conversion, region = WHOLE): void {
    this.#read(source, conversion, region);
    this.#offscreen.fill(this.program());
  }

  /** To a target that three.js has finished with. */
  refill(source: Texture, target: WebGLRenderTarget, face: number, conversion: Conversion, region = WHOLE): void {
    this.#read(source, conversion, region);
    this.#offscreen.renderProgram(this.program(), target, face);
  }

  /** `undone` is a tone mapping that the source has been through. */
  copy(source: Texture, target: WebGLRenderTarget, conversion: Conversion, region = WHOLE, undone?: ToneMapping): void {
    this.#read(source, conversion, region);
    this.#offscreen.fillTarget(this.program(undone), target);
    if (target.texture.generateMipmaps) this.#offscreen.finish(target);
  }

  /** Also mirrors Z, so that the copy is read with Unity's directions. */
  copyCube(source: Texture, target: WebGLRenderTarget, conversion: Conversion): void {
    this.#read(source, conversion, WHOLE);
    for (let face = 0; face < 6; face++) {
      this.#uniforms.face.value = face;
      this.#offscreen.fillTarget(this.#cube, target, face);
    }
    if (target.texture.generateMipmaps) this.#offscreen.finish(target);
  }

  dispose(): void {
    for (const program of [this.#cube, ...this.#flat.values()]) program.dispose();
  }

  #read(source: Texture, conversion: Conversion, region: Vector4): void {
    this.#uniforms.source.value = source;
    this.#uniforms.conversion.value = CONVERSIONS[conversion];
    this.#uniforms.region.value.copy(region);
  }
}
