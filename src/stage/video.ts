import {
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  type Target,
  type VideoCodec,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import { type Clip, type FrameSource, timeOf, type VideoFormat } from './job.ts';

const FORMATS = {
  // With its index at the end, an MP4 file is written as it goes instead of being held in memory.
  mp4: { container: () => new Mp4OutputFormat({ fastStart: false }), codecs: ['avc', 'vp9', 'av1'] as VideoCodec[] },
  webm: { container: () => new WebMOutputFormat(), codecs: ['vp9', 'vp8', 'av1'] as VideoCodec[] },
};

/** Encodes a clip, one frame at a time. An odd last row or column is left out, as codecs need even sizes. */
export async function encodeVideo(
  frames: FrameSource,
  clip: Clip,
  format: VideoFormat,
  target: Target,
  onFrame: (frame: number) => void | Promise<void>,
): Promise<void> {
  const [width, height] = frames.size.map((length) => length - (length % 2));
  if (!width || !height) throw new Error(`a video must be at least 2x2, and this is ${frames.size.join('x')}`);
  const codec = await getFirstEncodableVideoCodec(FORMATS[format].codecs, { width, height });
  if (!codec) throw new Error(`this browser cannot encode ${format} at ${frames.size.join('x')}`);
  const source = new VideoSampleSource({ codec, bitrate: QUALITY_VERY_HIGH });
  const output = new Output({ format: FORMATS[format].container(), target });
  output.addVideoTrack(source, Number.isInteger(clip.fps) ? { frameRate: clip.fps } : {});
  await output.start();
  try {
    for (let frame = clip.first; frame <= clip.last; frame++) {
      const sample = new VideoSample(await frames.pixels(timeOf(clip, frame)), {
        format: 'RGBX',
        codedWidth: width,
        codedHeight: height,
        layout: [{ offset: 0, stride: 4 * frames.size[0] }],
        timestamp: (frame - clip.first) / clip.fps,
        duration: 1 / clip.fps,
      });
      await source.add(sample).finally(() => sample.close());
      await onFrame(frame);
    }
  } catch (thrown) {
    await output.cancel();
    throw thrown;
  }
  await output.finalize();
}
