import { button, h, iconButton } from './dom.ts';

const SHOWN_MS = 8000;

function show(kind: 'status' | 'alert', text: string, undo?: () => void): void {
  const dismiss = (): void => notice.remove();
  const revert = (): void => {
    dismiss();
    undo?.();
  };
  const notice = h(
    'div',
    { className: undo ? 'notice undoable' : 'notice', role: kind },
    h('p', {}, text),
    undo && button('Undo', revert),
    iconButton('close', 'Dismiss', dismiss),
  );
  // A dialog covers everything that is not inside it.
  const dialog = document.querySelector('dialog[open]');
  const parent = dialog ?? document.getElementById('notices');
  for (const earlier of parent?.querySelectorAll(undo ? '.notice' : '.notice:not(.undoable)') ?? []) earlier.remove();
  parent?.append(notice);
  if (dialog) notice.scrollIntoView({ block: 'nearest' });
  if (kind === 'status' && !undo) setTimeout(dismiss, SHOWN_MS);
}

/** With `undo`, it outlasts other messages: it may be the only way back to earlier work. */
export function tell(text: string, undo?: () => void): void {
  show('status', text, undo);
}

/** Stays until it is dismissed. */
export function warn(problem: unknown): void {
  show('alert', problem instanceof Error ? problem.message : String(problem));
}
