/** One run at a time. Calls made meanwhile are caught up with by one more run, and resolve after it. */
export function oneAtATime(work: () => Promise<void>): () => Promise<void> {
  let running: Promise<void> | undefined;
  let isOutdated = false;
  const catchUp = async (): Promise<void> => {
    try {
      // So that `running` is set before the work can call for more.
      await undefined;
      while (isOutdated) {
        isOutdated = false;
        await work();
      }
    } finally {
      running = undefined;
    }
  };
  return () => {
    isOutdated = true;
    running ??= catchUp();
    return running;
  };
}
