// Checks a folder of outside shaders, and lists why those that fail do: `npm run corpus -- <folder> [--link] [--all]`.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import type { Diagnostic } from '../src/compiler/index.ts';

interface Verdict {
  ok: boolean;
  diagnostics: Diagnostic[];
}

/** Copies of Unity's own packages say nothing about what authors write. */
const VENDORED = /(^|[\\/])(TextMesh ?Pro|Standard Assets|Packages|Library)[\\/]/;

function distinctShaders(folder: string): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => /\.shader$/i.test(path) && !VENDORED.test(path))
    .map((path) => join(folder, path));
  return [...new Map(paths.sort().map((path) => [readFileSync(path, 'latin1'), path])).values()];
}

function check(files: string[], link: boolean): Verdict[] {
  const args = ['dist/cli.js', 'check', '--json', ...(link ? ['--link'] : []), ...files];
  const { stdout, error } = spawnSync(process.execPath, args, {
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  if (error) throw error;
  return JSON.parse(stdout);
}

/** Each file's first error, by its message without the names in it, most frequent first. */
function faultsByKind(verdicts: Verdict[]): Diagnostic[][] {
  const kinds = new Map<string, Diagnostic[]>();
  for (const { diagnostics } of verdicts) {
    const fault = diagnostics.find(({ severity }) => severity === 'error');
    if (!fault) continue;
    const kind = fault.code === 'unsupported' ? fault.message : fault.message.replace(/`.*?`|".*?"/g, '');
    kinds.set(kind, [...(kinds.get(kind) ?? []), fault]);
  }
  return [...kinds.values()].sort((a, b) => b.length - a.length);
}

function report(folder: string, { link = false, all = false }): void {
  const started = performance.now();
  const verdicts = check(distinctShaders(folder), link);
  const seconds = (performance.now() - started) / 1000;
  for (const faults of faultsByKind(verdicts)) {
    console.log(`${String(faults.length).padStart(4)}  ${faults[0].message}`);
    for (const { file, line } of all ? faults : faults.slice(0, 1)) console.log(`      ${file}:${line}`);
  }
  const passed = verdicts.filter(({ ok }) => ok).length;
  const share = ((100 * passed) / verdicts.length).toFixed(1);
  const verb = link ? 'compile and link' : 'compile';
  console.log(`${passed} of ${verdicts.length} (${share}%) ${verb}, in ${seconds.toFixed(1)} s`);
}

new Command('corpus')
  .argument('<folder>', 'holds the shaders, at any depth')
  .option('--link', 'also link every pass in a browser')
  .option('--all', 'list every failing file, not one of each kind')
  .action(report)
  .parse();
