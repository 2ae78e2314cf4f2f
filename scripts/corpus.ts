// Checks a folder of outside shaders, and lists why those that fail do: `npm run corpus -- <folder> [--link] [--all]`.
import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { Command, Option } from 'commander';
import type { Diagnostic } from '../src/compiler/index.ts';

interface Verdict {
  file: string;
  ok: boolean;
  diagnostics: Diagnostic[];
}

/** Copies of Unity's own packages say nothing about what authors write. */
const VENDORED = /(^|[\\/])(TextMesh ?Pro|Standard Assets|Packages|Library)[\\/]/;

const KINDS = {
  shaders: /\.shader$/i,
  graphs: /\.shadergraph$/i,
  subgraphs: /\.shadersubgraph$/i,
  materials: /\.mat$/i,
};

/** A material that is binary, or whose shader is neither in its project nor Unity's own, cannot count. */
const isOutOfReach = ({ file, diagnostics }: Verdict): boolean =>
  KINDS.materials.test(file) &&
  diagnostics.some(
    ({ code, message }) => /^(binary-material|no-shader)$/.test(code) || message.startsWith('the shader is missing'),
  );

function distinctFiles(folder: string, kind: RegExp): string[] {
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => kind.test(path) && !VENDORED.test(path))
    .map((path) => join(folder, path))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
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
    const kind = fault.code === 'unsupported' ? fault.message : fault.message.replace(/`.*?`|".*?"|[\da-f]{32}/g, '');
    kinds.set(kind, [...(kinds.get(kind) ?? []), fault]);
  }
  return [...kinds.values()].sort((a, b) => b.length - a.length);
}

function report(folder: string, { link = false, all = false, kind = 'shaders' as keyof typeof KINDS }): void {
  const started = performance.now();
  const checked = check(distinctFiles(folder, KINDS[kind]), link);
  const verdicts = checked.filter((verdict) => !isOutOfReach(verdict));
  const seconds = (performance.now() - started) / 1000;
  for (const faults of faultsByKind(verdicts)) {
    console.log(`${String(faults.length).padStart(4)}  ${faults[0].message}`);
    for (const { file, line } of all ? faults : faults.slice(0, 1)) console.log(`      ${file}:${line}`);
  }
  const passed = verdicts.filter(({ ok }) => ok).length;
  const share = ((100 * passed) / verdicts.length).toFixed(1);
  const verb = link ? 'compile and link' : 'compile';
  console.log(`${passed} of ${verdicts.length} (${share}%) ${verb}, in ${seconds.toFixed(1)} s`);
  if (checked.length > verdicts.length)
    console.log(`${checked.length - verdicts.length} more are binary or lack their shader`);
}

new Command('corpus')
  .argument('<folder>', 'holds the shaders, at any depth')
  .addOption(new Option('--kind <kind>', 'what to check').choices(Object.keys(KINDS)).default('shaders'))
  .option('--link', 'also link every pass in a browser')
  .option('--all', 'list every failing file, not one of each kind')
  .action(report)
  .parse();
