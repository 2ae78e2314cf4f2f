// How fast graphs compile, and how that grows: `npm run bench:graphs -- [FOLDER of Unity projects]`.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { disk } from '../src/project/disk.ts';
import { walk } from '../src/project/files.ts';

// Tests have no types, so the type checker must not follow this.
const { graph, node, property, subgraph, subgraphNode } = await import(
  /* @vite-ignore */ resolve('test/graph/build.ts')
);

const [folder] = process.argv.slice(2);
const scratch = mkdtempSync(join(tmpdir(), 'ripplelab-bench-'));
const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Each graph's least processor time in milliseconds, in a process of its own. `isCold` counts the search of its project too. */
function measure(files: string[], rounds: number, { isCold = false, variants = 'first' } = {}): number[] {
  const script = `
    import { readFileSync } from 'node:fs';
    import { disk, Workspace } from ${JSON.stringify(join(scratch, 'project.mjs'))};
    const files = JSON.parse(readFileSync(0));
    const now = () => (process.cpuUsage().user + process.cpuUsage().system) / 1000;
    const shared = new Workspace(disk);
    const best = files.map(() => Infinity);
    for (let round = 0; round < ${rounds}; round++) {
      for (const [at, file] of files.entries()) {
        const start = now();
        const { ok } = (${isCold} ? new Workspace(disk) : shared).compile(file, { variants: '${variants}' });
        if (ok) best[at] = Math.min(best[at], now() - start);
      }
    }
    console.log(JSON.stringify(best.filter(Number.isFinite)));`;
  const options = { input: JSON.stringify(files), encoding: 'utf8' } as const;
  return JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], options));
}

function save(path: string, text: string): string {
  mkdirSync(join(scratch, path, '..'), { recursive: true });
  writeFileSync(join(scratch, path), text);
  return join(scratch, path);
}

function withNodes(count: number): number {
  let value = property('_Speed', 1);
  for (let made = 0; made < count; made += 2) value = node('Add', { A: node('Sine', { In: value }), B: value });
  return measure([save('nodes.shadergraph', graph({ BaseColor: value }))], 12)[0];
}

function withFiles(count: number): number {
  const guid = (at: number): string => String(at).padStart(32, 'f');
  for (let at = 0; at < count; at++)
    save(`${count}/Assets/${at >> 5}/${at}.shadersubgraph.meta`, `guid: ${guid(at)}\n`);
  save(`${count}/Assets/0/0.shadersubgraph`, subgraph({ 'Out:Vector1': property('Level', 1) }));
  const text = graph({ BaseColor: subgraphNode('Level', guid(0), {}, ['Out:Vector1']) });
  return measure([save(`${count}/Assets/Water.shadergraph`, text)], 6, { isCold: true })[0];
}

try {
  const exports = ['disk', 'workspace'].map(
    (name) => `export * from ${JSON.stringify(resolve(`src/project/${name}.ts`))};`,
  );
  const output = { entryFileNames: 'project.mjs' };
  const ssr = save('entry.js', exports.join('\n'));
  await build({
    configFile: false,
    logLevel: 'error',
    ssr: { noExternal: true },
    build: { ssr, outDir: scratch, emptyOutDir: false, rolldownOptions: { output } },
  });

  const graphs = folder ? [...walk(disk, resolve(folder))].filter((path) => /\.shadergraph$/i.test(path)) : [];
  for (const variants of graphs.length > 0 ? ['first', 'scene'] : []) {
    const times = measure(graphs, 4, { variants });
    console.log(
      `variants: '${variants}': median ${median(times).toFixed(1)} ms of ${times.length} graphs, slowest ${Math.max(...times).toFixed(0)} ms`,
    );
  }
  console.table(
    [100, 1000, 10_000].map((count) => ({
      count,
      'nodes, ms': withNodes(count).toFixed(1),
      'project files, ms': withFiles(count).toFixed(1),
    })),
  );
} finally {
  rmSync(scratch, { recursive: true });
}
