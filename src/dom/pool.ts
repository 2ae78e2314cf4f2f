// Browsers allow a page 16 WebGL contexts. The first few elements that are showing an effect each borrow one, and its
// canvas goes straight on the page. Any more share one, and have their frames copied out of it.
import { createDevice, type Device, destroyDevice } from '../webgl/device.ts';

const PRIVATE_DEVICES = 4;

export interface PooledDevice extends Device {
  isShared: boolean;
  isBorrowed?: boolean;
}

let devices: PooledDevice[] = [];
let members = 0;

/** Hears `change` when a context is lost or restored. */
export const poolEvents = /* @__PURE__ */ new EventTarget();

/** An element that is dropped with no `destroy()` leaves the pool when it is collected. */
const departures = /* @__PURE__ */ new FinalizationRegistry(leave);

/** A working device that is free, or else the shared one. Throws if there is no WebGL2. */
export function findDevice(): PooledDevice {
  const working = devices.filter(({ gl }) => !gl.isContextLost());
  const free =
    working.find(({ isShared, isBorrowed }) => !isShared && !isBorrowed) ?? working.find(({ isShared }) => isShared);
  if (free) return free;
  const device = { ...createDevice(), isShared: working.length >= PRIVATE_DEVICES };
  for (const type of ['webglcontextlost', 'webglcontextrestored']) {
    device.canvas.addEventListener(type, (event) => {
      if (!devices.includes(device)) return;
      // Without this, the browser never restores the context.
      event.preventDefault();
      device.programs.clear();
      poolEvents.dispatchEvent(new Event('change'));
    });
  }
  devices.push(device);
  return device;
}

/** The last to leave takes the contexts along. */
function leave(): void {
  if (--members > 0) return;
  devices.forEach(destroyDevice);
  devices = [];
}

export function joinPool(member: object): void {
  if (members === 0) findDevice();
  members++;
  departures.register(member, undefined, member);
}

export function leavePool(member: object): void {
  if (departures.unregister(member)) leave();
}
