import { pickFiles } from '../ui/dom.ts';
import { openOrWarn } from './open.ts';
import { pasteShader } from './paste.ts';
import type { Tree } from './project.ts';

/** Unity's caches hold tens of thousands of files. Of those, only the packages that are not its own can be included. */
function isSkipped(folder: string): boolean {
  const outside = folder.split('/Assets/')[0].replace(/^\/[^/]*/, '');
  const cache = /\/Library\/(?!PackageCache\/|$)|\/PackageCache\/com\.unity\./;
  return /\/(\.[^/]*|Temp|Logs|node_modules)(\/|$)/.test(outside) || cache.test(outside);
}

function treeOf(files: Iterable<File>): Tree {
  const all = [...files].map((file) => [`/${file.webkitRelativePath || file.name}`, file] as const);
  return new Map(all.filter(([path]) => !isSkipped(path.slice(0, path.lastIndexOf('/') + 1))));
}

async function collect(entry: FileSystemEntry, tree: Tree): Promise<void> {
  if (entry.isFile) {
    // A file that cannot be read is as good as missing.
    const file = await new Promise<File | undefined>((take) =>
      (entry as FileSystemFileEntry).file(take, () => take(undefined)),
    );
    if (file) tree.set(entry.fullPath, file);
    return;
  }
  if (isSkipped(`${entry.fullPath}/`)) return;
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> => new Promise((take, fail) => reader.readEntries(take, fail));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    await Promise.all(batch.map((child) => collect(child, tree)));
  }
}

async function treeOfDrop({ items, files }: DataTransfer): Promise<Tree> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some(({ isDirectory }) => isDirectory)) return treeOf(files);
  const tree: Tree = new Map();
  await Promise.all(entries.map((entry) => collect(entry, tree)));
  return tree;
}

export function browse(kind: 'files' | 'folder'): void {
  pickFiles({ multiple: true, webkitdirectory: kind === 'folder' }, (files) => openOrWarn(treeOf(files)));
}

/** Files may be dropped anywhere, an image pasted anywhere, and a shader anywhere outside a text field. */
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
  // Before the editor hears of it: a paste goes to the selection, which stays there after the focus has left.
  addEventListener('paste', takePaste, true);
}

function takePaste(event: ClipboardEvent): void {
  const { clipboardData } = event;
  const isTyping = document.activeElement?.closest('input:is([type="text"], [type="number"]), .cm-editor');
  if (!clipboardData || (isTyping && clipboardData.files.length === 0)) return;
  event.preventDefault();
  event.stopPropagation();
  if (clipboardData.files.length > 0) openOrWarn(treeOf(clipboardData.files));
  else pasteShader(clipboardData.getData('text/plain'));
}
