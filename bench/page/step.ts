// One step of the simulation with its wave texture, on the GPU and on the CPU.
import { createDevice, type Device, destroyDevice, resizeCanvas } from '../../src/webgl/device.ts';
import { createGpu, type Gpu } from '../../src/webgl/gpu.ts';
import { createBackend, createWater } from '../../src/webgl/simulation.ts';
import { type Contender, drain, race } from './timing.ts';

const SIDE = 1024;
const DAMPING = 0.03;

export function openGpu([width, height]: number[]): { device: Device; gpu: Gpu } {
  const device = createDevice();
  resizeCanvas(device.canvas, width, height);
  return { device, gpu: Object.assign(createGpu(device), { width, height }) };
}

/** A frame draws the wave texture once, however many steps it takes. */
function onGpu(drawsWaves: boolean): Contender {
  const { device, gpu } = openGpu([1, 1]);
  const backend = createBackend(gpu, createWater(gpu, SIDE, SIDE), DAMPING);
  const drop = Float32Array.from({ length: 12 }, (_, i) => [0.5, 0.5, 64, 1][i % 4]);
  backend.step(drop, 3);
  return {
    draw() {
      backend.step(drop, 0);
      if (drawsWaves) backend.finish(1, 1);
    },
    wait: () => drain(gpu.gl),
    dispose: () => destroyDevice(device),
  };
}

/** As a Unity script usually has it: grids indexed by column and then row, and a colour set for each texel. */
function asAScript(): Contender {
  const makeGrid = (): Float32Array[] =>
    Array.from({ length: SIDE }, (_, x) => Float32Array.from({ length: SIDE }, (_, y) => Math.sin((x + y) * 0.1)));
  let grids = [makeGrid(), makeGrid()];
  const texture = new Uint8ClampedArray(SIDE * SIDE * 4);
  function setPixel(x: number, y: number, red: number, green: number): void {
    const at = (y * SIDE + x) * 4;
    texture[at] = red * 255;
    texture[at + 1] = green * 255;
    texture[at + 2] = 0;
    texture[at + 3] = 255;
  }
  return {
    draw() {
      const [a, b] = grids;
      for (let x = 1; x < SIDE - 1; x++) {
        for (let y = 1; y < SIDE - 1; y++) {
          const sides = a[x - 1][y] + a[x + 1][y] + a[x][y - 1] + a[x][y + 1];
          const corners = a[x - 1][y - 1] + a[x + 1][y - 1] + a[x - 1][y + 1] + a[x + 1][y + 1];
          b[x][y] = Math.max(-1, Math.min(1, (sides + corners) / 4 - b[x][y])) * (1 - DAMPING);
          setPixel(x, y, (b[x - 1][y] - b[x + 1][y]) / 4 + 0.5, (b[x][y - 1] - b[x][y + 1]) / 4 + 0.5);
        }
      }
      grids = [b, a];
    },
    wait() {},
  };
}

/** The same on flat arrays, in memory order. Neither includes the upload that would follow. */
function tuned(): Contender {
  let current = Float32Array.from({ length: SIDE * SIDE }, (_, i) => Math.sin(i * 0.1));
  let next = new Float32Array(SIDE * SIDE);
  const texture = new Uint8Array(SIDE * SIDE * 4);
  return {
    draw() {
      const [a, b] = [current, next];
      for (let y = 1; y < SIDE - 1; y++) {
        for (let i = y * SIDE + 1; i < (y + 1) * SIDE - 1; i++) {
          const up = i - SIDE;
          const down = i + SIDE;
          const sum = a[up - 1] + a[up] + a[up + 1] + a[i - 1] + a[i + 1] + a[down - 1] + a[down] + a[down + 1];
          b[i] = Math.max(-1, Math.min(1, sum / 4 - b[i])) * (1 - DAMPING);
          texture[i * 4] = ((a[i - 1] - a[i + 1]) / 4 + 0.5) * 255;
          texture[i * 4 + 1] = ((a[up] - a[down]) / 4 + 0.5) * 255;
        }
      }
      [current, next] = [b, a];
    },
    wait() {},
  };
}

export function step(): Promise<void> {
  return race('one step at 1024²', {
    GPU: onGpu(true),
    'GPU, heights alone': onGpu(false),
    'CPU script': asAScript(),
    'CPU tuned': tuned(),
  });
}
