import type { WebGLRenderer } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import { type DepthBuffer, DepthQuirks, depthBufferOf } from '../adapter/depth-buffer.ts';
import { RendererAdapter } from '../adapter/renderer-adapter.ts';
import { Copier } from '../offscreen/copier.ts';
import { Offscreen } from '../offscreen/offscreen.ts';
import { Environment } from '../scene/environment.ts';
import { InverseToneMapper } from '../scene/inverse-tone-mapper.ts';
import { TextureConverter } from '../textures/converter.ts';
import { DefaultTextures } from '../textures/defaults.ts';
import { Samplers } from '../textures/samplers.ts';

/** What every view and material of one renderer shares. */
export abstract class RenderContext {
  readonly renderer: WebGLRenderer;
  readonly gl: WebGL2RenderingContext;
  readonly adapter: RendererAdapter;
  readonly offscreen: Offscreen;
  readonly copier: Copier;
  readonly samplers: Samplers;
  readonly defaults: DefaultTextures;
  readonly converters: Record<ColorSpace, TextureConverter>;
  readonly environment: Environment;
  readonly inverseToneMapper: InverseToneMapper;
  readonly depthBuffer: DepthBuffer;
  readonly depthQuirks: DepthQuirks;
  readonly canvasHasStencil: boolean;

  constructor(renderer: WebGLRenderer) {
    this.adapter = new RendererAdapter(renderer);
    this.renderer = renderer;
    this.gl = renderer.getContext() as WebGL2RenderingContext;
    this.offscreen = new Offscreen(this.adapter);
    this.copier = new Copier(this.offscreen);
    this.samplers = new Samplers(renderer);
    this.defaults = new DefaultTextures(this.offscreen);
    this.converters = {
      gamma: new TextureConverter(this.copier, 'gamma'),
      linear: new TextureConverter(this.copier, 'linear'),
    };
    this.environment = new Environment(renderer, this.offscreen, this.copier);
    this.inverseToneMapper = new InverseToneMapper(renderer, this.copier);
    this.depthBuffer = depthBufferOf(renderer);
    this.depthQuirks = new DepthQuirks(renderer);
    this.canvasHasStencil = this.gl.getContextAttributes()?.stencil ?? false;
  }

  /** A material calls this before it is drawn, and `release` when it is disposed. Either may be repeated. */
  abstract retain(material: object): void;
  abstract release(material: object): void;

  /** Each part is made again when it is next wanted. */
  protected freeGpuMemory(): void {
    const { offscreen, copier, samplers, defaults, converters, environment, inverseToneMapper } = this;
    for (const part of [
      offscreen,
      copier,
      samplers,
      defaults,
      environment,
      inverseToneMapper,
      ...Object.values(converters),
    ]) {
      part.dispose();
    }
  }
}
