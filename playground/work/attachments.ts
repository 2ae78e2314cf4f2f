// Images, videos and models that the user has dropped. They are too large for local storage and for a link.
import { createStore, delMany, get, keys, set } from 'idb-keyval';
import { closeMedia, openMedia } from './media.ts';

const store = createStore('ripplelab', 'attachments');

export async function attach(file: File): Promise<string> {
  const key = `${Date.now()}-${Math.random()}`;
  // A copy: a dropped file can no longer be read once it has changed on disk.
  await set(key, new File([await file.arrayBuffer()], file.name, file), store);
  return key;
}

export async function attachment(key: string | undefined): Promise<File | undefined> {
  return key === undefined ? undefined : get(key, store);
}

export async function forgetAllBut(isInUse: (key: string) => boolean): Promise<void> {
  const unused = (await keys<string>(store)).filter((key) => !isInUse(key));
  await delMany(unused, store);
}

/** Refuses a file that cannot be shown, before it takes the place of anything. */
export async function attachMedia(file: File): Promise<string> {
  closeMedia(await openMedia(file));
  return attach(file);
}
