// `npm run test:listings -- FOLDER`: renders the posts' listings through the CLI, and compares each with its model.
import { resolve } from 'node:path';
import { Sandbox, worstError } from '../cli/support.ts';
import { listingModels } from './models.ts';

/** In 8-bit levels: rounding, the GPU's filter weights and its sine. */
const TOLERANCE = 2;

const [folder] = process.argv.slice(2);
if (!folder) throw new Error('name the folder that holds the listings');

const sandbox = new Sandbox();
try {
  for (const [name, { flags, model }] of Object.entries(listingModels(sandbox))) {
    const error = worstError(await sandbox.render(resolve(folder, `${name}.shader`), flags), model);
    const passed = error <= TOLERANCE;
    console.log(`${passed ? 'ok  ' : 'FAIL'} ${name}: off by at most ${error} of 255`);
    if (!passed) process.exitCode = 1;
  }
} finally {
  sandbox.remove();
}
