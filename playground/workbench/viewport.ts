import { Raycaster, Vector2 } from 'three';
import type { FrameSource, Size } from '../../src/stage/job.ts';
import { Pond } from '../../src/stage/pond.ts';
import { WAVE_TEXTURE } from '../../src/stage/settings.ts';
import { Stage } from '../../src/stage/stage.ts';
import { LOOP_PROBE } from '../editor/loop-guard.ts';
import { h } from '../ui/dom.ts';
import { resume, seek, shrunk, sizeOf, thumbnailOf } from '../work/media.ts';
import type { Moment } from '../work/schema.ts';
import { type Camera, Orbit } from './orbit.ts';
import { type Preview, putOnStage } from './preview.ts';
import { drawOrRefuse, ENDLESS_LOOP, loopsTooLong } from './refusal.ts';
import type { Loaded } from './shelf.ts';
import { LIVELY_WATER, readsTime } from './suggest.ts';
import { Timebar } from './timebar.ts';

/** A tall stage shows more above and below, rather than less at the sides. */
export const NARROWEST_VIEW = 1.15;
const WATER_SIZE = 1024;
const LONGEST_FREE_EXPORT = 1600;
const LONGEST_EXPORT = 3840;
/** How soon after a frame every pixel's loops are checked, which costs too much for each frame. */
const LOOP_CHECK_MS = 500;

export function waterSizeOf({ shape, subject }: Preview): Size {
  return shape && !subject.object ? shrunk(sizeOf(shape), WATER_SIZE) : [WATER_SIZE, WATER_SIZE];
}

/** The stage on the page: its size, the orbit, the clock, and drops from the pointer. It draws only when it must. */
export class Viewport {
  readonly stage = new Stage({ antialias: true });
  readonly timebar: Timebar;
  readonly #message = h('p', { className: 'empty', role: 'alert' });
  readonly element = h('div', 'viewport', this.stage.renderer.domElement);
  readonly #moment: Moment;
  readonly #orbit: Orbit;
  readonly #resizer = new ResizeObserver(() => this.#resize());
  #showing: Preview | undefined;
  #moves = false;
  /** The last that was put on the stage, drawn or not. */
  #material: Preview['material'] | undefined;
  #water: { shape: string; pond: Pond } | undefined;
  /** Why the last frame was not drawn. */
  #overrun: string | undefined;
  #loopCheck: number | undefined;
  #isStale = false;
  #isExporting = false;
  #frame = 0;
  #lastTick: number | undefined;

  /** `moment` is kept up to date, and outlives every change of stage. */
  constructor(moment: Moment, onOrbit: (camera: Camera) => void) {
    const canvas = this.stage.renderer.domElement;
    const ariaLabel = 'The shader. To orbit, drag or use Shift and the arrow keys. Enter makes a drop on water.';
    Object.assign(canvas, { tabIndex: 0, role: 'img', ariaLabel });
    this.#moment = moment;
    this.#orbit = new Orbit(this.stage, () => this.#redraw(), onOrbit);
    this.timebar = new Timebar(moment, () => this.#followClock());
    canvas.addEventListener('pointerdown', (event) => this.#touch(event));
    canvas.addEventListener(
      'pointermove',
      (event) => event.buttons && !this.stage.subject.object && this.#touch(event),
    );
    canvas.addEventListener('keydown', ({ key }) => (key === 'Enter' || key === ' ') && this.#drop(0.5, 0.5));
    canvas.addEventListener('webglcontextrestored', () => this.#redraw());
    this.#resizer.observe(this.element);
  }

  get showing(): Preview | undefined {
    return this.#showing;
  }

  /** Gives the reason if it cannot be drawn. The caller must then show something else, or clear the stage. */
  tryToShow(preview: Preview): string | undefined {
    const { stage } = this;
    const [earlier, earlierMaterial] = [this.#showing, this.#material];
    const isNewSubject = preview.subject !== stage.subject;
    this.#showing = preview;
    this.#material = preview.material;
    this.#cover(undefined);
    putOnStage(stage, preview);
    this.#orbit.follow(preview.setup, isNewSubject);
    this.#prepareWater(preview);
    this.#moves = readsTime(preview.setup.shader) || preview.setup.hasWater || this.#videos.length > 0;
    if (this.#videos.some((video) => !earlier?.loaded.includes(video))) this.#followClock();
    this.#fit();
    // A material that has been drawn before can wait for the next frame, so that a slider does not double the work.
    const draw = preview.material === earlierMaterial ? () => this.#redraw() : () => this.#draw(this.timebar.time);
    const refusal = drawOrRefuse(stage, preview.material, this.timebar.time, draw);
    // After the new one has drawn, so that a program that both use is not linked again.
    if (earlierMaterial !== preview.material) earlierMaterial?.dispose();
    if (refusal !== undefined) this.#showing = undefined;
    this.#wake();
    return refusal;
  }

  clear(reason: string): void {
    this.#showing = undefined;
    this.#cover(reason);
  }

  thumbnail(): string | undefined {
    if (!this.#showing || this.#isExporting) return undefined;
    this.#draw(this.timebar.time);
    return this.#overrun ? undefined : thumbnailOf(this.stage.renderer.domElement);
  }

  /** Lends the stage to an export: in the shape that it has, at the picture's own size if it has one. */
  async withFrames<T>(use: (frames: FrameSource) => Promise<T>): Promise<T> {
    const { width, height } = this.stage.renderer.domElement;
    const shape = this.#showing?.shape;
    const enlarged: Size = [width * LONGEST_FREE_EXPORT, height * LONGEST_FREE_EXPORT];
    const size = shape ? shrunk(sizeOf(shape), LONGEST_EXPORT) : shrunk(enlarged, LONGEST_FREE_EXPORT);
    const pixels = async (time: number): Promise<Uint8Array> => {
      await this.#seekVideos(time);
      this.#setSize(...size);
      this.#draw(time, true);
      if (this.#overrun) throw new Error(this.#overrun);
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
    this.#showing = undefined;
    this.#resizer.disconnect();
    this.#orbit.dispose();
    this.stage.renderer.dispose();
    this.stage.renderer.forceContextLoss();
  }

  #redraw(): void {
    this.#isStale = true;
    this.#wake();
  }

  #wake(): void {
    this.#frame ||= requestAnimationFrame(this.#tick);
  }

  readonly #tick = (now: number): void => {
    const { timebar } = this;
    const isRunning = timebar.isPlaying && !this.#isExporting && this.#showing !== undefined;
    this.#frame = isRunning ? requestAnimationFrame(this.#tick) : 0;
    if (isRunning) timebar.tick((now - (this.#lastTick ?? now)) / 1000);
    this.#lastTick = isRunning ? now : undefined;
    if (!this.#showing || this.#isExporting) return;
    if (this.#isStale || (isRunning && this.#moves)) this.#draw(timebar.time);
  };

  /** A loop may lose its end at any time, or from any side, so each frame is tried first. */
  #draw(time: number, isThorough = this.#overrun !== undefined): void {
    const { material } = this.#showing as Preview;
    this.#isStale = false;
    this.#water?.pond.advance(time);
    const isEndless = loopsTooLong(this.stage, material, time, isThorough);
    this.#overrun = isEndless ? `At ${time.toFixed(1)} s, ${ENDLESS_LOOP}.` : undefined;
    this.#cover(this.#overrun);
    if (!isEndless) this.stage.draw(time);
    else if (this.timebar.isPlaying) this.timebar.setPlaying(false);
    if (!isThorough && material.has(LOOP_PROBE)) this.#loopCheck ??= window.setTimeout(this.#checkLoops, LOOP_CHECK_MS);
  }

  readonly #checkLoops = (): void => {
    this.#loopCheck = undefined;
    if (this.#showing && !this.#isExporting) this.#draw(this.timebar.time, true);
  };

  /** Shows a message in the place of the picture, or with none, the picture. */
  #cover(message: string | undefined): void {
    this.stage.renderer.domElement.hidden = message !== undefined;
    if (message === undefined) this.#message.remove();
    else this.element.append(Object.assign(this.#message, { textContent: message }));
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
    this.#redraw();
    if (this.#isExporting || this.#videos.length === 0) return;
    await this.#seekVideos(this.timebar.time);
    if (this.timebar.isPlaying && !this.#isExporting) for (const { media } of this.#videos) resume(media);
    this.#redraw();
  }

  #resize(): void {
    this.#fit();
    if (this.#showing && !this.#isExporting) this.#draw(this.timebar.time);
  }

  #fit(): void {
    if (!this.#showing || this.#isExporting) return;
    const { shape } = this.#showing;
    const room = this.element.getBoundingClientRect();
    const [shapeX, shapeY] = shape ? sizeOf(shape) : [room.width, room.height];
    const scale = Math.min(room.width / shapeX, room.height / shapeY) || 0;
    const [width, height] = [shapeX, shapeY].map((side) => Math.max(1, Math.floor(side * scale)));
    const canvas = this.stage.renderer.domElement;
    const [across, down] = [width, height].map((side) => Math.round(side * Math.min(2, devicePixelRatio)));
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    if (canvas.width !== across || canvas.height !== down) this.#setSize(across, down);
  }

  #setSize(width: number, height: number): void {
    this.stage.setSize(width, height);
    this.stage.camera.zoom = Math.min(1, width / height / NARROWEST_VIEW);
  }

  #prepareWater(preview: Preview): void {
    const size = waterSizeOf(preview);
    const shape = preview.setup.hasWater ? size.join() : undefined;
    const { drops } = this.#moment;
    // One drop to begin with shows that the water is there.
    if (shape && drops.length === 0) drops.push({ u: 0.5, v: 0.5, time: this.timebar.time });
    if (shape !== this.#water?.shape) {
      this.#water?.pond.dispose();
      this.#water = shape ? { shape, pond: new Pond(this.stage.renderer, size, LIVELY_WATER) } : undefined;
      for (const drop of drops) this.#water?.pond.add(drop);
    }
    if (this.#water) preview.material.set(WAVE_TEXTURE, this.#water.pond.texture);
  }

  #touch({ offsetX, offsetY }: PointerEvent): void {
    if (!this.#water) return;
    const { subject, camera, renderer } = this.stage;
    const { clientWidth, clientHeight } = renderer.domElement;
    const point = new Vector2(offsetX / clientWidth, 1 - offsetY / clientHeight);
    const caster = new Raycaster();
    caster.setFromCamera(point.clone().multiplyScalar(2).subScalar(1), camera);
    const uv = subject.object ? caster.intersectObjects(subject.surfaces)[0]?.uv : point;
    if (uv) this.#drop(uv.x, subject.modelTextures ? 1 - uv.y : uv.y);
  }

  #drop(u: number, v: number): void {
    if (!this.#water) return;
    this.#moment.drops.push(this.#water.pond.touch(u, v));
    if (!this.timebar.isPlaying) this.timebar.setPlaying(true);
  }
}
