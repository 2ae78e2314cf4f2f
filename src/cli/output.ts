import { mkdirSync } from 'node:fs';
import { basename, dirname, extname, join } from 'node:path';
import { PNG } from 'pngjs';
import { type Clip, timeOf, type VideoFormat } from '../stage/job.ts';
import { causeOf, Failure } from './failure.ts';
import { requireOutput, writeAt, writeWhole } from './files.ts';
import { Progress } from './progress.ts';
import type { Shoot } from './studio.ts';

export interface OutputOptions {
  output: string;
  time: number;
  duration?: number;
  fps?: number;
  frames?: [first: number, last: number];
}

const DEFAULT_FPS = 30;
const MOST_FRAMES = 10_000_000;
const PAETH_FILTER = 4;
const FRAME_NUMBER = /%(\d{0,2})d|(#+)/;

type Writer = (shoot: Shoot) => Promise<void>;

/** Checks all that can be checked before a browser starts, and gives the function that writes the output. */
export function planOutput(options: OutputOptions, inputs: readonly string[]): Writer {
  const { output, time } = options;
  const clip = clipOf(options);
  const format = extname(output).slice(1).toLowerCase();
  if (format === 'mp4' || format === 'webm') {
    if (!clip) throw new Failure(`a video needs --duration, such as: --duration 5 -o ${output}`);
    requireOutput(output, inputs);
    return (shoot) => writeVideo(shoot, clip, format, output);
  }
  if (format !== 'png') throw new Failure(`cannot write ${output}: the name must end in .png, .mp4 or .webm`);
  if (!clip) {
    requireOutput(output, inputs);
    return (shoot) => writePng(shoot, time, output);
  }
  try {
    mkdirSync(dirname(output), { recursive: true });
  } catch (thrown) {
    throw new Failure(`cannot make the folder ${dirname(output)}: ${causeOf(thrown)}`);
  }
  for (let frame = clip.first; frame <= clip.last; frame++) requireOutput(frameName(output, frame), inputs);
  return (shoot) => writeFrames(shoot, clip, output);
}

function clipOf({ time, duration, fps, frames }: OutputOptions): Clip | undefined {
  if (duration === undefined && !frames) {
    if (fps !== undefined) throw new Failure('--fps needs --duration');
    return undefined;
  }
  const rate = fps ?? DEFAULT_FPS;
  const total = duration === undefined ? Infinity : Math.max(1, Math.round(duration * rate));
  const [first, last] = frames ?? [0, total - 1];
  if (last >= total) throw new Failure(`--frames goes up to ${last}, but this video's frames are 0..${total - 1}`);
  if (last >= MOST_FRAMES) throw new Failure(`a video can have at most ${MOST_FRAMES} frames`);
  return { start: time, fps: rate, first, last };
}

/** The number takes the place of `%04d` or `####`. With neither, `out.png` gives `out-0000.png`. */
function frameName(pattern: string, frame: number): string {
  const given = basename(pattern);
  const name = FRAME_NUMBER.test(given) ? given : given.replace(/\.png$/i, '-####$&');
  const numbered = name.replace(FRAME_NUMBER, (_, width?: string, marks?: string) =>
    String(frame).padStart(marks?.length ?? Number(width), '0'),
  );
  return join(dirname(pattern), numbered);
}

async function writePng(shoot: Shoot, time: number, path: string): Promise<void> {
  const [width, height] = shoot.size;
  const image = { width, height, data: await shoot.pixels(time) } as PNG;
  const bytes = PNG.sync.write(image, { filterType: PAETH_FILTER });
  await writeWhole(path, (file) => file.writeFile(bytes));
}

function writeFrames(shoot: Shoot, clip: Clip, pattern: string): Promise<void> {
  return withProgress(clip, async (step) => {
    for (let frame = clip.first; frame <= clip.last; frame++) {
      await writePng(shoot, timeOf(clip, frame), frameName(pattern, frame));
      step();
    }
  });
}

function writeVideo(shoot: Shoot, clip: Clip, format: VideoFormat, path: string): Promise<void> {
  return withProgress(clip, (step) =>
    writeWhole(path, (file) => shoot.record(format, clip, (bytes, position) => writeAt(file, bytes, position), step)),
  );
}

function withProgress({ first, last }: Clip, work: (step: () => void) => Promise<void>): Promise<void> {
  const progress = new Progress('Rendering', last - first + 1);
  return work(() => progress.step()).finally(() => progress.clear());
}
