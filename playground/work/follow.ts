import { basename } from 'pathe';
import type { Snapshot } from '../../src/project/bundle.ts';
import { warn } from '../ui/notices.ts';
import { adopt, announce, desk, save } from './desk.ts';
import { isLink } from './link.ts';
import { workFrom } from './open.ts';

async function fetchFile(url: string): Promise<File> {
  return new File([await (await fetch(url)).blob()], decodeURIComponent(basename(url)));
}

/** Only what changed on disk replaces what is here, so edits and values made in the page outlast a reload. */
async function receive({ id, bundle, problems }: Snapshot, isFirst: boolean): Promise<void> {
  const { followed, shader: current } = desk;
  if (problems.length > 0) warn(problems.join('\n'));
  // The user has opened something else since.
  if (!bundle || (followed?.id !== id && !isFirst)) return;
  const material = JSON.stringify(bundle.material ?? null);
  if (current && followed?.id === id) {
    const isSame = material === followed.material;
    const fresh = await workFrom(isSame ? { ...bundle, material: undefined } : bundle, fetchFile);
    const source = bundle.source === followed.source ? current.source : bundle.source;
    Object.assign(current, isSame ? { path: fresh.path, includes: fresh.includes } : fresh, { source });
    announce();
    if (isFirst && !location.hash) location.hash = '#/editor';
  } else {
    adopt(await workFrom(bundle, fetchFile), basename(bundle.path));
  }
  desk.followed = { id, source: bundle.source, material };
  save();
}

/** Whether the page comes from `ripplelab play FILE`. */
export const isFollowing = 'follow' in document.body.dataset;

/** Listens to `ripplelab play FILE`. A page that was opened by a share link shows the link instead. */
export function followDisk(): void {
  let queue = Promise.resolve();
  let isFirst = !isLink(location.hash);
  new EventSource('project/events').onmessage = ({ data }) => {
    const snapshot: Snapshot = JSON.parse(data);
    const opens = isFirst;
    isFirst &&= !snapshot.bundle;
    queue = queue.then(() => receive(snapshot, opens)).catch(warn);
  };
}
