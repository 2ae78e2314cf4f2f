// Writes docs/api from the built types: `npm run docs:api`.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { readApi } from './items.ts';
import { FOLDER, referencePages } from './pages.ts';

const pages = referencePages(readApi());
rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER);
for (const [path, text] of pages) writeFileSync(path, text);
