import { copyButton } from '../ui/copy.ts';
import { h, openDialog } from '../ui/dom.ts';
import { writeLink } from '../work/link.ts';
import type { Piece } from '../work/piece.ts';

/** Chat programs and mail cut a longer address short. */
const SAFE_LENGTH = 8000;

export async function openShare({ work, moment }: Piece): Promise<void> {
  const { hash, leftOut } = await writeLink(work, moment);
  const link = new URL(hash, location.href).href;
  const field = h('input', { type: 'text', readOnly: true, value: link, ariaLabel: 'Share link' });
  const notes = [
    'The link itself holds the work, the view and any small pictures. Nothing is uploaded.',
    leftOut.length > 0 && `Too large to go in it: ${leftOut.join(', ')}. Whoever opens it is told so.`,
    link.length > SAFE_LENGTH &&
      `It has ${link.length.toLocaleString('en')} characters, which some chat programs cut short.`,
  ];
  openDialog(
    'Share',
    h('p', 'muted', notes.filter(Boolean).join(' ')),
    h(
      'div',
      'line',
      field,
      copyButton(() => link),
    ),
  );
  field.select();
}
