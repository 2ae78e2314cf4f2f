import { MEDIA_TYPES, type Media } from '../work/media.ts';
import { h, pickFiles } from './dom.ts';
import { warn } from './notices.ts';

const SIDE = 96;

/** A thumbnail that takes an image or a video, by a click or a drop. */
export function well(label: string, media: Media | undefined, take: (file: File) => Promise<void>): HTMLElement {
  const canvas = h('canvas', { width: SIDE, height: SIDE });
  if (media) canvas.getContext('2d')?.drawImage(media, 0, 0, SIDE, SIDE);
  const takeFirst = ([file]: Iterable<File>): unknown => file && take(file).catch(warn);
  const title = `Choose a file for ${label}`;
  const onclick = (): void => pickFiles({ accept: MEDIA_TYPES }, takeFirst);
  const ondrop = (event: DragEvent): void => {
    event.preventDefault();
    takeFirst(event.dataTransfer?.files ?? []);
  };
  return h('button', { type: 'button', className: 'well', title, ariaLabel: title, onclick, ondrop }, canvas);
}
