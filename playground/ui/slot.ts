import { canvasOf, type Drawable, MEDIA_TYPES } from '../work/media.ts';
import { button, h, keyed, pickFiles } from './dom.ts';
import { warn } from './notices.ts';

const SIDE = 96;

/** Drawn once for each picture, as a panel is made anew at every change. */
const thumbnails = new WeakMap<Drawable, string>();

/** A picture, or the URL of one. */
type Shown = Drawable | string;

function thumbnail(media: Shown): HTMLElement {
  if (typeof media === 'string') return h('img', { alt: '', src: media });
  if (!thumbnails.has(media)) thumbnails.set(media, canvasOf(media, [SIDE, SIDE]).toDataURL());
  return h('img', { alt: '', src: thumbnails.get(media) });
}

type Take = (file: File) => Promise<void>;

/** A label and its control beside a thumbnail, which takes an image or a video by a click or a drop. */
export function slotRow(label: string, control: Node[], media: Shown | undefined, take: Take): HTMLElement {
  const takeFirst = ([file]: Iterable<File>): unknown => file && take(file).catch(warn);
  const title = `Choose a file for ${label}`;
  const onclick = (): void => pickFiles({ accept: MEDIA_TYPES }, takeFirst);
  const ondrop = (event: DragEvent): void => {
    event.preventDefault();
    takeFirst(event.dataTransfer?.files ?? []);
  };
  const properties = { className: 'well', title, ariaLabel: title, onclick, ondrop };
  const well = h('button', { type: 'button', ...properties }, media && thumbnail(media));
  return keyed(label, h('div', 'slot-head', h('div', {}, ...control), well));
}

/** A work's picture, with a way to change it and, given `remove`, a way back to the sample. */
export function pictureRow(media: Shown | undefined, take: Take, remove?: () => void): HTMLElement {
  const hint = remove ? button('Use the sample', remove) : h('span', 'muted', 'Drop a photo or a video anywhere.');
  return slotRow('the picture', [hint], media, take);
}
