import { basename, dirname } from 'pathe';
import { MATERIAL_FILE } from '../../src/project/kinds.ts';
import { button, h, openDialog } from '../ui/dom.ts';
import { tell, warn } from '../ui/notices.ts';
import { oneAtATime } from '../ui/queue.ts';
import { openEntry } from './open-entry.ts';
import type { Entry, Project } from './project.ts';

/** In the masthead, once there is a project to go back to. */
export const projectButton = Object.assign(
  button('Project', () => current && pickFrom(current), 'quiet'),
  { hidden: true },
);

let current: Project | undefined;
/** Data URLs, or why there is none. */
const thumbnails = new WeakMap<Entry, string | Error>();

export function offerProject(project: Project): void {
  current = project;
  projectButton.hidden = false;
}

/** A shader beside just one material is opened through it. Otherwise the user picks. */
export async function openProject(project: Project): Promise<void> {
  const { entries, name } = project;
  const materials = entries.filter(({ path }) => MATERIAL_FILE.test(path));
  if (entries.length === 0) throw new Error(`${name} holds no shader, graph or material. Your work is unchanged.`);
  if (entries.length > 1) offerProject(project);
  if (entries.length === 1 || (entries.length === 2 && materials.length === 1)) {
    return openEntry(project, materials[0] ?? entries[0]);
  }
  pickFrom(project);
}

/** For `ripplelab play`, which goes straight to the likeliest water. */
export async function openFirstOf(project: Project): Promise<void> {
  const { entries, name } = project;
  if (entries.length <= 2) return openProject(project);
  offerProject(project);
  const pick = (): void => pickFrom(project);
  const choice = `${basename(entries[0].path)} is one of ${entries.length} files in ${name}.`;
  // First, so that it does not replace the material's warnings.
  tell(choice, { 'Pick another': pick });
  await openEntry(project, entries[0]).catch(pick);
}

function pickFrom(project: Project): void {
  const { entries } = project;
  let picking: Promise<void> | undefined;
  const pick = (entry: Entry): void => {
    dialog.ariaBusy = 'true';
    picking ??= openEntry(project, entry)
      .then(() => dialog.close(), warn)
      .finally(() => {
        dialog.ariaBusy = null;
        picking = undefined;
      });
  };
  const cards = new Map(entries.map((entry) => [cardOf(entry, () => pick(entry)), entry]));
  const filter = h('input', { type: 'text', ariaLabel: 'Filter', placeholder: 'Filter', autofocus: true });
  filter.oninput = () => {
    for (const [card, { path }] of cards) card.hidden = !path.toLowerCase().includes(filter.value.toLowerCase());
  };
  const dialog = openDialog(project.name, filter, h('div', 'choices', ...cards.keys()));
  dialog.classList.add('large');
  drawThumbnails(project, cards, dialog, () => picking).catch(warn);
}

function cardOf({ path }: Entry, onclick: () => unknown): HTMLElement {
  const folder = dirname(path)
    .replace(/^.*?\/Assets\b|^\.$/, '')
    .replace(/^\//, '');
  const parts = [h('span', 'thumbnail'), h('b', {}, basename(path)), h('span', 'muted', folder)];
  return h('button', { type: 'button', className: 'choice', title: path, onclick }, ...parts);
}

/** One at a time, and only for the cards in sight. They give way to what is being opened. */
async function drawThumbnails(
  project: Project,
  cards: Map<HTMLElement, Entry>,
  dialog: HTMLDialogElement,
  picking: () => Promise<void> | undefined,
): Promise<void> {
  const { Thumbnailer } = await import('../workbench/thumbnailer.ts');
  if (!dialog.open) return;
  const thumbnailer = new Thumbnailer(project);
  const inSight = new Set<HTMLElement>();
  const drawAll = oneAtATime(async () => {
    for (const card of inSight) {
      await picking();
      if (!dialog.open) return;
      const entry = cards.get(card) as Entry;
      const result = thumbnails.get(entry) ?? (await thumbnailer.draw(entry).catch((error: Error) => error));
      thumbnails.set(entry, result);
      watcher.unobserve(card);
      inSight.delete(card);
      const picture = typeof result === 'string' ? h('img', { alt: '', src: result }) : h('small', {}, result.message);
      card.firstElementChild?.replaceChildren(picture);
    }
  });
  const watcher = new IntersectionObserver((changes) => {
    for (const { target, isIntersecting } of changes) inSight[isIntersecting ? 'add' : 'delete'](target as HTMLElement);
    drawAll();
  });
  for (const card of cards.keys()) watcher.observe(card);
  dialog.addEventListener('close', () => {
    watcher.disconnect();
    inSight.clear();
    drawAll().then(() => thumbnailer.dispose());
  });
}
