// A module of its own, so that the encoder loads only when it is asked for, and only the parts of it that are used.
import { BufferTarget } from 'mediabunny';
import type { Clip, FrameSource, VideoFormat } from '../../src/stage/job.ts';
import { encodeVideo } from '../../src/stage/video.ts';

export async function videoFile(
  frames: FrameSource,
  clip: Clip,
  format: VideoFormat,
  onFrame: (frame: number) => Promise<void>,
): Promise<Blob> {
  const target = new BufferTarget();
  await encodeVideo(frames, clip, format, target, onFrame);
  return new Blob([target.buffer ?? ''], { type: `video/${format}` });
}
