// Elements to put water on, and a display clock that the benchmark drives.
import { ripples } from '../../src/index.ts';
import { type Contender, drain } from './timing.ts';

export const UHD = [3840, 2160];

/** The frame callbacks of one contender. Libraries ask for frames as usual, and get them when it is their turn. */
export class Display {
  static current = new Display();
  /** A callback asks for at most one more frame, so the list is refilled as it is run, and makes no garbage. */
  readonly #requests: FrameRequestCallback[] = [];
  waiting = 0;
  #now = 0;

  /** Runs a sixtieth of a second. */
  frame(): void {
    Display.current = this;
    const due = this.waiting;
    this.waiting = 0;
    this.#now += 1000 / 60;
    for (let i = 0; i < due; i++) this.#requests[i](this.#now);
  }

  static take(): Display {
    window.requestAnimationFrame = (callback) => {
      Display.current.#requests[Display.current.waiting] = callback;
      return ++Display.current.waiting;
    };
    window.cancelAnimationFrame = () => {};
    Display.current = new Display();
    return Display.current;
  }
}

export function paintPicture(width: number, height: number): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  for (let i = 0; i < 64 * 36; i++) {
    context.fillStyle = `hsl(${(i * 47) % 360} 60% ${30 + ((i * 13) % 40)}%)`;
    context.fillRect(((i % 64) * width) / 64, (Math.floor(i / 64) * height) / 36, width / 64 + 1, height / 36 + 1);
  }
  return canvas;
}

export async function pictureUrl([width, height]: number[]): Promise<string> {
  const blob = await new Promise<Blob | null>((resolve) => paintPicture(width, height).toBlob(resolve, 'image/jpeg'));
  return URL.createObjectURL(blob as Blob);
}

/** A box of this many device pixels. It has a background, since that is all that jquery.ripples can use. */
export function addBox(url: string, [width, height]: number[]): HTMLElement {
  const box = document.body.appendChild(document.createElement('div'));
  box.style.cssText = `position:fixed;left:0;top:0;width:${width / devicePixelRatio}px;height:${height / devicePixelRatio}px;background:url(${url}) 0 0/100% 100%`;
  return box;
}

export function contextIn(parent: Element): WebGLRenderingContext | WebGL2RenderingContext {
  const canvas = parent.querySelector('canvas');
  const gl = canvas?.getContext('webgl2') ?? canvas?.getContext('webgl');
  if (!gl) throw new Error('nothing is being drawn with WebGL');
  return gl;
}

/** Calls `drop` at `count` places that wander over the box. */
export function scatter(box: HTMLElement, count: number, drop: (x: number, y: number) => void): () => void {
  const { offsetWidth, offsetHeight } = box;
  let index = 0;
  return () => {
    for (let i = 0; i < count; i++, index++)
      drop(((index * 0.618) % 1) * offsetWidth, ((index * 0.377) % 1) * offsetHeight);
  };
}

/** Our public API, with this many drops in each frame. */
export async function ours(
  url: string,
  size: number[],
  drops: number,
  options?: Parameters<typeof ripples>[1],
): Promise<Contender & { box: HTMLElement }> {
  const display = Display.take();
  const box = addBox(url, size);
  const water = ripples(box, { adaptive: false, ...options });
  await water.ready;
  const rain = scatter(box, drops, water.drop);
  // Its observers report once on being set up. That must happen while this display is the current one.
  rain();
  display.frame();
  await new Promise((resolve) => setTimeout(resolve, 300));
  return {
    box,
    draw() {
      Display.current = display;
      rain();
      display.frame();
    },
    wait: () => (drops ? drain(contextIn(box)) : undefined),
    dispose() {
      water.destroy();
      box.remove();
    },
  };
}
