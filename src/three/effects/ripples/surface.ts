import {
  type InstancedMesh,
  type Intersection,
  type Material,
  Matrix4,
  type Mesh,
  type Texture,
  type Vector2Like,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { createRippleField, gridSize, type RippleBackend } from '../../../effects/ripples/field.ts';
import { RIPPLES_OPTIONS, type RipplesOptions } from '../../../effects/ripples/ripples.ts';
import { MAX_FRAME_SECONDS } from '../../../runtime/clock.ts';
import { demand, resolveOptions } from '../../../runtime/options.ts';
import { listenBeforeRender } from '../../adapter/before-render.ts';
import { blit } from '../../blit.ts';
import { hostOf } from '../../host/host.ts';
import { isUnityMaterial, UnityMaterial } from '../../material.ts';
import { EffectClock } from '../clock.ts';
import { exposeOptions } from '../option-properties.ts';
import { pick } from '../options.ts';
import { typicalAxes, UvAxes } from '../uv-axes.ts';
import normalsShader from './normals.shader?compiled';
import { smoothTarget, Water } from './water.ts';
import { audienceOf, type DropReceiver, hasWorldRipples, WAVE_TEXTURE } from './world-ripples.ts';

export const SURFACE_OPTIONS = ['speed', 'damping', 'radius', 'strength', 'rain', 'resolution'] as const;

/** The options of `ripples` that say how the water moves. */
export type RippleSurfaceOptions = Pick<RipplesOptions, (typeof SURFACE_OPTIONS)[number]>;
/** One drop's size, in place of the surface's own. */
export type DropOptions = Partial<Pick<RipplesOptions, 'radius' | 'strength'>>;

const NAME = 'RippleSurface';
/** A mesh has no size in pixels. This one gives it 256 cells along its longer side. */
const MESH_SIZE = 768;
/** A mesh may stretch by this share before the grid is made anew. */
const STRETCH = 0.02;
/** A sphere's uvs overshoot a little at its poles. */
const UV_SLACK = 0.1;
/** No wave lives this long, so a longer jump of a fixed time need not be stepped through. */
const LONGEST_JUMP_SECONDS = 60;

/** Lets the field count the steps of calm water, whose texture is already level. */
const IDLE: RippleBackend = { step() {}, clear() {}, finish() {} };

function both(first: RippleBackend, second: RippleBackend): RippleBackend {
  return {
    step(drops, vertexCount) {
      first.step(drops, vertexCount);
      second.step(drops, vertexCount);
    },
    clear() {
      first.clear();
      second.clear();
    },
    finish(blend, fade) {
      first.finish(blend, fade);
      second.finish(blend, fade);
    },
  };
}

const instance = /* @__PURE__ */ new Matrix4();

/** The click-ripple simulation, laid over a mesh's uvs. */
export class RippleSurface {
  /** Fixes the water's time, in seconds. Water cannot run backwards, so an earlier time leaves it as it is. */
  time: number | undefined;

  /** @internal Tells a scene that renders on demand to start again. */
  onDrop: (() => void) | undefined;

  readonly #field = createRippleField();
  readonly #water = new Water();
  readonly #clock = new EffectClock();
  readonly #audience = audienceOf(this.#water.waves.texture);
  #mesh: Mesh | null = null;
  #unhook: (() => void) | undefined;
  /** The materials that the mesh has been drawn with, and whether each reads the waves. */
  readonly #readers = new Map<UnityMaterial, boolean>();
  #normals: { target: WebGLRenderTarget; material: UnityMaterial } | undefined;
  /** Where drops go if the mesh is water with ripples of its own. */
  #receiver: { of: object; drops: DropReceiver } | undefined;
  #isTextureUsed = false;
  #current!: Readonly<RippleSurfaceOptions>;
  #axes: UvAxes | undefined;
  #width = MESH_SIZE;
  #height = MESH_SIZE;
  #lastReading = 0;
  #wasRunning: boolean | undefined;
  #elapsed = 0;
  #hasWarned = false;
  /** three.js makes a new `info` for each context, so this also tells when the textures have been lost. */
  #drawnIn: WebGLRenderer['info'] | undefined;

  /** The water steps whenever `mesh` is drawn, and is the `_WaveTex` of its Unity material. With `null`, call `update`. */
  constructor(mesh: Mesh | null, options: Partial<RippleSurfaceOptions> = {}) {
    this.set(options);
    this.attach(mesh);
    exposeOptions(this);
  }

  /** @internal Leaves the mesh that it was on. */
  attach(mesh: Mesh | null): void {
    demand(mesh === null || mesh?.isMesh, NAME, 'mesh', 'a Mesh or null', mesh);
    this.#unhook?.();
    this.#mesh = mesh;
    this.#unhook = mesh ? this.#hook(mesh) : undefined;
  }

  /** The current options. Change them with `set`. */
  get options(): Readonly<RippleSurfaceOptions> {
    return this.#current;
  }

  /** Red and green are 0.5 plus the way downhill in u and v, and blue is 0.5 plus the curvature. */
  get texture(): Texture {
    if (!this.#isTextureUsed) this.#drawnIn = undefined;
    this.#isTextureUsed = true;
    return this.#water.waves.texture;
  }

  /** The waves as a tangent-space normal map, for three.js's own materials. It is drawn only once it is asked for. */
  get normalMap(): Texture {
    if (!this.#normals) {
      this.#normals = { target: smoothTarget(), material: new UnityMaterial(normalsShader) };
      this.#drawnIn = undefined;
    }
    return this.#normals.target.texture;
  }

  /** False once the water is calm. It then costs nothing. */
  get isMoving(): boolean {
    return this.#field.isMoving(this.#current);
  }

  /** Changes some options. If one is wrong, none changes. */
  set(options: Partial<RippleSurfaceOptions>): this {
    const specs = pick(RIPPLES_OPTIONS, SURFACE_OPTIONS);
    this.#current = Object.freeze(resolveOptions<RippleSurfaceOptions>(NAME, specs, options, this.#current));
    this.#water.damping.value = this.#current.damping;
    this.#regrid();
    return this;
  }

  /** The shape of a surface that has no mesh, in CSS pixels. */
  setSize(width: number, height: number): void {
    if ((width === this.#width && height === this.#height) || !(width > 0 && height > 0)) return;
    this.#width = width;
    this.#height = height;
    this.#regrid();
  }

  /** Lets a drop fall where a ray hit the mesh, or at a uv. */
  drop(at: Intersection | Vector2Like, options: DropOptions = {}): void {
    const uv = at && 'object' in at ? this.#locate(at) : at;
    demand(Number.isFinite(uv?.x + uv?.y), NAME, 'at', 'a raycast hit or a uv such as { x: 0.5, y: 0.5 }', at);
    const specs = pick(RIPPLES_OPTIONS, ['radius', 'strength']);
    const { radius, strength } = resolveOptions<Required<DropOptions>>(NAME, specs, options, this.#current);
    // A scene that renders on demand has been idle until now, and that time is not the drop's.
    if (this.#wasRunning && !this.isMoving) this.#lastReading = this.#clock.read(undefined, 1);
    this.#field.drop(uv.x, uv.y, radius, strength);
    this.onDrop?.();
  }

  /** Runs the steps that are due. */
  update(renderer: WebGLRenderer): void {
    const water = this.#water;
    const normals = this.#normals;
    const before = this.#elapsed;
    this.#tick();
    const isDrawn = this.#drawnIn === renderer.info;
    if (this.#mesh) this.#fit(this.#mesh);
    if (isDrawn && this.#elapsed === before) return;

    water.host = hostOf(renderer);
    if (isDrawn && !this.isMoving) {
      this.#field.advance(this.#elapsed, this.#current, IDLE);
      return;
    }
    this.#drawnIn = renderer.info;
    this.#field.advance(this.#elapsed, this.#current, this.#backend());
    if (!normals) return;
    normals.target.setSize(water.size.x, water.size.y);
    blit(renderer, this.texture, normals.target, normals.material);
  }

  /** Frees the textures, and leaves the mesh as it was. */
  dispose(): void {
    this.#unhook?.();
    for (const [material, reads] of this.#readers) {
      if (reads && material.get(WAVE_TEXTURE) === this.texture) material.set(WAVE_TEXTURE, null);
    }
    this.#readers.clear();
    this.#water.dispose();
    this.#receiver?.drops.dispose();
    this.#receiver = undefined;
    for (const drops of this.#audience.values()) drops.clear();
    this.#normals?.target.dispose();
    this.#normals?.material.dispose();
    this.#drawnIn = undefined;
  }

  /** The sea and a pool show the drops themselves, so for them the simulation runs only if its texture is used too. */
  #backend(): RippleBackend {
    const mesh = this.#mesh;
    if (this.#receiver?.of !== mesh?.material) {
      this.#receiver?.drops.dispose();
      const material = mesh?.material;
      this.#receiver =
        material && hasWorldRipples(material) ? { of: material, drops: material.receiveDrops(mesh) } : undefined;
    }
    const own = this.#receiver;
    let backend: RippleBackend = own ? this.#tuned(own.drops) : this.#water;
    if (own && (this.#isTextureUsed || this.#normals)) backend = both(backend, this.#water);
    for (const [water, drops] of this.#audience) if (water !== own?.of) backend = both(backend, this.#tuned(drops));
    return backend;
  }

  #tuned(drops: DropReceiver): DropReceiver {
    drops.cells = this.#water.size.x;
    drops.damping = this.#current.damping;
    return drops;
  }

  #hook(mesh: Mesh): () => void {
    const patch = listenBeforeRender(mesh, (renderer, material) => {
      this.update(renderer);
      this.#feed(material);
    });
    return () => patch.remove();
  }

  #feed(material: Material): void {
    if (!isUnityMaterial(material)) return;
    if (!this.#readers.has(material)) this.#readers.set(material, material.has(WAVE_TEXTURE));
    if (this.#readers.get(material) && material.get(WAVE_TEXTURE) !== this.texture) {
      material.set(WAVE_TEXTURE, this.texture);
    }
  }

  #tick(): void {
    const reading = this.#clock.read(this.time, 1);
    const { isRunning } = this.#clock;
    const delta = isRunning === (this.#wasRunning ?? isRunning) ? Math.max(reading - this.#lastReading, 0) : 0;
    this.#elapsed += Math.min(delta, isRunning ? MAX_FRAME_SECONDS : LONGEST_JUMP_SECONDS) * this.#current.speed;
    this.#lastReading = reading;
    this.#wasRunning = isRunning;
  }

  /** The uv that the mesh's shader sees at a hit. On calm water, the face that was hit also sets the cells' shape. */
  #locate({ object, point, uv, face, instanceId }: Intersection): Vector2Like {
    const { geometry, material } = object as Mesh;
    if (hasWorldRipples(material)) return material.rippleUv(point, object);
    if (!uv) throw new TypeError(`ripplelab: ${NAME}: the hit has no uv. Give its geometry a "uv" attribute`);
    if (Math.max(Math.abs(uv.x - 0.5), Math.abs(uv.y - 0.5)) > 0.5 + UV_SLACK && !this.#hasWarned) {
      this.#hasWarned = true;
      const place = `(${uv.x.toFixed(2)}, ${uv.y.toFixed(2)})`;
      console.warn(`ripplelab: ${NAME}: a hit at uv ${place} misses the water. Fit the geometry's uvs between 0 and 1`);
    }
    if (face && !this.isMoving) {
      this.#axes = new UvAxes();
      this.#axes.measure(geometry, face.a, face.b, face.c);
      if (instanceId !== undefined) {
        (object as InstancedMesh).getMatrixAt(instanceId, instance);
        for (const axis of [this.#axes.u, this.#axes.v]) axis.applyMatrix4(instance.setPosition(0, 0, 0));
      }
    }
    const drawn = Array.isArray(material) ? material[face?.materialIndex ?? 0] : material;
    const isFlipped = isUnityMaterial(drawn) && drawn.passes.flipsV(geometry, object);
    return isFlipped ? { x: uv.x, y: 1 - uv.y } : uv;
  }

  /** Keeps the cells square in the world, so that rings are round. */
  #fit({ geometry, material, matrixWorld }: Mesh): void {
    const aspect = hasWorldRipples(material) ? 1 : (this.#axes ?? typicalAxes(geometry)).aspect(matrixWorld);
    if (Math.abs((aspect * this.#height) / this.#width - 1) < STRETCH) return;
    this.setSize(MESH_SIZE * Math.min(aspect, 1), MESH_SIZE / Math.max(aspect, 1));
  }

  #regrid(): void {
    this.#water.size.fromArray(gridSize(this.#current, this.#width, this.#height));
  }
}
