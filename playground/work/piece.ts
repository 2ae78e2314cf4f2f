import { tell, warn } from '../ui/notices.ts';
import { History } from './history.ts';
import { leaveRecord, newId, writeRecord } from './library.ts';
import { type Moment, type PieceRecord, WORK_VERSION, type Work } from './schema.ts';
import { isSame } from './work.ts';

let hasWarned = false;

/**
 * One entry of the library while it is open: its work, its undo history and its saving. A work is never changed in
 * place. Each change makes a new one and fires `change`, from which the stage and the controls are drawn again.
 */
export class Piece<W extends Work = Work> extends EventTarget {
  id: string;
  work: W;
  followed: PieceRecord['followed'];
  thumbnail: string | undefined;
  moment: Moment = { drops: [] };
  /** When the stored copy was written. 0 for a sample that has not been changed, which is not stored. */
  updated: number;
  readonly #history = new History<W>();
  /** `edits` are the user's, and must be kept. `extras` are saved only if that is in no other tab's way. */
  #unsaved: 'edits' | 'extras' | undefined;
  #saving: Promise<void> | undefined;
  #isShown = false;
  #unlock: (() => void) | undefined;

  constructor({ work, id = newId(), updated = 0, followed, thumbnail }: Partial<PieceRecord> & { work: W }) {
    super();
    this.id = id;
    this.work = work;
    this.updated = updated;
    this.followed = followed;
    this.thumbnail = thumbnail;
  }

  get canUndo(): boolean {
    return this.#history.canUndo;
  }

  get canRedo(): boolean {
    return this.#history.canRedo;
  }

  /** A step that can be undone. Quick changes with the same `gesture` make one step. */
  edit(changes: Partial<W>, gesture?: string): void {
    this.#step(changes, 'edits', gesture);
  }

  /** The same for a change on disk, which every tab that follows the file makes for itself. */
  receive(changes: Partial<W>): void {
    this.#step(changes, 'extras');
    this.#save('extras');
  }

  /** A change that is no step, such as a turn of the camera. */
  amend(changes: Partial<W>): void {
    this.#become({ ...this.work, ...changes }, 'extras');
  }

  undo(): void {
    this.#revisit(this.#history.undo(this.work));
  }

  redo(): void {
    this.#revisit(this.#history.redo(this.work));
  }

  setThumbnail(url: string): void {
    this.thumbnail = url;
    this.#save('extras');
  }

  /** Puts it in the library as it stands. */
  keep(): Promise<void> {
    return this.#save('edits');
  }

  /** The first tab to show a piece owns it, and another's changes go to a copy. */
  async setShown(isShown: boolean): Promise<void> {
    this.#isShown = isShown;
    if (isShown) await this.#own();
    else if (!this.#saving) this.#disown();
  }

  /** For a page that is closing. */
  leave(): void {
    if (!this.#saving || this.#unsaved !== 'edits') return;
    leaveRecord({ ...this.#record(), id: this.#unlock || !this.updated ? this.id : newId() });
  }

  #step(changes: Partial<W>, kind: 'edits' | 'extras', gesture?: string): void {
    const next = { ...this.work, ...changes };
    if (isSame(next, this.work)) return;
    this.#history.record(this.work, gesture);
    this.#become(next, kind);
  }

  #revisit(work: W | undefined): void {
    const cameras = this.work.kind === 'shader' ? { cameras: this.work.cameras } : {};
    if (work) this.#become({ ...work, ...cameras }, 'edits');
  }

  #become(work: W, kind: 'edits' | 'extras'): void {
    this.work = work;
    this.#save(kind);
    this.dispatchEvent(new Event('change'));
  }

  #record(): PieceRecord {
    const { id, work, followed, thumbnail } = this;
    const updated = this.#unsaved === 'edits' ? Math.max(Date.now(), this.updated + 1) : this.updated;
    return { version: WORK_VERSION, id, updated, work, followed, thumbnail };
  }

  /** One write runs at a time, and changes made meanwhile are caught up with by one more. */
  #save(kind: 'edits' | 'extras'): Promise<void> {
    if (this.#unsaved !== 'edits') this.#unsaved = kind;
    this.#saving ??= this.#writeAll()
      .catch(() => {
        if (!hasWarned)
          warn('This browser cannot save your work, so it will not survive a reload. Export it to keep it.');
        hasWarned = true;
      })
      .finally(() => {
        this.#saving = undefined;
        if (!this.#isShown) this.#disown();
      });
    return this.#saving;
  }

  async #writeAll(): Promise<void> {
    while (this.#unsaved) {
      const isOwner = await this.#own();
      const [record, kind] = [this.#record(), this.#unsaved];
      const isWanted = kind === 'edits' || this.updated > 0;
      if (isOwner && isWanted && (await writeRecord(record, this.updated))) this.updated = record.updated;
      else if (kind === 'edits') {
        this.#fork();
        continue;
      }
      const isCaughtUp = record.work === this.work && record.thumbnail === this.thumbnail;
      if (isCaughtUp && record.followed === this.followed && kind === this.#unsaved) this.#unsaved = undefined;
    }
  }

  #fork(): void {
    this.#disown();
    this.id = newId();
    this.updated = 0;
    tell('Another tab has this work open, so your changes here are saved as a copy. Both are under Recent.');
    this.dispatchEvent(new Event('change'));
  }

  async #own(): Promise<boolean> {
    // A page from plain HTTP has no locks. There, only the time of the last save tells of another tab.
    if (this.#unlock || !navigator.locks) return true;
    return new Promise((answer) => {
      const hold = (lock: Lock | null): unknown => {
        answer(lock !== null || this.#unlock !== undefined);
        return lock && new Promise<void>((unlock) => (this.#unlock = unlock));
      };
      navigator.locks.request(`ripplelab.${this.id}`, { ifAvailable: true }, hold).catch(() => answer(true));
    });
  }

  #disown(): void {
    this.#unlock?.();
    this.#unlock = undefined;
  }
}
