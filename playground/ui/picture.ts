import { attachMedia } from '../work/attachments.ts';
import { change, desk } from '../work/desk.ts';
import type { Media } from '../work/media.ts';
import { button, h } from './dom.ts';
import { well } from './slot.ts';

/** The desk's picture, with a way to change it and a way back to the sample. */
export function pictureRow(media: Media | undefined): HTMLElement {
  const use = (picture: string | undefined): void => change({ picture });
  const hint = desk.picture
    ? button('Use the sample', () => use(undefined))
    : h('span', 'muted', 'Drop a photo or a video anywhere.');
  return h(
    'div',
    'slot-head',
    h('div', {}, hint),
    well('the picture', media, async (file) => use(await attachMedia(file))),
  );
}
