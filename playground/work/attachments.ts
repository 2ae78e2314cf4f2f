// The user's images, videos and models. A work names them by key, so that it stays small enough to save at each key press.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { warn } from '../ui/notices.ts';

const store = createStore('ripplelab', 'attachments');
/** Those that the browser would not store. */
const held = new Map<string, File>();

/** Those of this visit, which no saved piece may name yet. */
const fresh = new Set<string>();

interface Stored {
  name: string;
  type: string;
  bytes: ArrayBuffer;
}

/** The key comes from the file's name and bytes, so a texture that many pieces use is kept once. */
export async function attach(file: File): Promise<string> {
  const { name, type } = file;
  // As bytes: a dropped file cannot be read once it has changed on disk, and a private window of Safari's stores no Blob.
  const bytes = await file.arrayBuffer();
  const key = `${bytesToHex(sha256(new Uint8Array(bytes))).slice(0, 24)}/${name}`;
  fresh.add(key);
  try {
    await set(key, { name, type, bytes } satisfies Stored, store);
  } catch {
    held.set(key, new File([bytes], name, { type }));
    warn(`This browser cannot save ${name}, so it will not survive a reload.`);
  }
  return key;
}

export async function attachment(key: string): Promise<File> {
  // Format 1 stored the File itself.
  const found = held.get(key) ?? (await get<Stored | File>(key, store));
  if (!found) throw new Error(`${nameOfAttachment(key)} is no longer in this browser's storage. Drop it again.`);
  return found instanceof File ? found : new File([found.bytes], found.name, found);
}

export function nameOfAttachment(key: string): string {
  return key.split('/')[1] ?? 'Your file';
}

export async function forgetAllBut(isInUse: (key: string) => boolean): Promise<void> {
  const unused = (await keys<string>(store)).filter((key) => !isInUse(key) && !fresh.has(key));
  await delMany(unused, store);
}
