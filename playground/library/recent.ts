import { button, h, iconButton, openDialog } from '../ui/dom.ts';
import { tell, warn } from '../ui/notices.ts';
import { Panel } from '../ui/panel.ts';
import { nameOfAttachment } from '../work/attachments.ts';
import { removePiece, routeOf } from '../work/desk.ts';
import { listRecords, writeRecord } from '../work/library.ts';
import type { PieceRecord } from '../work/schema.ts';
import { titleOf } from '../work/work.ts';

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export function recentButton(): HTMLElement {
  return button('Recent', () => openRecent().catch(warn), 'quiet');
}

async function openRecent(): Promise<void> {
  let records = await listRecords();
  const reload = async (): Promise<void> => {
    records = await listRecords();
    list.draw();
  };
  const remove = async (record: PieceRecord): Promise<void> => {
    await removePiece(record.id);
    await reload();
    tell(`${titleOf(record.work)} is deleted.`, { 'Put it back': () => writeRecord(record).then(reload, warn) });
  };
  const list = new Panel(h('div', 'choices'), () => [
    ...records.map((record) =>
      cardOf(
        record,
        () => dialog.close(),
        () => remove(record).catch(warn),
      ),
    ),
    records.length === 0 && h('p', 'muted', 'Whatever you open or change is kept here, in this browser.'),
  ]);
  list.draw();
  const dialog = openDialog('Recent work', list.element);
  dialog.classList.add('large');
}

function cardOf(record: PieceRecord, onclick: () => void, remove: () => unknown): HTMLElement {
  const { work, thumbnail, updated } = record;
  const detail = [work.picture && nameOfAttachment(work.picture), WHEN.format(updated)].filter(Boolean).join(', ');
  const link = h(
    'a',
    { className: 'choice', href: routeOf(record), onclick },
    h('span', 'thumbnail', thumbnail && h('img', { alt: '', src: thumbnail })),
    h('b', {}, titleOf(work)),
    h('span', 'muted', detail),
  );
  return h('div', 'piece', link, iconButton('close', `Delete ${titleOf(work)}`, remove));
}
