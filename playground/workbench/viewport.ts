import { Raycaster, type Texture, Vector2 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { FrameSource, Size } from '../../src/stage/job.ts';
import { Pond } from '../../src/stage/pond.ts';
import { type Triple, WAVE_TEXTURE } from '../../src/stage/settings.ts';
import { fromUnity, Stage } from '../../src/stage/stage.ts';
import type { Subject } from '../../src/stage/subject.ts';
import type { UnityMaterial } from '../../src/three/index.ts';
import { h } from '../ui/dom.ts';
import { type Media, resume, seek, shrunk, sizeOf } from '../work/media.ts';
import type { Loaded } from './shelf.ts';
import { LIVELY_WATER } from './suggest.ts';
import { Timebar } from './timebar.ts';

/** Everything that is drawn together. */
export interface Showing {
  material: UnityMaterial;
  subject: Subject;
  backdrop: Texture;
  /** The canvas takes the shape of a picture that fills it. */
  picture?: Media;
  loaded: Loaded[];
  hasWater: boolean;
  readsTime: boolean;
}

const NARROWEST_VIEW = 1.15;
const WATER_SIZE = 1024;
const EXPORT_SIZE: Size = [1600, 1000];
const LONGEST_EXPORT = 3840;

/** The stage on the page: its size, the orbit, the clock, and drops from the pointer. It draws only when it must. */
export class Viewport {
  readonly stage = new Stage({ antialias: true });
  readonly timebar = new Timebar(() => this.#followClock());
  readonly element = h('div', 'viewport', this.stage.renderer.domElement);
  readonly #orbit = new OrbitControls(this.stage.camera, this.stage.renderer.domElement);
  readonly #resizer = new ResizeObserver(() => this.#resize());
  #showing: Showing | undefined;
  #water: { shape: string; pond: Pond } | undefined;
  #isStale = false;
  #isExporting = false;
  #frame = 0;
  #lastTick: number | undefined;

  constructor() {
    const canvas = this.stage.renderer.domElement;
    Object.assign(canvas, {
      tabIndex: 0,
      role: 'img',
      ariaLabel: 'The shader. To orbit, drag or use Shift and the arrow keys.',
    });
    this.#orbit.keyRotateSpeed = 10;
    this.#orbit.listenToKeyEvents(canvas);
    this.#orbit.addEventListener('change', () => this.redraw());
    canvas.addEventListener('pointerdown', (event) => this.#touch(event));
    canvas.addEventListener('pointermove', (event) => event.buttons && !this.#orbit.enabled && this.#touch(event));
    canvas.addEventListener('keydown', ({ key }) => key === 'Enter' && this.#water?.pond.touch(0.5, 0.5));
    canvas.addEventListener('webglcontextrestored', () => this.redraw());
    this.#resizer.observe(this.element);
    this.timebar.setPlaying(!matchMedia('(prefers-reduced-motion: reduce)').matches);
  }

  /** If the browser refuses the shader, the earlier one stays, and this gives the browser's reason. */
  tryToShow(showing: Showing): string | undefined {
    const earlier = this.#showing;
    let refusal: string | undefined;
    this.stage.renderer.debug.onShaderError = (gl, program, ...stages) => {
      const logs = [...stages.map((stage) => gl.getShaderInfoLog(stage)), gl.getProgramInfoLog(program)];
      refusal = logs.join(' ').replaceAll('\0', '').trim();
    };
    this.#show(showing);
    if (refusal !== undefined && earlier) this.#show(earlier);
    return refusal;
  }

  #show(showing: Showing): void {
    const { stage } = this;
    const earlier = this.#showing;
    this.#showing = showing;
    if (earlier && earlier.material.name !== showing.material.name) this.#startOver();
    if (showing.subject !== stage.subject) {
      stage.setSubject(showing.subject);
      fromUnity(this.#orbit.target, showing.subject.target);
      this.#orbit.enabled = showing.subject.object !== undefined;
    }
    stage.setBackdrop(showing.backdrop);
    stage.setMaterial(showing.material);
    this.#prepareWater(showing);
    if (this.#videos.some((video) => !earlier?.loaded.includes(video))) this.#followClock();
    this.#resize();
    // After the new one has drawn, so that a program that both use is not linked again.
    earlier?.material.dispose();
  }

  /** In degrees. */
  setLight([around, height]: readonly [number, number]): void {
    const [turn, lift] = [around, height].map((degrees) => (degrees * Math.PI) / 180);
    const direction: Triple = [Math.sin(turn) * Math.cos(lift), Math.sin(lift), -Math.cos(turn) * Math.cos(lift)];
    this.stage.setLight(direction);
    this.redraw();
  }

  redraw(): void {
    this.#isStale = true;
    this.#wake();
  }

  /** Lends the stage to an export, at the picture's own size. */
  async withFrames<T>(use: (frames: FrameSource) => Promise<T>): Promise<T> {
    const picture = this.#showing?.picture;
    const size = picture ? shrunk(sizeOf(picture), LONGEST_EXPORT) : EXPORT_SIZE;
    const pixels = async (time: number): Promise<Uint8Array> => {
      await this.#seekVideos(time);
      this.#setSize(...size);
      this.#draw(time);
      return this.stage.pixels();
    };
    this.#isExporting = true;
    try {
      return await use({ size, pixels });
    } finally {
      this.#isExporting = false;
      this.#resize();
      this.#followClock();
    }
  }

  dispose(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = -1;
    this.#resizer.disconnect();
    this.#orbit.dispose();
    this.stage.renderer.dispose();
    this.stage.renderer.forceContextLoss();
  }

  #wake(): void {
    this.#frame ||= requestAnimationFrame(this.#tick);
  }

  readonly #tick = (now: number): void => {
    const showing = this.#showing;
    const { timebar } = this;
    const isRunning = timebar.isPlaying && !this.#isExporting;
    this.#frame = isRunning ? requestAnimationFrame(this.#tick) : 0;
    if (isRunning) timebar.tick((now - (this.#lastTick ?? now)) / 1000);
    this.#lastTick = isRunning ? now : undefined;
    if (!showing || this.#isExporting) return;
    const moves = showing.readsTime || showing.hasWater || this.#videos.length > 0;
    if (this.#isStale || (isRunning && moves)) this.#draw(timebar.time);
  };

  #draw(time: number): void {
    this.#isStale = false;
    this.#water?.pond.advance(time);
    this.stage.draw(time);
  }

  get #videos(): Loaded[] {
    return this.#showing?.loaded.filter(({ media }) => media instanceof HTMLVideoElement) ?? [];
  }

  async #seekVideos(time: number): Promise<void> {
    await Promise.all(this.#videos.map(({ media }) => seek(media, time)));
    for (const { texture } of this.#videos) texture.needsUpdate = true;
  }

  /** A video pauses and scrubs with the time bar. */
  async #followClock(): Promise<void> {
    this.redraw();
    if (this.#isExporting || this.#videos.length === 0) return;
    await this.#seekVideos(this.timebar.time);
    if (this.timebar.isPlaying && !this.#isExporting) for (const { media } of this.#videos) resume(media);
    this.redraw();
  }

  /** Another shader starts at time 0 and on still water, as a video of it will. */
  #startOver(): void {
    this.#water?.pond.dispose();
    this.#water = undefined;
    this.timebar.rewind();
  }

  #resize(): void {
    if (!this.#showing || this.#isExporting) return;
    const { picture } = this.#showing;
    const room = this.element.getBoundingClientRect();
    const [shapeX, shapeY] = picture ? sizeOf(picture) : [room.width, room.height];
    const scale = Math.min(room.width / shapeX, room.height / shapeY) || 0;
    const [width, height] = [shapeX, shapeY].map((side) => Math.max(1, Math.floor(side * scale)));
    const canvas = this.stage.renderer.domElement;
    const [across, down] = [width, height].map((side) => Math.round(side * Math.min(2, devicePixelRatio)));
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    if (canvas.width !== across || canvas.height !== down) this.#setSize(across, down);
    this.#draw(this.timebar.time);
    this.#wake();
  }

  /** A tall stage shows more above and below, rather than less at the sides. */
  #setSize(width: number, height: number): void {
    this.stage.setSize(width, height);
    this.stage.camera.zoom = Math.min(1, width / height / NARROWEST_VIEW);
  }

  #prepareWater({ hasWater, picture, subject, material }: Showing): void {
    const size: Size = picture && !subject.object ? shrunk(sizeOf(picture), WATER_SIZE) : [WATER_SIZE, WATER_SIZE];
    const shape = hasWater ? size.join() : undefined;
    if (shape !== this.#water?.shape) {
      this.#water?.pond.dispose();
      this.#water = shape ? { shape, pond: new Pond(this.stage.renderer, size, LIVELY_WATER) } : undefined;
      // One drop to begin with shows that the water is there.
      this.#water?.pond.add({ u: 0.5, v: 0.5, time: this.timebar.time });
    }
    if (this.#water) material.set(WAVE_TEXTURE, this.#water.pond.texture);
  }

  #touch({ offsetX, offsetY }: PointerEvent): void {
    if (!this.#water) return;
    const { subject, camera, renderer } = this.stage;
    const point = new Vector2(
      offsetX / renderer.domElement.clientWidth,
      1 - offsetY / renderer.domElement.clientHeight,
    );
    const caster = new Raycaster();
    caster.setFromCamera(point.clone().multiplyScalar(2).subScalar(1), camera);
    const uv = subject.object ? caster.intersectObjects(subject.surfaces)[0]?.uv : point;
    if (!uv) return;
    this.#water.pond.touch(uv.x, subject.modelTextures ? 1 - uv.y : uv.y);
    if (!this.timebar.isPlaying) this.timebar.setPlaying(true);
  }
}
