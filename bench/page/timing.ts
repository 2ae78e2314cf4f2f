/** One way of doing the work. */
export interface Contender {
  draw(): void;
  /** Returns once the GPU has finished all that was drawn. */
  wait(): void;
  dispose?(): void;
}

const ROUNDS = 7;
const BATCH_MILLISECONDS = 120;
const MAX_BATCH = 2000;

export function print(line: string): void {
  console.log(line);
  document.getElementById('report')?.append(`${line}\n`);
}

export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const sleep = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

const pixel = new Uint8Array(4);

export function drain(gl: WebGLRenderingContext | WebGL2RenderingContext): void {
  gl.bindFramebuffer(gl.FRAMEBUFFER, null);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
}

function frameTime({ draw, wait }: Contender, frames: number): number {
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) draw();
  wait();
  return (performance.now() - start) / frames;
}

/** Prints each contender's median frame, and its ratio to the first's. They take turns, so all meet the same machine. */
export async function race(title: string, contenders: Record<string, Contender>): Promise<void> {
  const all = Object.values(contenders);
  for (const contender of all) frameTime(contender, 2);
  await sleep(200);
  const batches = all.map((each) => Math.min(MAX_BATCH, Math.ceil(BATCH_MILLISECONDS / frameTime(each, 8))));
  const rounds = Array.from({ length: ROUNDS }, () => all.map((each, i) => frameTime(each, batches[i])));
  for (const [i, name] of Object.keys(contenders).entries()) {
    const ratio = median(rounds.map((round) => round[i] / round[0]));
    print(`${title} | ${name} | ${median(rounds.map((round) => round[i])).toFixed(3)} ms | ${ratio.toFixed(3)}×`);
  }
  for (const contender of all) contender.dispose?.();
}
