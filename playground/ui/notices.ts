import { button, h, iconButton } from './dom.ts';

const SHOWN_MS = 8000;

/** By the labels of their buttons. */
type Actions = Record<string, () => void>;

/** The result takes the notice away. */
function show(kind: 'news' | 'alert' | 'question', text: string, actions: Actions = {}): () => void {
  const dismiss = (): void => notice.remove();
  const buttons = Object.entries(actions).map(([label, act]) =>
    button(label, () => {
      dismiss();
      act();
    }),
  );
  const notice = h(
    'div',
    { className: `notice ${kind}`, role: kind === 'news' ? 'status' : 'alert' },
    h('p', {}, text),
    ...buttons,
    kind !== 'question' && iconButton('close', 'Dismiss', dismiss),
  );
  // A dialog covers everything that is not inside it.
  const dialog = kind === 'question' ? null : document.querySelector('dialog[open]');
  const parent = dialog ?? document.getElementById('notices');
  for (const earlier of parent?.querySelectorAll('.notice:not(.question)') ?? []) earlier.remove();
  parent?.append(notice);
  if (dialog) notice.scrollIntoView({ block: 'nearest' });
  if (kind === 'news' && buttons.length === 0) setTimeout(dismiss, SHOWN_MS);
  return dismiss;
}

export function tell(text: string, actions?: Actions): void {
  show('news', text, actions);
}

/** Stays until it is dismissed. */
export function warn(problem: unknown): void {
  show('alert', problem instanceof Error ? problem.message : String(problem));
}

/** The same, but the result takes it away too. */
export function warnUntilMended(problem: string): () => void {
  return show('alert', problem);
}

/** Outlasts other notices, until it is answered or the result is called. */
export function insist(text: string, actions?: Actions): () => void {
  return show('question', text, actions);
}
