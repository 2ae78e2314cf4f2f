import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { normalize } from 'pathe';
import { disk } from '../../project/disk.ts';
import { walk } from '../../project/files.ts';
import { builtFile } from '../package.ts';

const PACKED = /^\/(dist\/.*|docs\/.*|[^/]*\.d\.ts|README\.md|LICENSE)$/;

/** This very copy of the package as npm would pack it, for the playground's snippets to be installed with. */
export function packSelf(): Buffer {
  const root = normalize(builtFile('..'));
  const paths = [...walk(disk, root, 0), ...walk(disk, `${root}/dist`), ...walk(disk, `${root}/docs`)];
  const files = paths
    .filter((path) => PACKED.test(path.slice(root.length)))
    .map((path) => ({ name: `package${path.slice(root.length)}`, data: readFileSync(path) }));
  return gzipSync(createTar([{ name: 'package/package.json', data: readFileSync(`${root}/package.json`) }, ...files]));
}
