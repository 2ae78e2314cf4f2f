import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Packs what is built. It works on a copy with no scripts, as `prepare` would empty dist/ under the other tests. */
export function packBuilt(folder) {
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  const copy = join(folder, 'copy');
  for (const [path] of manifest.files.map((pattern) => pattern.split('/')))
    cpSync(path, join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const [{ filename }] = JSON.parse(execFileSync('npm', ['pack', '--json'], { cwd: copy, encoding: 'utf8' }));
  return join(copy, filename);
}
