// The script of the page that draws for the CLI.
import { StreamTarget, type StreamTargetChunk } from 'mediabunny';
import { openFrameSource } from './frame-source.ts';
import { guardFrames } from './guard.ts';
import type { FrameSource, Studio } from './job.ts';
import { encodeVideo } from './video.ts';

const CHUNK_BYTES = 1 << 20;
let frames: FrameSource;

async function post(url: string, bytes?: Uint8Array): Promise<void> {
  const { ok } = await fetch(url, { method: 'POST', body: bytes as BodyInit | undefined });
  if (!ok) throw new Error('the output was not taken');
}

const studio: Studio = {
  async open(job) {
    frames = await guardFrames(() => openFrameSource(job));
    return { size: frames.size, warnings: frames.warnings };
  },
  draw: async (time) => post('output?position=0', await frames.pixels(time)),
  record(format, clip) {
    const file = new WritableStream<StreamTargetChunk>({
      write: ({ data, position }) => post(`output?position=${position}`, data),
    });
    const target = new StreamTarget(file, { chunked: true, chunkSize: CHUNK_BYTES });
    return encodeVideo(frames, clip, format, target, () => post('frame'));
  },
};

Object.assign(window, { studio });
