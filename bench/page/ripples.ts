// The page's `ripples`, against jquery.ripples and against itself.
import $ from 'jquery';
import 'jquery.ripples';
import { ripples, waves } from '../../src/index.ts';
import * as GL from '../../src/webgl/constants.ts';
import { destroyDevice } from '../../src/webgl/device.ts';
import { handwritten } from './handwritten.ts';
import { addBox, contextIn, Display, ours, paintPicture, pictureUrl, scatter, UHD } from './stage.ts';
import { openGpu } from './step.ts';
import { type Contender, drain, median, print, race, sleep } from './timing.ts';

async function jqueryRipples(url: string, resolution: number, drops: number): Promise<Contender> {
  const display = Display.take();
  const box = addBox(url, UHD);
  const water = $(box).ripples({ resolution });
  const gl = contextIn(box);
  // It has no promise for its picture, but hides the background once it has it.
  while (box.style.backgroundImage !== 'none') await sleep(20);
  const rain = scatter(box, drops, (x, y) => water.ripples('drop', x, y, 20, 0.03));
  return {
    draw() {
      rain();
      display.frame();
    },
    wait: () => drain(gl),
    dispose() {
      water.ripples('destroy');
      gl.getExtension('WEBGL_lose_context')?.loseContext();
      box.remove();
    },
  };
}

function plainCopy(): Contender {
  const { device, gpu } = openGpu(UHD);
  const values = { _MainTex: gpu.upload('picture', paintPicture(UHD[0], UHD[1]), GL.CLAMP_TO_EDGE) };
  return {
    draw: () => gpu.draw(handwritten.copy, values),
    wait: () => drain(gpu.gl),
    dispose: () => destroyDevice(device),
  };
}

function countDraws({ draw }: Contender): number {
  let draws = 0;
  const prototypes = [WebGLRenderingContext.prototype, WebGL2RenderingContext.prototype];
  const originals = prototypes.map(({ drawArrays }) => drawArrays);
  for (const prototype of prototypes) prototype.drawArrays = () => draws++;
  draw();
  for (const [i, prototype] of prototypes.entries()) prototype.drawArrays = originals[i];
  return draws;
}

export async function peer(): Promise<void> {
  const url = await pictureUrl(UHD);
  for (const [resolution, drops] of [
    [512, 1],
    [1024, 10],
  ]) {
    await race(`4K, grid ${resolution}, ${drops} drops a frame`, {
      ripplelab: await ours(url, UHD, drops, { resolution }),
      'jquery.ripples': await jqueryRipples(url, resolution, drops),
      'plain copy': plainCopy(),
    });
  }
  const still = { 'jquery.ripples': await jqueryRipples(url, 512, 0), ripplelab: await ours(url, UHD, 0) };
  for (const [name, contender] of Object.entries(still))
    print(`4K, still | ${name} | ${countDraws(contender)} draws a frame`);
  await race('4K, still', still);
}

export async function crowd(): Promise<void> {
  const size = [1920, 1080];
  const url = await pictureUrl(size);
  await race('1080p, alone', { ripplelab: await ours(url, size, 1) });

  // The others have all rippled, and have come to rest.
  const display = Display.take();
  const boxes = Array.from({ length: 29 }, () => addBox(url, [320, 180]));
  const others = boxes.map((box) => ripples(box, { damping: 0.2 }));
  await Promise.all(others.map(({ ready }) => ready));
  const disturb = (count: number): void => {
    Display.current = display;
    for (const water of others.slice(0, count)) water.drop(9, 9);
    display.frame();
  };
  disturb(29);
  while (display.waiting > 0) display.frame();
  const among = await ours(url, size, 1);
  const draw = (): void => {
    display.frame();
    among.draw();
  };
  await race('1080p, among 29 at rest', { ripplelab: { ...among, draw } });

  // With four contexts taken, the next element's frames are copied. A 2D canvas drops work that nothing has looked
  // at, so here each frame is read.
  const direct = await ours(url, size, 1);
  disturb(3);
  const copied = await ours(url, size, 1);
  const reader = new OffscreenCanvas(1, 1).getContext('2d', {
    willReadFrequently: false,
  }) as OffscreenCanvasRenderingContext2D;
  const shown = (contender: typeof direct): Contender => ({
    ...contender,
    draw() {
      contender.draw();
      reader.drawImage(contender.box.querySelector('canvas') as HTMLCanvasElement, 0, 0, 1, 1);
      reader.getImageData(0, 0, 1, 1);
    },
    wait() {},
  });
  await race('1080p, every frame read', { 'own context': shown(direct), 'shared context': shown(copied) });
  for (const water of others) water.destroy();
  for (const box of boxes) box.remove();
}

export async function scaling(): Promise<void> {
  const tenth = UHD.map((side) => Math.round(side / Math.sqrt(10)));
  const [small, large] = [await pictureUrl(tenth), await pictureUrl(UHD)];
  const grid = { resolution: 512 };
  await race('output pixels', {
    'a tenth of 4K': await ours(large, tenth, 1, grid),
    '4K': await ours(large, UHD, 1, grid),
  });
  await race('source pixels, 4K output', {
    'a tenth of 4K': await ours(small, UHD, 1),
    '4K': await ours(large, UHD, 1),
  });
  await race('drops a frame, 4K', {
    1: await ours(large, UHD, 1),
    10: await ours(large, UHD, 10),
    100: await ours(large, UHD, 100),
    1000: await ours(large, UHD, 1000),
  });
}

/** What a browser does before each frame that it shows, if the frame has not covered the canvas. */
function clearCanvas(gl: WebGLRenderingContext | WebGL2RenderingContext): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.disable(gl.SCISSOR_TEST);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.enable(gl.SCISSOR_TEST);
}

/** One drop in the middle, from its first frame until the water is calm, and jquery.ripples for as many frames. */
export async function oneDrop(): Promise<void> {
  const url = await pictureUrl(UHD);
  const peer = await jqueryRipples(url, 512, 0);
  const display = Display.take();
  const box = addBox(url, UHD);
  const water = ripples(box, { adaptive: false });
  await water.ready;
  box.dispatchEvent(new PointerEvent('pointerenter'));
  await sleep(300);

  const round = (countsClear: boolean): number[] => {
    Display.current = display;
    const start = performance.now();
    water.drop(box.offsetWidth / 2, box.offsetHeight / 2);
    display.frame();
    const gl = contextIn(box);
    let frames = 1;
    for (; display.waiting > 0; frames++) {
      if (countsClear) clearCanvas(gl);
      display.frame();
    }
    drain(gl);
    const middle = performance.now();
    for (let frame = 0; frame < frames; frame++) peer.draw();
    peer.wait();
    return [frames, middle - start, performance.now() - middle];
  };
  for (const [label, countsClear] of Object.entries({
    'one drop': false,
    'one drop, with a clear in each frame': true,
  })) {
    const rounds = Array.from({ length: 3 }, () => round(countsClear));
    const [frames, own, theirs] = [0, 1, 2].map((at) => median(rounds.map((times) => times[at])));
    print(
      `4K, ${label} | ${frames} frames | ripplelab ${own.toFixed(0)} ms | jquery.ripples ${theirs.toFixed(0)} ms | ${(theirs / own).toFixed(1)}×`,
    );
  }
  water.destroy();
  box.remove();
  peer.dispose?.();
}

export async function area(): Promise<void> {
  const url = await pictureUrl(UHD);
  const mask = [
    [0, 0],
    [1, 0],
    [0.9, 0.55],
    [0.1, 0.6],
  ] as const;
  await race('4K, a drop a frame', {
    plain: await ours(url, UHD, 1),
    'a mask and a horizon at 0.6': await ours(url, UHD, 1, { mask, horizon: 0.6 }),
    'the same, with a horizon at 1': await ours(url, UHD, 1, { mask, horizon: 1 }),
  });
}

/** Waves with ripples on top, against the same two on an element each. */
export async function stack(): Promise<void> {
  const url = await pictureUrl(UHD);
  async function withWaves(isStacked: boolean): Promise<Contender> {
    const display = Display.take();
    const boxes = [addBox(url, UHD), ...(isStacked ? [] : [addBox(url, UHD)])];
    const top = boxes[boxes.length - 1];
    const swell = waves(boxes[0], { adaptive: false });
    const water = ripples(top, { adaptive: false, stack: true });
    await Promise.all([swell.ready, water.ready]);
    const rain = scatter(top, 1, water.drop);
    rain();
    display.frame();
    await sleep(400);
    return {
      draw() {
        Display.current = display;
        rain();
        display.frame();
      },
      wait: () => boxes.map(contextIn).forEach(drain),
      dispose() {
        for (const effect of [swell, water]) effect.destroy();
        for (const box of boxes) box.remove();
      },
    };
  }
  await race('4K, waves and a drop a frame', { apart: await withWaves(false), stacked: await withWaves(true) });
}
