// Runs a TypeScript script on Node 20, with Vite's imports (`?raw`, `import.meta.glob`) that the compiler relies on.
import { resolve } from 'node:path';
import { runnerImport } from 'vite';

const [script] = process.argv.splice(2, 1);
await runnerImport(resolve(script));
