import { unwatchFile, watchFile } from 'node:fs';
import type { Snapshot } from './project.ts';

/** An editor saves in several steps. */
const SETTLE_MS = 40;
/** One that saves by renaming takes the file away for a moment. */
const GRACE_MS = 700;
const POLL_MS = 100;

/** Sends a snapshot now, and another whenever it differs. The result stops that. */
export function follow(take: () => Snapshot, send: (json: string) => void): () => void {
  let sent = '';
  let watching = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  const settle = (): void => {
    clearTimeout(timer);
    timer = setTimeout(refresh, SETTLE_MS);
  };

  /** By polling: `fs.watch` cannot wait for a path, and goes quiet when its file or folder is replaced. */
  function watch(paths: Set<string>): void {
    for (const path of watching) if (!paths.has(path)) unwatchFile(path, settle);
    for (const path of paths)
      if (!watching.has(path)) watchFile(path, { interval: POLL_MS, persistent: false }, settle);
    watching = paths;
  }

  function refresh(hasWaited = false): void {
    const { json, watched } = take();
    watch(new Set(watched));
    if (json === 'null' && !hasWaited) timer = setTimeout(refresh, GRACE_MS, true);
    else if (json !== sent) {
      sent = json;
      send(json);
    }
  }

  refresh();
  return () => {
    clearTimeout(timer);
    watch(new Set());
  };
}
