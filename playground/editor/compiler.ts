import { type Remote, wrap } from 'comlink';
import type { Service } from './worker.ts';

export const compiler: Remote<Service> = wrap(new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
