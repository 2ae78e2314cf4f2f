import {
  type BufferGeometry,
  type Camera,
  type GeometryGroup,
  type Material,
  type Mesh,
  type Object3D,
  type Scene,
  Vector4,
  type WebGLRenderer,
} from 'three';
import type { UnityMaterial } from '../material.ts';
import { tickClock } from '../scene/clock.ts';
import { DepthStandIns } from '../scene/depth-stand-ins.ts';
import { Environment } from '../scene/environment.ts';
import { Frame } from '../scene/frame.ts';
import { TextureAdapter } from '../textures/adapter.ts';
import { Copier } from '../textures/copier.ts';
import { DefaultTextures } from '../textures/defaults.ts';
import { LOG_DEPTH_LAYOUT } from './layout.ts';
import { isUnityMaterial } from './queue.ts';
import { Repeater } from './repeater.ts';
import { Samplers } from './samplers.ts';
import { SceneNeeds } from './scene-needs.ts';
import { Screen } from './screen.ts';

type DirectDraw = (
  camera: Camera,
  scene: Scene | null,
  geometry: BufferGeometry,
  material: Material,
  object: Object3D,
  group: GeometryGroup | null,
) => void;

/** One call of `renderer.render`. Mirrors, simulations and our own copies call it from inside another. */
interface Level {
  serial: number;
  camera: Camera | undefined;
  color: Frame;
  shadow: Frame;
}

const hosts = /* @__PURE__ */ new WeakMap<WebGLRenderer, Host>();

export function attachHost(renderer: WebGLRenderer): Host {
  let host = hosts.get(renderer);
  if (!host) {
    host = new Host(renderer);
    hosts.set(renderer, host);
  }
  return host;
}

/**
 * Unity's forward renderer, inside one of three.js's. A material can only hook the moment before its one draw, which is
 * too little for passes, casters and queues. So the host wraps two public methods: `render`, to know where a frame
 * begins, and `renderBufferDirect`, to draw Unity materials itself. Every other draw passes straight through.
 */
export class Host {
  readonly renderer: WebGLRenderer;
  readonly gl: WebGL2RenderingContext;
  /** Layout bits that hold for every draw. */
  readonly layout: number;
  readonly copier: Copier;
  readonly samplers: Samplers;
  readonly defaults: DefaultTextures;
  readonly textures: TextureAdapter;
  readonly environment: Environment;
  readonly standIns = new DepthStandIns();
  readonly screen: Screen;
  readonly canvasHasStencil: boolean;
  lastMaterial: Material | undefined;

  private readonly drawOriginally: DirectDraw;
  private readonly renderOriginally: WebGLRenderer['render'];
  private readonly repeater = new Repeater(this);
  private readonly needs: SceneNeeds;
  private readonly levels: Level[] = [];
  /** How many calls of `render` are under way. */
  private depth = 0;
  private serial = 0;
  private users = 0;
  private isDepthChecked = false;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.gl = renderer.getContext() as WebGL2RenderingContext;
    this.layout = renderer.capabilities.logarithmicDepthBuffer ? LOG_DEPTH_LAYOUT : 0;
    this.canvasHasStencil = this.gl.getContextAttributes()?.stencil ?? false;
    this.copier = new Copier(this);
    this.samplers = new Samplers(renderer);
    this.defaults = new DefaultTextures(this);
    this.textures = new TextureAdapter(this.copier);
    this.environment = new Environment(this);
    this.screen = new Screen(this);
    this.needs = new SceneNeeds(renderer);

    // A renderer that was never given a size reports an empty current viewport until a target is chosen.
    if (renderer.getCurrentViewport(new Vector4()).z === 0) renderer.setRenderTarget(renderer.getRenderTarget());

    this.drawOriginally = renderer.renderBufferDirect.bind(renderer) as DirectDraw;
    renderer.renderBufferDirect = this.draw.bind(this);
    this.renderOriginally = renderer.render.bind(renderer);
    renderer.render = this.render.bind(this);
    const dispose = renderer.dispose.bind(renderer);
    renderer.dispose = (): void => {
      this.release();
      dispose();
    };
    renderer.domElement.addEventListener('webglcontextlost', () => this.release());
    tickClock();
  }

  /** Draws with three.js alone. */
  drawDirectly(
    camera: Camera,
    geometry: BufferGeometry,
    material: Material,
    object: Object3D,
    group: GeometryGroup | null,
  ): void {
    this.lastMaterial = material;
    this.repeater.restore(material);
    this.drawOriginally(camera, null, geometry, material, object, group);
  }

  checkDepthBuffer(reader: string): void {
    if (this.isDepthChecked) return;
    this.isDepthChecked = true;
    const { capabilities, state } = this.renderer;
    if (capabilities.logarithmicDepthBuffer || state.buffers.depth.getReversed()) {
      console.warn(`ripplelab: ${reader} is wrong with a logarithmic or reversed depth buffer. Use the ordinary one`);
    }
  }

  addUser(): void {
    this.users++;
  }

  removeUser(): void {
    if (--this.users === 0) this.release();
  }

  private level(depth: number): Level {
    this.levels[depth] ??= { serial: 0, camera: undefined, color: new Frame(this), shadow: new Frame(this) };
    return this.levels[depth];
  }

  private render(scene: Object3D, camera: Camera): void {
    if (this.depth === 0) tickClock();
    // The first render began unseen. What it made will not be used again.
    if (this.depth === 0 && this.levels[0]?.color.scene === scene) this.levels[0].color.dispose();
    if (this.depth > 0) this.levels[this.depth].color.gammaRun.finish();
    this.repeater.forget();
    this.needs.beginRender();
    const level = this.level(++this.depth);
    level.serial = ++this.serial;
    level.camera = camera;
    try {
      this.renderOriginally(scene, camera);
    } finally {
      this.repeater.forget();
      level.color.gammaRun.finish(true);
      this.depth--;
    }
  }

  private draw(
    camera: Camera,
    scene: Scene | null,
    geometry: BufferGeometry,
    material: Material,
    object: Object3D,
    group: GeometryGroup | null,
  ): void {
    if (group === null && this.repeater.repeat(camera, geometry, material, object)) return;
    this.repeater.forget();
    if (this.needs.isAbandoned(scene)) return;
    if (isUnityMaterial(material)) {
      if (object === this.screen.mesh) this.screen.drawPasses(this.level(this.depth).color, material);
      else if (scene?.isScene && this.needs.learn(material, scene, this.depth === 0)) this.startAgain(scene);
      else this.drawUnity(camera, scene, geometry, material, object, group);
      return;
    }
    this.levels[this.depth]?.color.gammaRun.finish();
    if (scene === null && this.drawCaster(camera, geometry, material, object as Mesh, group)) return;
    if (material.transparent && this.needs.grabsOpaque(scene)) this.colorFrame(camera, scene).endOpaque();
    this.lastMaterial = material;
    this.drawOriginally(camera, scene, geometry, material, object, group);
  }

  private drawUnity(
    camera: Camera,
    scene: Scene | null,
    geometry: BufferGeometry,
    material: UnityMaterial,
    object: Object3D,
    group: GeometryGroup | null,
  ): void {
    const frame = this.colorFrame(camera, scene);
    if (material.transparent && this.needs.grabsOpaque(scene)) frame.endOpaque();
    material.draw.drawColor(frame, geometry, object, group);
    // The end of a render that began unseen will not be seen either.
    if (this.depth === 0) frame.gammaRun.finish();
    else if (group === null && material.draw.isRepeatable(frame))
      this.repeater.follow(frame, geometry, material, object);
  }

  /** three.js draws a shadow with no scene, and with a depth material of its own unless the object names another. */
  private drawCaster(
    camera: Camera,
    geometry: BufferGeometry,
    depthMaterial: Material,
    object: Mesh,
    group: GeometryGroup | null,
  ): boolean {
    const material = Array.isArray(object.material) ? object.material[group?.materialIndex ?? 0] : object.material;
    const isOwn = depthMaterial !== object.customDepthMaterial && depthMaterial !== object.customDistanceMaterial;
    const isDepth = 'isMeshDepthMaterial' in depthMaterial || 'isMeshDistanceMaterial' in depthMaterial;
    if (!isUnityMaterial(material) || !isOwn || !isDepth) return false;
    if (!material.castsShadow) return true;
    const { shadow, camera: eye = camera } = this.level(this.depth);
    if (!shadow.matches(this.stamp(), camera)) shadow.begin('shadow', this.stamp(), null, camera, eye);
    material.draw.drawDepth(shadow, geometry, object, group);
    return true;
  }

  /** The frame that this camera is drawing. */
  colorFrame(camera: Camera, scene: Scene | null): Frame {
    const { color } = this.level(this.depth);
    if (!color.matches(this.stamp(), camera)) color.begin('color', this.stamp(), scene, camera, camera);
    return color;
  }

  /** Names the current call of `render`. One that began unseen, like the first, is told by three.js's count. */
  private stamp(): number {
    return this.depth > 0 ? this.levels[this.depth].serial : this.renderer.info.render.frame - this.serial;
  }

  private startAgain(scene: Scene): void {
    const { depth } = this;
    const redraw = (camera: Camera): void => {
      // In place of the render that is ending, not inside it, so that both use the same textures.
      this.depth = Math.max(depth - 1, 0);
      try {
        this.renderer.render(scene, camera);
      } finally {
        this.depth = depth;
      }
    };
    this.needs.abandon(scene, () => this.depth === depth, redraw);
  }

  /** Frees all that is on the GPU. Each part is made again when it is next wanted. */
  private release(): void {
    for (const level of this.levels) {
      level?.color.dispose();
      level?.shadow.dispose();
    }
    const { copier, samplers, defaults, textures, environment, standIns, screen, needs } = this;
    for (const part of [copier, samplers, defaults, textures, environment, standIns, screen, needs]) part.dispose();
  }
}
