import { h, iconButton } from '../ui/dom.ts';
import { Panel } from '../ui/panel.ts';
import type { Piece } from '../work/piece.ts';

/** The buttons and keys of the one history, for whichever piece is on show. */
export function undoControls(shown: () => Piece | undefined): Panel {
  const travel = (event: Event, action: 'undo' | 'redo'): void => {
    // A dialog's fields and the editor's search box have text of their own.
    if ((event.target as Element).closest?.('dialog, .cm-panels') || !shown()) return;
    event.preventDefault();
    shown()?.[action]();
  };
  addEventListener('keydown', (event) => {
    if (!(event.ctrlKey || event.metaKey) || event.altKey) return;
    // By its place too, for a keyboard with no Latin letters.
    const key = /^[a-z]$/i.test(event.key) ? event.key.toLowerCase() : event.code.replace('Key', '').toLowerCase();
    if (key === 'z' || key === 'y') travel(event, key === 'y' || event.shiftKey ? 'redo' : 'undo');
  });
  // From the browser's own menu.
  addEventListener('beforeinput', (event) => {
    if (event.inputType.startsWith('history')) travel(event, event.inputType === 'historyUndo' ? 'undo' : 'redo');
  });
  return new Panel(h('div', 'history'), () => {
    const piece = shown();
    if (!piece) return [];
    // Not `disabled`, which would drop the focus at the last step.
    return [
      Object.assign(
        iconButton('undo', 'Undo', () => piece.undo()),
        { ariaDisabled: String(!piece.canUndo) },
      ),
      Object.assign(
        iconButton('redo', 'Redo', () => piece.redo()),
        { ariaDisabled: String(!piece.canRedo) },
      ),
    ];
  });
}
