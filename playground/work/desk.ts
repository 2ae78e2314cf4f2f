import * as v from 'valibot';
import { tell, warn } from '../ui/notices.ts';
import { forgetAllBut } from './attachments.ts';
import { type Desk, deskSchema, WORK_VERSION, type Work } from './schema.ts';
import { keep, recall } from './storage.ts';

const KEY = 'ripplelab.desk';
const SAVE_DELAY_MS = 400;

/** A tab that is reloaded has its own work back. A new tab starts with what was saved last, by any tab. */
function restore(): Desk {
  const saved = recall(KEY, 'sessionStorage') ?? recall(KEY);
  try {
    if (saved) return v.parse(deskSchema, JSON.parse(saved));
  } catch {
    keep(`${KEY}.unread`, saved ?? '');
    warn(`The work saved in this browser could not be read. It is kept in local storage as ${KEY}.unread.`);
  }
  return { version: WORK_VERSION, effects: {} };
}

/** All of the user's work. Whoever changes it calls `save`. */
export const desk: Desk = restore();
keep(KEY, JSON.stringify(desk), 'sessionStorage');
/** Fires `replace` when the work was changed from outside the view that shows it. */
export const deskEvents = new EventTarget();

/** Each tab holds a lock for life. Only one that finds itself alone can know which files are of no more use. */
async function tidyUp(): Promise<void> {
  const isInUse = (key: string): boolean => [JSON.stringify(desk), recall(KEY)].join().includes(JSON.stringify(key));
  const tidying = navigator.locks.request(KEY, { ifAvailable: true }, (lock) => lock && forgetAllBut(isInUse));
  await Promise.all([tidying, navigator.locks.request(KEY, { mode: 'shared' }, () => new Promise(() => undefined))]);
}

// Where there are no locks or no storage, the files stay.
tidyUp().catch(() => undefined);

let timer: number | undefined;
let isSaved = true;

/** A moment later, so that neither a key press nor a slider waits for it. */
export function save(): void {
  timer ??= window.setTimeout(saveNow, SAVE_DELAY_MS);
}

function saveNow(): void {
  if (timer === undefined) return;
  clearTimeout(timer);
  timer = undefined;
  const [text, wasSaved] = [JSON.stringify(desk), isSaved];
  isSaved = [keep(KEY, text, 'sessionStorage'), keep(KEY, text)].every(Boolean);
  if (wasSaved && !isSaved)
    warn('This browser cannot save your work, so it will not survive a reload. Export it to keep it.');
}

addEventListener('pagehide', saveNow);
document.addEventListener('visibilitychange', saveNow);

export function announce(): void {
  save();
  deskEvents.dispatchEvent(new Event('replace'));
}

export function change(changes: Partial<Desk>): void {
  Object.assign(desk, changes);
  announce();
}

export function routeOf(work: Work): string {
  return work.kind === 'shader' ? '#/editor' : `#/effect/${work.name}`;
}

/** Puts new work on the desk and shows it. What it takes the place of can be brought back. */
export function adopt(work: Work, description: string, remark = ''): void {
  const { shader, followed } = desk;
  const replaced = work.kind === 'shader' ? desk.shader : desk.effects[work.name];
  if (work.kind === 'shader') Object.assign(desk, { shader: work, followed: undefined });
  else desk.effects[work.name] = work;
  announce();
  location.hash = routeOf(work);
  const undo = (): void =>
    change(
      replaced?.kind === 'effect' ? { effects: { ...desk.effects, [replaced.name]: replaced } } : { shader, followed },
    );
  if (replaced || remark) tell(`Opened ${description}. ${remark}`, replaced && undo);
}
