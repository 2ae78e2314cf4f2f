import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  type Material,
  Mesh,
  OrthographicCamera,
  type Scene,
  type Texture,
  type WebGLRenderTarget,
} from 'three';
import { demand } from '../../runtime/options.ts';
import { type DrawnMaterial, isDrawnMaterial } from '../draw/material-passes.ts';
import { conversionBetween, type Encoding, SHADER_ENCODINGS } from '../values/encoding.ts';
import { FEATURES } from '../values/features.ts';
import type { RenderContext } from '../view/render-context.ts';
import { type DepthSource, View } from '../view/view.ts';

/** What a full-screen draw needs besides its material. */
export interface BlitOptions {
  /** The one pass to draw, by its index among the shader's passes. All are drawn by default. */
  pass?: number;
  /** The scene whose lights, fog and depth the shader reads. */
  scene?: Scene;
  /** The camera that the shader's camera uniforms and depth texture describe. */
  camera?: Camera;
}

/** From `low` to 1 on both axes. Its first three vertices also suit a full-screen triangle made from their ids. */
function square(low: number): BufferGeometry {
  const corners = new Float32Array([0, 0, 1, 0, 0, 1, 1, 1]);
  const positions = new Float32Array([low, low, 0, 1, low, 0, low, 1, 0, 1, 1, 0]);
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(positions, 3))
    .setAttribute('uv', new BufferAttribute(corners, 2))
    .setIndex([0, 1, 2, 2, 1, 3]);
}

/** Draws a material over a whole target. Each draw is a render of one mesh, which the router hands to `drawPasses`. */
export class Screen {
  readonly #unitSquare = square(0);
  readonly #clipSquare = square(-1);
  readonly mesh = new Mesh<BufferGeometry, Material>(this.#unitSquare);

  readonly #context: RenderContext;
  readonly #view: View;
  readonly #camera = new OrthographicCamera(0, 1, 1, 0, -1, 100);
  // The draw that is under way.
  #source: Texture | 'target' | null = null;
  /** If undefined, the source's own colour space says. */
  #sourceEncoding: Encoding | undefined;
  #target: WebGLRenderTarget | null = null;
  #targetEncoding: Encoding = 'srgb';
  #options: BlitOptions = {};

  constructor(context: RenderContext, depthSource: DepthSource) {
    this.#context = context;
    this.#view = new View(context, depthSource);
    this.mesh.frustumCulled = false;
    // A render that starts on the canvas goes through the renderer's output buffer, which would tone map it again.
    this.mesh.onBeforeRender = (renderer): void => {
      if (this.#target === null) renderer.setRenderTarget(null);
    };
  }

  /** The textures' colour spaces say what they hold. */
  blit(source: Texture | null, target: WebGLRenderTarget | null, material: DrawnMaterial, options: BlitOptions): void {
    this.#source = target && source === target.texture ? 'target' : source;
    this.#sourceEncoding = undefined;
    this.#draw(target, target ? (target.texture.colorSpace ? 'linear' : 'data') : 'srgb', material, options);
  }

  /** Reads the current target and draws back on it. `encoding` is what it holds, unless it is the canvas. */
  applyInPlace(encoding: Encoding, material: DrawnMaterial, options: BlitOptions): void {
    const target = this.#context.renderer.getRenderTarget();
    this.#source = 'target';
    this.#sourceEncoding = undefined;
    this.#draw(target, target ? encoding : 'srgb', material, options);
  }

  /** From one of a composer's buffers to the next, which both hold `encoding`, or to the canvas. */
  applyBetween(
    source: WebGLRenderTarget,
    target: WebGLRenderTarget | null,
    encoding: Encoding,
    material: DrawnMaterial,
    options: BlitOptions,
  ): void {
    this.#source = source === target ? 'target' : source.texture;
    this.#sourceEncoding = encoding;
    this.#draw(target, target ? encoding : 'srgb', material, options);
  }

  drawPasses({ passes }: DrawnMaterial): void {
    const { renderer, converters, copier } = this.#context;
    const { scene = null, camera = this.#camera, pass } = this.#options;
    const { colorSpace, traits } = passes;
    const view = this.#view;
    const { textures, output } = view;
    const given = this.#source;
    view.begin('screen', scene, this.#camera, camera, this.#targetEncoding);
    if (given === 'target') textures.source = textures.copy('_MainTex', colorSpace);
    else if (given) textures.source = converters[colorSpace].readable(given, view.serial, this.#sourceEncoding);

    const { source } = textures;
    view.features |= FEATURES.SCREEN | (source && renderer.getClearAlpha() < 1 ? FEATURES.SEE_THROUGH : 0);
    // A composer's next buffer holds an old picture, where a shader that blends or discards expects the present one.
    if (source && this.#sourceEncoding && traits.showsBeneath) {
      copier.fill(source, conversionBetween(SHADER_ENCODINGS[colorSpace], output.encoding));
    }
    try {
      passes.drawColor(view, this.mesh.geometry, this.mesh, null, pass);
    } finally {
      view.gammaBlending.finish();
    }
  }

  dispose(): void {
    this.#source = this.#target = null;
    for (const part of [this.#unitSquare, this.#clipSquare, this.#view]) part.dispose();
  }

  #draw(target: WebGLRenderTarget | null, encoding: Encoding, material: DrawnMaterial, options: BlitOptions): void {
    demand(isDrawnMaterial(material), 'blit', 'material', 'a UnityMaterial', material);
    const { passes, name } = material;
    if (options.pass !== undefined && !passes.steps[options.pass]) {
      throw new RangeError(`ripplelab: ${name} has passes 0 to ${passes.steps.length - 1}, not ${options.pass}`);
    }
    const { offscreen } = this.#context;
    passes.use(this.#context);
    this.#target = target;
    this.#targetEncoding = encoding;
    this.#options = options;
    this.mesh.material = material;
    this.mesh.geometry = passes.traits.takesClipSpace ? this.#clipSquare : this.#unitSquare;
    offscreen.render(this.mesh, this.#camera, target ?? offscreen.scratchTarget);
  }
}
