import {
  BufferAttribute,
  BufferGeometry,
  Camera,
  Color,
  CustomBlending,
  DoubleSide,
  DynamicDrawUsage,
  GLSL3,
  HalfFloatType,
  type IUniform,
  Mesh,
  NearestFilter,
  NoBlending,
  OneFactor,
  RawShaderMaterial,
  type RenderTargetOptions,
  type Texture,
  Vector2,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import { type RippleBackend, SLOPES, SPLASH, STEP, simulationProgram } from '../../effects/ripples/field.ts';

const VERTEX = 'in_TEXCOORD0';
const COVERING_TRIANGLE = [0, 0, 0, 1, 2, 0, 0, 1, 0, 2, 0, 1];
const camera = /* @__PURE__ */ new Camera();
const clearColor = /* @__PURE__ */ new Color();

/** The ripple simulation's textures and passes in a three.js renderer. It leaves the renderer as it found it. */
export class WaveTargets implements RippleBackend {
  /** The share of its height that the water loses in a step. */
  damping = 0;
  readonly #renderer: WebGLRenderer;
  readonly #uniforms: Record<string, IUniform>;
  readonly #meshes: Mesh<BufferGeometry, RawShaderMaterial>[];
  readonly #states: WebGLRenderTarget[];
  readonly #splash: WebGLRenderTarget;
  readonly #waves: WebGLRenderTarget;
  #hasSplash = false;

  constructor(renderer: WebGLRenderer, columns: number, rows: number) {
    const target = (options: RenderTargetOptions): WebGLRenderTarget =>
      new WebGLRenderTarget(columns, rows, { depthBuffer: false, ...options });
    this.#renderer = renderer;
    this.#states = [0, 1].map(() => target({ minFilter: NearestFilter, magFilter: NearestFilter }));
    this.#splash = target({ type: HalfFloatType });
    this.#waves = target({ type: HalfFloatType });
    this.#uniforms = {
      _Cell: { value: new Vector2(1 / columns, 1 / rows) },
      _Damping: { value: 0 },
      _Blend: { value: new Vector2() },
      _State: { value: null },
      _Splash: { value: null },
    };
    this.#meshes = ([SPLASH, STEP, SLOPES] as const).map((pass) => this.#meshFor(pass));
    this.#draw(this.#splash);
    this.clear();
  }

  /** Red and green hold the slopes, as a shader's `_WaveTex` expects. */
  get texture(): Texture {
    return this.#waves.texture;
  }

  step(drops: Float32Array, vertexCount: number): void {
    if (vertexCount > 0 || this.#hasSplash) this.#draw(this.#splash);
    this.#hasSplash = vertexCount > 0;
    if (this.#hasSplash) {
      const { geometry } = this.#meshes[SPLASH];
      if (geometry.attributes[VERTEX].array !== drops) {
        geometry.dispose();
        geometry.setAttribute(VERTEX, new BufferAttribute(drops, 4).setUsage(DynamicDrawUsage));
      }
      geometry.attributes[VERTEX].needsUpdate = true;
      geometry.setDrawRange(0, vertexCount);
      this.#draw(this.#splash, SPLASH);
    }
    this.#uniforms._Damping.value = this.damping;
    this.#draw(this.#states[1], STEP);
    this.#states.reverse();
  }

  clear(): void {
    this.#draw(this.#states[0]);
  }

  finish(blend: number, fade: number): void {
    this.#uniforms._Blend.value.set(blend, fade);
    this.#draw(this.#waves, SLOPES);
  }

  dispose(): void {
    const owned = this.#meshes.flatMap(({ geometry, material }) => [geometry, material]);
    for (const resource of [...this.#states, this.#splash, this.#waves, ...owned]) resource.dispose();
  }

  #meshFor(pass: Parameters<typeof simulationProgram>[0]): Mesh<BufferGeometry, RawShaderMaterial> {
    const { vertex, fragment } = simulationProgram(pass);
    // three.js writes the first line itself.
    const [vertexShader, fragmentShader] = [vertex, fragment].map((source) => source.replace(/^#version.*/, ''));
    const material = new RawShaderMaterial({
      ...{ glslVersion: GLSL3, vertexShader, fragmentShader, uniforms: this.#uniforms },
      ...{ blending: pass === SPLASH ? CustomBlending : NoBlending, blendSrc: OneFactor, blendDst: OneFactor },
      ...{ side: DoubleSide, depthTest: false },
    });
    const geometry = new BufferGeometry().setAttribute(
      VERTEX,
      new BufferAttribute(new Float32Array(COVERING_TRIANGLE), 4),
    );
    geometry.setDrawRange(0, 3);
    return Object.assign(new Mesh(geometry, material), { frustumCulled: false });
  }

  /** With no pass, clears the target to zero. */
  #draw(target: WebGLRenderTarget, pass?: number): void {
    const renderer = this.#renderer;
    const { autoClear } = renderer;
    const previous = renderer.getRenderTarget();
    renderer.setRenderTarget(target);
    if (pass === undefined) {
      const alpha = renderer.getClearAlpha();
      renderer.getClearColor(clearColor);
      renderer.setClearColor(0, 0);
      renderer.state.buffers.color.setMask(true);
      renderer.clearColor();
      renderer.setClearColor(clearColor, alpha);
    } else {
      this.#uniforms._State.value = this.#states[0].texture;
      this.#uniforms._Splash.value = this.#splash.texture;
      renderer.autoClear = false;
      renderer.render(this.#meshes[pass], camera);
      renderer.autoClear = autoClear;
    }
    renderer.setRenderTarget(previous);
  }
}
