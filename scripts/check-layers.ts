// Part of `npm run lint`.
import { readFileSync } from 'node:fs';
import { checkLayers, readSources } from './layers.ts';

const problems = checkLayers(readFileSync('docs/architecture.md', 'utf8'), readSources());
for (const problem of problems) console.error(`docs/architecture.md: ${problem}`);
if (problems.length > 0) process.exitCode = 1;
