import type { Size } from '../../src/stage/job.ts';
import { h } from '../ui/dom.ts';
import { attachment } from '../work/attachments.ts';
import { type Drawable, encode, openMedia, shrunk } from '../work/media.ts';
import type { EffectWork, Stroke } from '../work/schema.ts';

export type Mask = NonNullable<EffectWork['mask']>;

const LONGEST_SIDE = 1024;

const files = new WeakMap<Mask, Map<string, Promise<File>>>();

export function paintStroke(brush: CanvasRenderingContext2D, { erases, radius, points }: Stroke): void {
  const { width, height } = brush.canvas;
  const lineWidth = 2 * radius * Math.max(width, height);
  Object.assign(brush, { lineWidth, lineCap: 'round', lineJoin: 'round', strokeStyle: erases ? 'black' : 'white' });
  brush.beginPath();
  // A line of no length draws nothing in some browsers, so a single dab gets a little.
  for (const [at, [u, v]] of [points[0] ?? [], ...points].entries())
    brush.lineTo(u * width + (at ? 0 : 0.01), (1 - v) * height);
  brush.stroke();
}

/** White moves. A mask that begins with the eraser begins white. */
export function paintMask(strokes: Stroke[], photo: Size, under?: Drawable): HTMLCanvasElement {
  const [width, height] = shrunk([photo[0] * LONGEST_SIDE, photo[1] * LONGEST_SIDE], LONGEST_SIDE);
  const brush = h('canvas', { width, height }).getContext('2d', {
    willReadFrequently: true,
  }) as CanvasRenderingContext2D;
  brush.fillStyle = !under && strokes[0]?.erases ? 'white' : 'black';
  brush.fillRect(0, 0, width, height);
  if (under) brush.drawImage(under, 0, 0, width, height);
  for (const stroke of strokes) paintStroke(brush, stroke);
  return brush.canvas;
}

/** The same file for the same mask, so that a change of anything else does not load it again. */
export function maskFile(mask: Mask, photo: Size): Promise<File> {
  const make = async (): Promise<File> => {
    const under = mask.file ? await openMedia(await attachment(mask.file)) : undefined;
    return encode(paintMask(mask.strokes, photo, under), 'mask.png', 'image/png');
  };
  const bySize = files.get(mask) ?? new Map<string, Promise<File>>();
  const file = bySize.get(photo.join()) ?? make();
  files.set(mask, bySize.set(photo.join(), file));
  return file;
}
