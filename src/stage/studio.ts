// The script of the page that draws for the CLI.
import { StreamTarget, type StreamTargetChunk } from 'mediabunny';
import { openFrameSource } from './frame-source.ts';
import type { FrameSource, Studio, VideoSink } from './job.ts';
import { encodeVideo } from './video.ts';

const CHUNK_BYTES = 1 << 20;
const sink = window as unknown as VideoSink;
let frames: FrameSource;

const studio: Studio = {
  async open(job) {
    frames = await openFrameSource(job);
    return frames.size;
  },
  pixels: (time) => frames.pixels(time),
  record(format, clip) {
    const file = new WritableStream<StreamTargetChunk>({
      write: ({ data, position }) => sink.writeVideo(data, position),
    });
    const target = new StreamTarget(file, { chunked: true, chunkSize: CHUNK_BYTES });
    return encodeVideo(frames, clip, format, target, () => sink.frameDone());
  },
};

Object.assign(window, { studio });
