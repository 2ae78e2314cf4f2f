// Browsers allow a page 16 WebGL contexts. The first few elements that are showing an effect each borrow one, and its
// canvas goes straight on the page. Any more share one, and have their frames copied out of it.
import { createDevice, type Device, destroyDevice } from '../webgl/device.ts';
import { cleanUp, listen } from './listen.ts';

const PRIVATE_DEVICES = 4;

export interface PooledDevice extends Device {
  isShared: boolean;
  isBorrowed?: boolean;
}

const devices: PooledDevice[] = [];
const cleanups: (() => void)[] = [];

/** One for each running effect. They are called when a context is lost or restored. */
const members = /* @__PURE__ */ new Set<() => void>();

/** A device that is free, or else the shared one. Throws if there is no WebGL2. */
export function findDevice(): PooledDevice {
  const free = devices.find(({ isShared, isBorrowed }) => isShared || !isBorrowed);
  if (free) return free;
  const device = { ...createDevice(), isShared: devices.length === PRIVATE_DEVICES };
  listen(cleanups, device.canvas, 'webglcontextlost webglcontextrestored', (event) => {
    // Without this, the browser never restores the context.
    event.preventDefault();
    device.programs.clear();
    for (const member of members) member();
  });
  cleanups.push(() => destroyDevice(devices.pop() as Device));
  devices.push(device);
  return device;
}

/** Returns the way to leave. The last to leave takes the contexts along. */
export function joinPool(member: () => void): () => void {
  if (!members.size) findDevice();
  members.add(member);
  return () => {
    members.delete(member);
    if (!members.size) cleanUp(cleanups);
  };
}
