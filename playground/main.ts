import { EFFECTS, type EffectName } from '../src/effects/catalog.ts';
import { Gallery } from './gallery/gallery.ts';
import { button, h } from './ui/dom.ts';
import { warn } from './ui/notices.ts';
import { themeButton } from './ui/theme.ts';
import type { View } from './view.ts';
import { adopt, deskEvents, routeOf } from './work/desk.ts';
import { acceptDrops, browse } from './work/drop.ts';
import { followDisk, isFollowing } from './work/follow.ts';
import { isLink, readLink } from './work/link.ts';

/** By the first part of `#/page/argument`. three.js and the editor load only with the pages that use them. */
const PAGES: Record<string, (argument: string) => Promise<() => View>> = {
  async editor() {
    const { Workbench } = await import('./workbench/workbench.ts');
    return () => new Workbench();
  },
  async effect(name) {
    const { Tuner } = await import('./tuner/tuner.ts');
    return () => new Tuner(Object.hasOwn(EFFECTS, name) ? (name as EffectName) : 'ripples');
  },
  async island() {
    const { mountIsland } = await import('./island/index.ts');
    return () => {
      const element = h('div');
      return { element, ...mountIsland(element) };
    };
  },
};

const main = document.getElementById('view') as HTMLElement;
let shown: { hash: string; view: View } | undefined;

async function route(): Promise<void> {
  if (isLink(location.hash)) await openLink();
  const { hash } = location;
  if (hash === shown?.hash) return;
  const [, page = '', argument = ''] = hash.split('/');
  const create = Object.hasOwn(PAGES, page) ? await PAGES[page](argument) : () => new Gallery();
  if (hash !== location.hash || hash === shown?.hash) return;
  document.querySelector('dialog')?.close();
  shown?.view.dispose();
  shown = undefined;
  main.replaceChildren();
  shown = { hash, view: create() };
  main.append(shown.view.element);
  scrollTo(0, 0);
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.masthead nav a')) {
    // An effect's page belongs to the gallery.
    link.ariaCurrent = link.hash === `#/${page === 'effect' ? '' : page}` ? 'page' : null;
  }
}

/** The link leaves the address bar, or a reload would open it again over later edits. */
async function openLink(): Promise<void> {
  const link = location.hash;
  history.replaceState(null, '', shown?.hash || '#/');
  try {
    const work = await readLink(link);
    history.replaceState(null, '', routeOf(work));
    adopt(work, 'the link');
  } catch (thrown) {
    warn(thrown);
  }
}

document.getElementById('actions')?.append(
  button('Open…', () => browse('files'), 'quiet'),
  button('Folder…', () => browse('folder'), 'quiet roomy'),
  themeButton(),
);
acceptDrops();
deskEvents.addEventListener('replace', () => shown?.view.refresh?.());
addEventListener('hashchange', () => route().catch(warn));
// Before the route takes a share link out of the address.
if (isFollowing) followDisk();
route().catch(warn);
