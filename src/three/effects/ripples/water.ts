import {
  AdditiveBlending,
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  GLSL3,
  HalfFloatType,
  Mesh,
  NearestFilter,
  NoBlending,
  OrthographicCamera,
  RawShaderMaterial,
  type Texture,
  Vector2,
  WebGLRenderTarget,
} from 'three';
import { type RippleBackend, SLOPES, SPLASH, STEP, simulationProgram } from '../../../effects/ripples/field.ts';
import { withoutVersion } from '../../../format/glsl.ts';
import type { Host } from '../../host/host.ts';

export function smoothTarget(): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, { type: HalfFloatType, depthBuffer: false });
}

function stateTarget(): WebGLRenderTarget {
  return new WebGLRenderTarget(1, 1, { minFilter: NearestFilter, magFilter: NearestFilter, depthBuffer: false });
}

/** The simulation's programs read one attribute, of four floats. */
function triangles(vertices: Float32Array): BufferGeometry {
  return new BufferGeometry().setAttribute('in_TEXCOORD0', new BufferAttribute(vertices, 4).setUsage(DynamicDrawUsage));
}

/** The textures and draws of the ripple simulation. */
export class Water implements RippleBackend {
  readonly waves = smoothTarget();
  /** Columns and rows. After a change, the next step carries the waves over to the new grid. */
  readonly size = new Vector2(1, 1);
  readonly damping = { value: 0 };
  /** Who draws. It is set before the field advances. */
  host!: Host;

  #state = stateTarget();
  #spare = stateTarget();
  readonly #splashes = smoothTarget();
  readonly #uniforms = {
    _State: { value: null as Texture | null },
    _Splash: { value: this.#splashes.texture },
    _Cell: { value: new Vector2() },
    _Damping: this.damping,
    _Blend: { value: new Vector2() },
  };
  readonly #camera = new OrthographicCamera();
  readonly #cover = triangles(new Float32Array([0, 0, 0, 0, 2, 0, 0, 0, 0, 2, 0, 0]));
  readonly #splash = this.#pass(SPLASH, new BufferGeometry());
  readonly #advance = this.#pass(STEP, this.#cover);
  readonly #slopes = this.#pass(SLOPES, this.#cover);

  constructor() {
    this.#cover.setDrawRange(0, 3);
    Object.assign(this.#splash.material, { blending: AdditiveBlending, premultipliedAlpha: true });
  }

  step(drops: Float32Array, vertexCount: number): void {
    if (vertexCount > 0) this.#drawDrops(drops, vertexCount);
    const written = this.#spare;
    this.#draw(this.#advance, written);
    this.#spare = this.#state;
    this.#state = written;
    if (vertexCount > 0) this.host.offscreen.clear(this.#splashes);
  }

  clear(): void {
    this.host.offscreen.clear(this.#state);
  }

  finish(blend: number, fade: number): void {
    this.#uniforms._Blend.value.set(blend, fade);
    this.#draw(this.#slopes, this.waves);
  }

  dispose(): void {
    for (const target of [this.waves, this.#state, this.#spare, this.#splashes]) target.dispose();
    for (const { geometry, material } of [this.#splash, this.#advance, this.#slopes]) {
      geometry.dispose();
      material.dispose();
    }
  }

  #pass(
    index: Parameters<typeof simulationProgram>[0],
    geometry: BufferGeometry,
  ): Mesh<BufferGeometry, RawShaderMaterial> {
    const { vertex, fragment } = simulationProgram(index);
    const material = new RawShaderMaterial({
      glslVersion: GLSL3,
      vertexShader: withoutVersion(vertex),
      fragmentShader: withoutVersion(fragment),
      uniforms: this.#uniforms,
      blending: NoBlending,
      side: DoubleSide,
      depthTest: false,
    });
    const mesh = new Mesh(geometry, material);
    mesh.frustumCulled = false;
    return mesh;
  }

  #drawDrops(drops: Float32Array, vertexCount: number): void {
    const splash = this.#splash;
    if (splash.geometry.attributes.in_TEXCOORD0?.array !== drops) {
      splash.geometry.dispose();
      splash.geometry = triangles(drops);
    }
    splash.geometry.attributes.in_TEXCOORD0.needsUpdate = true;
    splash.geometry.setDrawRange(0, vertexCount);
    this.#draw(splash, this.#splashes);
  }

  #draw(mesh: Mesh, target: WebGLRenderTarget): void {
    const { size } = this;
    const uniforms = this.#uniforms;
    target.setSize(size.x, size.y);
    uniforms._Cell.value.set(1 / size.x, 1 / size.y);
    uniforms._State.value = this.#state.texture;
    this.host.offscreen.render(mesh, this.#camera, target);
  }
}
