import { statSync } from 'node:fs';
import { join } from 'node:path';
import { relative, resolve } from 'pathe';
import type { Diagnostic } from '../compiler/index.ts';
import type { ColorSpace, CompiledShader } from '../format/shader.ts';
import { disk } from '../project/disk.ts';
import { walk } from '../project/files.ts';
import { openMaterial } from '../project/material.ts';
import { Workspace } from '../project/workspace.ts';
import { causeOf, Failure } from './failure.ts';
import { requireFile, writeStdout } from './files.ts';
import { Linker } from './linker.ts';
import { Progress } from './progress.ts';
import { count, print, relocate } from './report.ts';
import type { SessionSettings } from './session.ts';

export interface CheckOptions extends SessionSettings {
  colorSpace?: ColorSpace;
  link?: boolean;
  json?: boolean;
}

interface Verdict {
  file: string;
  ok: boolean;
  diagnostics: Diagnostic[];
}

export async function run(paths: string[], options: CheckOptions): Promise<void> {
  const workspace = new Workspace(disk);
  const files = [...new Set(paths.flatMap((path) => shadersIn(workspace, path)))];
  const linker = options.link ? new Linker(options) : undefined;
  const progress = new Progress(linker ? 'Linking' : 'Checking', files.length);
  const verdicts: Verdict[] = [];
  try {
    for (const file of files) {
      const { shader, diagnostics } = diagnose(workspace, file, options);
      if (shader && linker) diagnostics.push(...(await link(linker, shader, file)));
      verdicts.push({ file, ok: diagnostics.every(({ severity }) => severity !== 'error'), diagnostics });
      if (!options.json && diagnostics.length > 0) {
        progress.clear();
        print(diagnostics);
      }
      progress.step();
    }
  } finally {
    progress.clear();
    linker?.close();
  }

  const failed = verdicts.filter(({ ok }) => !ok).length;
  const summary = `${count(files.length, 'file')} ${linker ? 'checked and linked' : 'checked'}: ${failed || 'none'} failed`;
  await writeStdout(`${options.json ? JSON.stringify(verdicts, null, 2) : summary}\n`);
  if (failed > 0) process.exitCode = 1;
}

/** A folder's `.shader` files. Anything else, an empty folder too, stands for itself and gets its own verdict. */
function shadersIn(workspace: Workspace, path: string): string[] {
  const folder = resolve(path);
  const found = [...walk(workspace, folder)].filter((file) => /\.shader$/i.test(file));
  return found.length > 0 ? found.map((file) => join(path, relative(folder, file))) : [path];
}

function diagnose(
  workspace: Workspace,
  file: string,
  { colorSpace }: CheckOptions,
): { shader?: CompiledShader; diagnostics: Diagnostic[] } {
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
      throw new Failure('this folder holds no .shader file');
    const { asset, diagnostics } = openMaterial(workspace, requireFile(file, 'the file'), {
      variants: 'first',
      colorSpace,
    });
    return { shader: asset?.shader, diagnostics: relocate(diagnostics, file) };
  } catch (thrown) {
    const code = thrown instanceof Failure ? 'unreadable-file' : 'internal-error';
    return { diagnostics: [aboutFile(file, code, causeOf(thrown))] };
  }
}

async function link(linker: Linker, { passes }: CompiledShader, file: string): Promise<Diagnostic[]> {
  const programs = passes.flatMap((pass, index) =>
    pass.kind === 'draw' ? pass.variants.map(({ program }) => ({ ...program, pass: pass.name ?? index })) : [],
  );
  const complaints = await linker.link(programs);
  return complaints.flatMap((text, at) =>
    text ? aboutFile(file, 'link-failed', `the browser rejected pass ${programs[at].pass}: ${text}`) : [],
  );
}

function aboutFile(file: string, code: string, message: string): Diagnostic {
  return { severity: 'error', code, message, file, line: 1, column: 1, length: 0, excerpt: '' };
}
