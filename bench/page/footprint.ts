// How long the first frame takes, and what an instance holds.
import { ripples, waves } from '../../src/index.ts';
import { addBox, contextIn, Display, ours, pictureUrl, UHD } from './stage.ts';
import { drain, median, print, sleep } from './timing.ts';

const SIZES = { '1080p': [1920, 1080], '4K': UHD };
const RUNS = 5;

/** Present when the browser is started as `npm run bench` starts it. */
declare const gc: (() => void) | undefined;

async function addImage(url: string, size: number[]): Promise<HTMLElement> {
  const box = addBox(url, size);
  box.style.background = 'none';
  const image = Object.assign(box.appendChild(new Image()), { src: url });
  image.style.cssText = 'width:100%;height:100%';
  await image.decode();
  return image;
}

function point(element: Element, type: string): void {
  element.dispatchEvent(new PointerEvent(type, { clientX: 99, clientY: 99, bubbles: type !== 'pointerenter' }));
}

/** The longest time that the main thread is kept from a timer while `work` runs. */
async function longestTask(work: () => Promise<void>): Promise<number> {
  let [last, longest] = [performance.now(), 0];
  const beat = (): void => {
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
  };
  const timer = setInterval(beat);
  await work();
  beat();
  clearInterval(timer);
  return longest;
}

/** Each run makes a new context. The very first also finds the browser's cache of shaders empty. */
export async function firstFrame(): Promise<void> {
  for (const [label, size] of Object.entries(SIZES)) {
    for (const [kind, add] of Object.entries({ image: addImage, background: addBox })) {
      const runs: number[][] = [];
      for (let run = 0; run < RUNS; run++) {
        const element = await add(await pictureUrl(size), size);
        const box = element.closest('div') as HTMLElement;
        await sleep(300);
        const display = Display.take();
        const start = performance.now();
        const water = ripples(element);
        await water.ready;
        const ready = performance.now() - start;
        await sleep(50);
        const priming = await longestTask(async () => {
          point(element, 'pointerenter');
          await sleep(200);
        });
        const click = performance.now();
        point(element, 'pointerdown');
        display.frame();
        drain(contextIn(box));
        const frame = performance.now() - click;
        runs.push([ready, frame, Math.max(ready, priming, frame)]);
        water.destroy();
        box.remove();
      }
      const [ready, frame, task] = [0, 1, 2].map(
        (i) => `${median(runs.map((run) => run[i])).toFixed(0)} ms (first ${runs[0][i].toFixed(0)})`,
      );
      print(`${label} ${kind} | ready ${ready} | click to frame ${frame} | longest task ${task}`);
    }
  }
}

/** Main-thread time to start `waves` on many elements: in a long page, and all on the screen at once. */
export async function mounting(): Promise<void> {
  const url = await pictureUrl([1200, 800]);
  for (const [label, side] of Object.entries({ 'a long page': 300, 'all on the screen': 30 })) {
    for (const count of [20, 20, 200]) {
      const grid = document.body.insertBefore(document.createElement('div'), document.body.firstChild);
      grid.style.cssText = 'display:flex;flex-wrap:wrap';
      grid.innerHTML =
        `<div style="width:${side}px;height:${side}px;background:url(${url}) center/cover"></div>`.repeat(count);
      await sleep(300);
      Display.take();
      const start = performance.now();
      const effects = [...grid.children].map((element) => waves(element));
      await Promise.all(effects.map(({ ready }) => ready));
      print(
        `${label} | ${count} waves | ${(performance.now() - start).toFixed(0)} ms | ${grid.querySelectorAll('canvas').length} showing`,
      );
      for (const effect of effects) effect.destroy();
      grid.remove();
    }
  }
}

/** Every texture here has four bytes a texel. */
function watchTextures(): { bytes(): number; created(): number; stop(): void } {
  const prototype = WebGL2RenderingContext.prototype;
  const { texStorage2D, texImage2D, deleteTexture } = prototype;
  const sizes = new Map<WebGLTexture | null, number>();
  let created = 0;
  function note(gl: WebGL2RenderingContext, width: number, height: number): void {
    sizes.set(gl.getParameter(gl.TEXTURE_BINDING_2D), width * height * 4);
    created++;
  }
  prototype.texStorage2D = function (...args) {
    note(this, args[3], args[4]);
    texStorage2D.apply(this, args);
  };
  prototype.texImage2D = function (this: WebGL2RenderingContext, ...args: unknown[]) {
    const { width, height } = args.at(-1) as HTMLCanvasElement;
    note(this, width, height);
    Reflect.apply(texImage2D, this, args);
  };
  prototype.deleteTexture = function (texture) {
    sizes.delete(texture);
    deleteTexture.call(this, texture);
  };
  return {
    bytes: () => [...sizes.values()].reduce((sum, size) => sum + size, 0),
    created: () => created,
    stop: () => Object.assign(prototype, { texStorage2D, texImage2D, deleteTexture }),
  };
}

function heapBytes(): number {
  if (typeof gc === 'undefined') return Number.NaN;
  gc();
  return (performance as unknown as { memory: { usedJSHeapSize: number } }).memory.usedJSHeapSize;
}

export async function memory(): Promise<void> {
  const textures = watchTextures();
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;
  for (const [label, size] of Object.entries(SIZES)) {
    const water = await ours(await pictureUrl(size), size, 1, { damping: 0.2 });
    const { width, height } = contextIn(water.box).canvas;
    const moving = textures.bytes();
    for (let frame = 0; frame < 15 * 60 && water.box.firstChild; frame++) Display.current.frame();
    print(
      `${label} | textures ${megabytes(moving)} | each canvas buffer ${megabytes(width * height * 4)} | at rest ${megabytes(textures.bytes())}`,
    );
    water.dispose?.();
  }

  const size = [64, 64];
  const rain = await ours(await pictureUrl(size), size, 0, { rain: 30, resolution: 32 });
  const run = (frames: number): void => {
    for (let frame = 0; frame < frames; frame++) rain.draw();
    drain(contextIn(rain.box));
  };
  run(3600);
  const [created, heap] = [textures.created(), heapBytes()];
  run(10 * 3600);
  print(`ten minutes of rain | ${textures.created() - created} new textures | heap grew ${heapBytes() - heap} B`);
  rain.dispose?.();
  textures.stop();
}
