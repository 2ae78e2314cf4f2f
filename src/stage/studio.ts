// The script of the page that draws for the CLI.
import { StreamTarget, type StreamTargetChunk } from 'mediabunny';
import type { Courier, Reel, Studio } from './job.ts';
import { openReel } from './reel.ts';
import { encodeVideo } from './video.ts';

const CHUNK_BYTES = 1 << 20;
const courier = window as unknown as Courier;
let reel: Reel;

const studio: Studio = {
  async open(job) {
    reel = await openReel(job);
    return reel.size;
  },
  pixels: (time) => reel.pixels(time),
  record(format, clip) {
    const file = new WritableStream<StreamTargetChunk>({
      write: ({ data, position }) => courier.writeVideo(data, position),
    });
    const target = new StreamTarget(file, { chunked: true, chunkSize: CHUNK_BYTES });
    return encodeVideo(reel, clip, format, target, () => courier.frameDone());
  },
};

Object.assign(window, { studio });
