import { acceptDrops, browse } from './files/drop.ts';
import { pictureTaker } from './files/open.ts';
import { offerProject, openFirstOf, projectButton } from './files/picker.ts';
import { served } from './files/served.ts';
import { recentButton } from './library/recent.ts';
import { undoControls } from './library/undo.ts';
import { pageFor } from './pages.ts';
import { button } from './ui/dom.ts';
import { warn } from './ui/notices.ts';
import { keepingFocus } from './ui/panel.ts';
import { themeButton } from './ui/theme.ts';
import type { View } from './view.ts';
import { notePiece, openWork, routeOf } from './work/desk.ts';
import { openLibrary } from './work/library.ts';
import { isLink, readLink } from './work/link.ts';
import type { Piece } from './work/piece.ts';

const main = document.getElementById('view') as HTMLElement;
const library = openLibrary();
const undo = undoControls(() => shown?.piece);
let shown: { hash: string; view: View; piece?: Piece } | undefined;

async function route(): Promise<void> {
  // One that is opened while the page loads belongs to that page.
  const dialog = document.querySelector('dialog');
  await library;
  if (isLink(location.hash)) await openLink();
  const { hash } = location;
  if (hash === shown?.hash) return;
  const { piece, create } = await pageFor(hash);
  if (hash !== location.hash || hash === shown?.hash) return;
  if (piece && piece === shown?.piece) {
    shown.hash = hash;
    return showAddress();
  }

  // A project's list stays for as long as nothing has been picked from it.
  if (shown) dialog?.close();
  keepingFocus(main, () => {
    leave();
    shown = { hash, piece, view: create() };
    main.replaceChildren(shown.view.element);
  });
  pictureTaker.take = shown?.view.takePicture?.bind(shown.view);
  if (piece) notePiece(piece);
  piece?.setShown(true);
  piece?.addEventListener('change', showAddress);
  showAddress();
  scrollTo(0, 0);
}

function leave(): void {
  shown?.view.dispose();
  shown?.piece?.removeEventListener('change', showAddress);
  shown?.piece?.setShown(false);
  shown = undefined;
}

/** A stored piece has an address of its own, which brings it back after a reload. */
function showAddress(): void {
  // The next page may be on its way.
  if (location.hash !== shown?.hash) return;
  const { piece } = shown;
  const address = piece && (piece.updated || piece.canUndo || piece.canRedo) ? routeOf(piece) : location.hash;
  if (address !== location.hash) history.replaceState(null, '', address);
  shown.hash = address;
  const section = address.split('/')[1] ?? '';
  for (const link of document.querySelectorAll<HTMLAnchorElement>('.masthead nav a')) {
    // An effect's page belongs to the gallery.
    link.ariaCurrent = link.hash === `#/${section === 'effect' ? '' : section}` ? 'page' : null;
  }
  undo.draw();
}

/** The link leaves the address bar, or a reload would open it again in place of later edits. */
async function openLink(): Promise<void> {
  const link = location.hash;
  history.replaceState(null, '', shown?.hash || '#/');
  try {
    const { work, moment, leftOut } = await readLink(link);
    await openWork(work, { moment });
    if (leftOut.length > 0) warn(`These were too large for the link, so the picture differs: ${leftOut.join(', ')}.`);
  } catch (thrown) {
    warn(thrown);
  }
}

/** An address that names a page or a piece, or is a link, wins over what the server was given. */
async function start(): Promise<void> {
  const isBare = ['', '#/editor'].includes(location.hash);
  await library;
  try {
    const project = await served;
    if (project && isBare) await openFirstOf(project);
    else if (project && project.entries.length > 1) offerProject(project);
  } catch (thrown) {
    warn(thrown);
  }
  await route();
}

document.getElementById('actions')?.append(
  undo.element,
  projectButton,
  recentButton(),
  button('Open…', () => browse('files'), 'quiet'),
  button('Folder…', () => browse('folder'), 'quiet roomy'),
  themeButton(),
);
acceptDrops();
addEventListener('hashchange', () => route().catch(warn));
start().catch(warn);
