import { basename } from 'pathe';
import type { Opening } from '../../src/project/opening.ts';
import { insist, warn, warnUntilMended } from '../ui/notices.ts';
import { attach } from '../work/attachments.ts';
import type { Piece } from '../work/piece.ts';
import type { ShaderWork } from '../work/schema.ts';
import { changesFromDisk } from './merge.ts';
import { keepOpening } from './open-entry.ts';
import type { Entry, Project } from './project.ts';
import { served } from './served.ts';

/** Keeps a piece up with its files on disk until `closed`, if this server has them. */
export async function followDisk(piece: Piece<ShaderWork>, closed: AbortSignal): Promise<void> {
  const project = await served?.catch(() => undefined);
  const entry = project?.entries.find(({ id }) => id && id === piece.followed?.id);
  if (project && entry && !closed.aborted) new Follower(project, entry, piece).listen(closed);
}

class Follower {
  readonly #project: Project;
  readonly #entry: Entry;
  readonly #piece: Piece<ShaderWork>;
  /** A texture's URL changes whenever its file does. */
  readonly #keys = new Map<string, string>();
  #problems = '';
  #withdrawProblems: (() => void) | undefined;
  #withdraw: (() => void) | undefined;

  constructor(project: Project, entry: Entry, piece: Piece<ShaderWork>) {
    this.#project = project;
    this.#entry = entry;
    this.#piece = piece;
  }

  listen(closed: AbortSignal): void {
    const name = basename(this.#entry.path);
    const events = new EventSource(`project/events?${this.#entry.id}`);
    let queue = Promise.resolve();
    events.onmessage = ({ data }) => {
      const opening: Opening | null = JSON.parse(data);
      const gone = `${name} has been renamed or deleted, so it is not followed. Your work here is kept.`;
      queue = queue
        .then(() => (closed.aborted ? undefined : opening ? this.#receive(opening) : this.#say(gone)))
        .catch(warn);
    };
    events.onerror = () =>
      this.#say(`The server has stopped, so changes to ${name} are not followed. Your work here is kept.`);
    closed.addEventListener('abort', () => {
      events.close();
      this.#withdraw?.();
    });
  }

  #say(text: string, actions?: Parameters<typeof insist>[1]): void {
    this.#withdraw?.();
    this.#withdraw = insist(text, actions);
  }

  async #receive(opening: Opening): Promise<void> {
    const piece = this.#piece;
    const problems = opening.problems.join('\n');
    if (problems !== this.#problems) {
      this.#withdrawProblems?.();
      this.#withdrawProblems = problems ? warnUntilMended(problems) : undefined;
    }
    this.#problems = problems;
    this.#withdraw?.();
    if (!opening.bundle || !piece.followed) return;

    const read = await keepOpening(opening, this.#entry, (url) => this.#keep(url));
    const { id, base } = piece.followed;
    // While a shader's properties are broken, nothing can be read of its material.
    const { values, textures, keywords, queue } = opening.bundle.material ? read : base;
    const disk = { ...read, values, textures, keywords, queue };
    const settle = (source: string): void => {
      piece.followed = { id, base: disk };
      piece.receive({ source });
    };
    const hasTyping = ![base.source, disk.source].some((text) => isSameText(text, piece.work.source));
    const changes = changesFromDisk(base, disk, piece.work, opening.spare);
    const isInDoubt = hasTyping && disk.source !== base.source;
    // Until the user has chosen, the question comes again after a reload.
    piece.followed = { id, base: isInDoubt ? { ...disk, source: base.source } : disk };
    piece.receive(hasTyping ? changes : { ...changes, source: disk.source });
    if (!isInDoubt) return;
    this.#say(`${basename(disk.path)} has changed on disk, and you have also typed in it here.`, {
      'Keep mine': () => settle(piece.work.source),
      "Use the file's": () => settle(disk.source),
    });
  }

  async #keep(url: string): Promise<string> {
    const key = this.#keys.get(url) ?? (await attach(await this.#project.file(url)));
    this.#keys.set(url, key);
    return key;
  }
}

/** The source on disk of a followed piece, if the user has typed over it. */
export function sourceOnDisk({ followed, work }: Piece<ShaderWork>): string | undefined {
  return followed && !isSameText(followed.base.source, work.source) ? followed.base.source : undefined;
}

/** The editor ends every line with a line feed. */
function isSameText(a: string, b: string): boolean {
  return a.replaceAll('\r', '') === b.replaceAll('\r', '');
}
