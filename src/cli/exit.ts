import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Runs `cleanUp` when the process ends, by a signal too. The result runs it now instead.
 * Signals are caught only meanwhile, as a handler would keep Ctrl+C from stopping a long compilation.
 */
export function atExit(cleanUp: () => void): () => void {
  const stop = (signal: (typeof SIGNALS)[number]): never => {
    console.error(`error: stopped by ${signal}`);
    process.exit(128 + constants.signals[signal]);
  };
  process.on('exit', cleanUp);
  for (const signal of SIGNALS) process.on(signal, stop);
  return () => {
    cleanUp();
    process.off('exit', cleanUp);
    for (const signal of SIGNALS) process.off(signal, stop);
  };
}
