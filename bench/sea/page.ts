// Prints the median time of a whole frame for each contender. They take turns, so that all meet the same machine.
import { CONTENDERS, stage, VIEWS } from './contenders.ts';

const ROUNDS = 5;
const BATCH_MILLISECONDS = 100;

function frameTime({ draw, wait }: ReturnType<typeof stage>, frames: number): number {
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) draw();
  wait();
  return (performance.now() - start) / frames;
}

const gl = new OffscreenCanvas(1, 1).getContext('webgl2') as WebGL2RenderingContext;
console.log(gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));

const names = Object.keys(CONTENDERS) as (keyof typeof CONTENDERS)[];
for (const view of Object.keys(VIEWS) as (keyof typeof VIEWS)[]) {
  const stages = names.map((name) => stage(name, view));
  for (const each of stages) frameTime(each, 2);
  const frames = Math.ceil(BATCH_MILLISECONDS / frameTime(stages[0], 2));
  const rounds = Array.from({ length: ROUNDS }, () => stages.map((each) => frameTime(each, frames)));
  const median = (of: (round: number[]) => number): string =>
    rounds
      .map(of)
      .sort((a, b) => a - b)
      [ROUNDS >> 1].toFixed(2);
  for (const [i, name] of names.entries()) {
    console.log(
      `${view}, ${name}: ${median((round) => round[i])} ms, ${median((round) => round[0] / round[i])}× as fast as Water`,
    );
    stages[i].dispose();
  }
}
console.log('DONE');
