import { statSync } from 'node:fs';
import { join } from 'node:path';
import { relative, resolve } from 'pathe';
import type { Diagnostic } from '../compiler/index.ts';
import type { ColorSpace, CompiledShader } from '../format/shader.ts';
import { disk } from '../project/disk.ts';
import { walk } from '../project/files.ts';
import { openMaterial } from '../project/material.ts';
import { Workspace } from '../project/workspace.ts';
import { type BrowserSettings, launchBrowser } from './browser.ts';
import { causeOf, Failure } from './failure.ts';
import { requireFile } from './files.ts';
import { Linker } from './linker.ts';
import { Progress } from './progress.ts';
import { count, print, relocate } from './report.ts';

export interface CheckOptions extends BrowserSettings {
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
  const browser = options.link ? await launchBrowser(options) : undefined;
  const linker = browser && new Linker(browser);
  const progress = new Progress(linker ? 'Linking' : 'Checking', files.length);
  const verdicts: Verdict[] = [];
  try {
    for (const file of files) {
      const diagnostics = await diagnose(workspace, file, options, linker);
      verdicts.push({ file, ok: diagnostics.every(({ severity }) => severity !== 'error'), diagnostics });
      if (!options.json && diagnostics.length > 0) {
        progress.clear();
        print(diagnostics);
      }
      progress.step();
    }
  } finally {
    await browser?.close();
  }

  const failed = verdicts.filter(({ ok }) => !ok).length;
  const summary = `${count(files.length, 'file')} ${linker ? 'checked and linked' : 'checked'}: ${failed || 'none'} failed`;
  console.log(options.json ? JSON.stringify(verdicts, null, 2) : summary);
  if (failed > 0) process.exitCode = 1;
}

/** A folder's `.shader` files. Anything else, an empty folder too, stands for itself and gets its own verdict. */
function shadersIn(workspace: Workspace, path: string): string[] {
  const folder = resolve(path);
  const found = [...walk(workspace, folder)].filter((file) => /\.shader$/i.test(file));
  return found.length > 0 ? found.map((file) => join(path, relative(folder, file))) : [path];
}

async function diagnose(
  workspace: Workspace,
  file: string,
  { colorSpace }: CheckOptions,
  linker?: Linker,
): Promise<Diagnostic[]> {
  try {
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory())
      throw new Failure('this folder holds no .shader file');
    const { asset, diagnostics } = openMaterial(workspace, requireFile(file, 'the file'), {
      variants: 'first',
      colorSpace,
    });
    const rejections = asset && linker ? await link(linker, asset.shader) : [];
    return [...relocate(diagnostics, file), ...rejections.map((message) => aboutFile(file, 'link-failed', message))];
  } catch (thrown) {
    return [aboutFile(file, thrown instanceof Failure ? 'unreadable-file' : 'internal-error', causeOf(thrown))];
  }
}

async function link(linker: Linker, { passes }: CompiledShader): Promise<string[]> {
  const programs = passes.flatMap((pass, index) =>
    pass.kind === 'draw' ? pass.variants.map(({ program }) => ({ ...program, pass: pass.name ?? index })) : [],
  );
  const complaints = await linker.link(programs);
  return complaints.flatMap((text, at) => (text ? `the browser rejected pass ${programs[at].pass}: ${text}` : []));
}

function aboutFile(file: string, code: string, message: string): Diagnostic {
  return { severity: 'error', code, message, file, line: 1, column: 1, length: 0, excerpt: '' };
}
