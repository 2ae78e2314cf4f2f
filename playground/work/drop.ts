import { pickFiles } from '../ui/dom.ts';
import { openOrWarn, openText, type Tree } from './open.ts';

/** Unity's caches hold tens of thousands of files, none of them the user's. */
const SKIPPED_FOLDER = /^(\..*|Library|Temp|Logs|node_modules)$/;

function treeOf(files: Iterable<File>): Tree {
  const isWanted = ({ webkitRelativePath }: File): boolean => {
    const folders = webkitRelativePath.split('/').slice(1, -1);
    const assets = webkitRelativePath.split('/').indexOf('Assets');
    return !folders.slice(0, assets < 0 ? undefined : assets).some((name) => SKIPPED_FOLDER.test(name));
  };
  return new Map([...files].filter(isWanted).map((file) => [`/${file.webkitRelativePath || file.name}`, file]));
}

async function collect(entry: FileSystemEntry, tree: Tree, isInAssets: boolean): Promise<void> {
  if (entry.isFile) {
    tree.set(entry.fullPath, await new Promise((take, fail) => (entry as FileSystemFileEntry).file(take, fail)));
    return;
  }
  if (!isInAssets && SKIPPED_FOLDER.test(entry.name)) return;
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> => new Promise((take, fail) => reader.readEntries(take, fail));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    await Promise.all(batch.map((child) => collect(child, tree, isInAssets || entry.name === 'Assets')));
  }
}

async function treeOfDrop({ items, files }: DataTransfer): Promise<Tree> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return treeOf(files);
  const tree: Tree = new Map();
  await Promise.all(entries.map((entry) => collect(entry, tree, false)));
  return tree;
}

export function browse(kind: 'files' | 'folder'): void {
  pickFiles({ multiple: true, webkitdirectory: kind === 'folder' }, (files) => openOrWarn(treeOf(files)));
}

/** Files may be dropped anywhere, and a shader or an image pasted anywhere outside a text field. */
export function acceptDrops(): void {
  const hint = (isOn: boolean): boolean => document.body.classList.toggle('dropping', isOn);
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    hint(true);
  });
  addEventListener('dragleave', ({ relatedTarget }) => relatedTarget || hint(false));
  addEventListener('drop', (event) => {
    hint(false);
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    // A texture's well takes its own.
    if (!(event.target instanceof Element && event.target.closest('.well'))) openOrWarn(treeOfDrop(event.dataTransfer));
  });
  addEventListener('paste', ({ target, clipboardData }) => {
    if (!clipboardData || (target instanceof Element && target.closest('input, .cm-editor'))) return;
    if (clipboardData.files.length > 0) openOrWarn(treeOf(clipboardData.files));
    else openText(clipboardData.getData('text/plain'));
  });
}
