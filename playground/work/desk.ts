import * as v from 'valibot';
import { tell, warn } from '../ui/notices.ts';
import { forgetAllBut } from './attachments.ts';
import { type Desk, deskSchema, WORK_VERSION, type Work } from './schema.ts';

const KEY = 'ripplelab.desk';

function restore(): Desk {
  const saved = localStorage.getItem(KEY);
  try {
    if (saved) return v.parse(deskSchema, JSON.parse(saved));
  } catch {
    localStorage.setItem(`${KEY}.unread`, saved ?? '');
    warn(`The work saved in this browser could not be read. It is kept in local storage as ${KEY}.unread.`);
  }
  return { version: WORK_VERSION, effects: {} };
}

/** All of the user's work. Whoever changes it calls `save`. */
export const desk: Desk = restore();
/** Fires `replace` when the work was changed from outside the view that shows it. */
export const deskEvents = new EventTarget();

forgetAllBut((key) => localStorage.getItem(KEY)?.includes(JSON.stringify(key)) ?? false).catch(warn);

export function save(): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(desk));
  } catch {
    warn('This browser has no room to save your work, so it will not survive a reload. Export it to keep it.');
  }
}

export function announce(): void {
  save();
  deskEvents.dispatchEvent(new Event('replace'));
}

export function routeOf(work: Work): string {
  return work.kind === 'shader' ? '#/editor' : `#/effect/${work.name}`;
}

/** Puts new work on the desk and shows it. What it takes the place of can be brought back. */
export function adopt(work: Work, description: string, remark = ''): void {
  const before = structuredClone(desk);
  const replaced = work.kind === 'shader' ? desk.shader : desk.effects[work.name];
  if (work.kind === 'shader') Object.assign(desk, { shader: work, followed: undefined });
  else desk.effects[work.name] = work;
  announce();
  location.hash = routeOf(work);
  const undo = (): void => {
    Object.assign(desk, before);
    announce();
  };
  if (replaced || remark) tell(`Opened ${description}. ${remark}`, replaced && undo);
}
