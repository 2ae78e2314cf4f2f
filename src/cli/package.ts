import { createRequire } from 'node:module';
import { join } from 'node:path';

/** A file of this package's `dist/`, wherever the bundler has put the code that asks. */
export function builtFile(name: string): string {
  return join(createRequire(import.meta.url).resolve('ripplelab/package.json'), '../dist', name);
}
