// The saved pieces, each under a key of its own, so that no write can touch another's.
import { createStore, del, get, update, values } from 'idb-keyval';
import * as v from 'valibot';
import { warn } from '../ui/notices.ts';
import { forgetAllBut } from './attachments.ts';
import { upgradeDesk } from './format-1.ts';
import { type PieceRecord, recordSchema } from './schema.ts';
import { keep, recall, takeAll } from './storage.ts';
import { isSame } from './work.ts';

const DESK_KEY = 'ripplelab.desk';
const UNSAVED_KEY = 'ripplelab.unsaved.';
const store = createStore('ripplelab-library', 'pieces');

export function newId(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

/** Newest first. A record of a later format is left where it is. */
export async function listRecords(): Promise<PieceRecord[]> {
  const stored = await everything().catch(() => []);
  return stored.filter((record) => v.is(recordSchema, record)).sort((a, b) => b.updated - a.updated);
}

export async function readRecord(id: string): Promise<PieceRecord | undefined> {
  try {
    return v.parse(recordSchema, await get(id, store));
  } catch {
    return undefined;
  }
}

/** False, with nothing written, if the stored record was saved after `seen`: another tab has changed it. */
export async function writeRecord(record: PieceRecord, seen = record.updated): Promise<boolean> {
  let isCurrent = true;
  const replace = (stored: PieceRecord | undefined): PieceRecord => {
    isCurrent = !stored || stored.updated <= seen;
    return isCurrent ? record : (stored as PieceRecord);
  };
  await update(record.id, replace, store);
  return isCurrent;
}

export function removeRecord(id: string): Promise<void> {
  return del(id, store);
}

/** For a page that is closing, which cannot wait for the database. The next visit takes it from here. */
export function leaveRecord(record: PieceRecord): void {
  keep(UNSAVED_KEY + record.id, JSON.stringify(record));
}

/** Brings in what earlier visits left elsewhere. Where storage is refused, the library is simply empty. */
export async function openLibrary(): Promise<void> {
  try {
    await everything();
    for (const text of takeAll(UNSAVED_KEY)) await writeRecord(JSON.parse(text));
    await importDesk('localStorage');
    await importDesk('sessionStorage');
    await tidyUp();
  } catch {}
}

async function everything(): Promise<PieceRecord[]> {
  return values(store);
}

/** The desk itself is left, for an older playground at the same address. */
async function importDesk(area: 'localStorage' | 'sessionStorage'): Promise<void> {
  const text = recall(DESK_KEY, area);
  if (!text || text === recall(`${DESK_KEY}.imported`, area)) return;
  let records: ReturnType<typeof upgradeDesk> = [];
  try {
    records = upgradeDesk(JSON.parse(text));
  } catch {
    warn(`Some work saved in this browser could not be read. It is still in ${area} as ${DESK_KEY}.`);
  }
  const known = await listRecords();
  for (const record of records.filter(({ work }) => !known.some((other) => isSame(other.work, work)))) {
    await writeRecord({ ...record, id: newId(), updated: Date.now() });
  }
  keep(`${DESK_KEY}.imported`, text, area);
}

/** Each tab holds a lock for life. Only one that finds itself alone can know which files are of no more use. */
async function tidyUp(): Promise<void> {
  await navigator.locks.request(DESK_KEY, { ifAvailable: true }, async (lock) => {
    if (!lock) return;
    // As text, so that a record which this version cannot read keeps its files too.
    const named = new Set([JSON.stringify(await everything()), recall(DESK_KEY)].join().split('"'));
    await forgetAllBut((key) => named.has(key) || /["\\]/.test(key));
  });
  navigator.locks.request(DESK_KEY, { mode: 'shared' }, () => new Promise(() => undefined));
}
