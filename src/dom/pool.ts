// Browsers allow a page 16 WebGL contexts. The first few elements that are showing an effect each borrow one, and its
// canvas goes straight on the page. Any more share one, and have their frames copied out of it.
import { createDevice, type Device, destroyDevice, resizeCanvas } from '../webgl/device.ts';
import { createGpu, type Gpu } from '../webgl/gpu.ts';
import { createContext } from './source.ts';

const PRIVATE_DEVICES = 4;

export interface Lease {
  gpu: Gpu;
  /** What goes on the page. */
  canvas: HTMLCanvasElement;
  resize(width: number, height: number): void;
  /** Shows the frame that has just been drawn. */
  present(): void;
  release(): void;
}

const devices: Device[] = [];
const borrowed: boolean[] = [];
/** One for each instance. They are called when a context is lost or restored. */
const members = /* @__PURE__ */ new Set<() => void>();

function deviceAt(index: number): Device {
  if (!devices[index]) {
    const device = createDevice();
    const notify = (event: Event): void => {
      // Without this, the browser never restores the context.
      event.preventDefault();
      device.programs.clear();
      for (const member of members) member();
    };
    for (const type of CONTEXT_EVENTS) device.canvas.addEventListener(type, notify, { signal: lifetime.signal });
    devices[index] = device;
  }
  return devices[index];
}

const CONTEXT_EVENTS = ['webglcontextlost', 'webglcontextrestored'];

let lifetime: AbortController;

/** Throws if there is no WebGL2. */
export function joinPool(member: () => void): void {
  if (!members.size) lifetime = new AbortController();
  deviceAt(0);
  members.add(member);
}

export function leavePool(member: () => void): void {
  if (members.delete(member) && !members.size) {
    lifetime.abort();
    devices.splice(0).forEach(destroyDevice);
  }
}

/** Undefined while the context is lost. */
export function borrow(): Lease | undefined {
  let index = 0;
  while (borrowed[index]) index++;
  const device = deviceAt(index);
  if (device.gl.isContextLost()) return;

  const gpu = createGpu(device);
  const isShared = index === PRIVATE_DEVICES;
  const copy = isShared ? createContext() : undefined;
  const { canvas } = copy ?? device;
  const source = device.canvas;
  borrowed[index] = !isShared;
  canvas.ariaHidden = 'true';
  return {
    gpu,
    canvas,
    resize(width, height) {
      gpu.width = width;
      gpu.height = height;
      resizeCanvas(canvas, width, height);
      resizeCanvas(source, Math.max(source.width, width), Math.max(source.height, height));
    },
    present() {
      copy?.clearRect(0, 0, gpu.width, gpu.height);
      copy?.drawImage(source, 0, gpu.height - source.height);
    },
    release() {
      gpu.dispose();
      resizeCanvas(canvas, 1, 1);
      borrowed[index] = false;
    },
  };
}
