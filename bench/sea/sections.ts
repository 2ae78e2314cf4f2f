// The benchmark's sections for the water.
import { BoxGeometry, Mesh, Scene } from 'three';
import { Sea } from '../../src/three/index.ts';
import { median, print, race } from '../page/timing.ts';
import { CONTENDERS, dive, stage, VIEWS } from './contenders.ts';
import { bytesAllocatedBy } from './gpu-memory.ts';

export async function sea(): Promise<void> {
  for (const [name, view] of Object.entries(VIEWS)) {
    const staged = Object.entries(CONTENDERS).map(([contender, make]) => [contender, stage(make(), view)]);
    await race(`${name}, 1080p`, Object.fromEntries(staged));
    await race(`${name}, 1080p`, { above: stage(new Sea(), view), '3 m under': stage(new Sea(), dive(view)) });
  }
}

/** What a contender adds to the island's first frame and to its memory. Each run has a new context. */
export function seaFootprint(): void {
  const cases = Object.entries(CONTENDERS).map(([name, make]) => ({ name, make, view: VIEWS.island }));
  for (const { name, make, view } of [
    ...cases,
    { name: 'sea, under', make: CONTENDERS.sea, view: dive(VIEWS.island) },
  ]) {
    let bytes = 0;
    const times = [0, 1, 2].map(() => {
      const start = performance.now();
      const surface = make();
      const made = performance.now() - start;
      const { draw, wait, dispose } = stage(surface, view);
      const staged = performance.now();
      bytes = bytesAllocatedBy(() => {
        draw();
        draw();
      });
      wait();
      const time = made + performance.now() - staged;
      dispose();
      return time;
    });
    const first = `${median(times).toFixed(0)} ms (first ${times[0].toFixed(0)})`;
    print(`island, 1080p | ${name} | first frame ${first} | GPU memory ${(bytes / 1e6).toFixed(1)} MB`);
  }
}

/** The CPU's time for a frame of 100 floats that are all under way, and for a batch of questions. */
export function floats(): void {
  const water = new Sea();
  const boats = Array.from({ length: 100 }, (_, i) => new Mesh(new BoxGeometry(1, 1, 3)).translateX(4 * i));
  const scene = new Scene().add(water, ...boats);
  for (const boat of boats) water.float(boat);
  let frame = 0;
  const time = (work: () => void): number =>
    median(
      Array.from({ length: 21 }, () => {
        const start = performance.now();
        for (let i = 0; i < 60; i++) work();
        return (performance.now() - start) / 60;
      }),
    );
  const sail = (): void => {
    water.time = frame++ / 60;
    for (const boat of boats) boat.position.z += 3 / 60;
    scene.updateMatrixWorld();
  };
  print(`100 floats under way, CPU | ${time(sail).toFixed(3)} ms`);
  const places = Float32Array.from({ length: 300 }, (_, i) => (i * 7.3) % 100);
  const [heights, velocities] = [new Float32Array(100), new Float32Array(300)];
  print(`sample of 100 places, CPU | ${time(() => water.sample(places, heights, velocities)).toFixed(3)} ms`);
}
