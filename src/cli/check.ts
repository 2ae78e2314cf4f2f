import { statSync } from 'node:fs';
import { join } from 'node:path';
import { relative, resolve } from 'pathe';
import { aboutFile, type Diagnostic, firstTimeOnly } from '../compiler/source/log.ts';
import type { ColorSpace, CompiledShader } from '../format/shader.ts';
import { projectFiles } from '../project/entries.ts';
import { MATERIAL_FILE, SHADER_FILE } from '../project/kinds.ts';
import { openMaterial } from '../project/material.ts';
import { Workspace } from '../project/workspace.ts';
import { causeOf, Failure } from './failure.ts';
import { writeStdout } from './files.ts';
import { Linker } from './linker.ts';
import { openFiles, packageOf, requireInput } from './packages.ts';
import { Progress } from './progress.ts';
import { count, print, relocate } from './report.ts';
import type { SessionSettings } from './session.ts';

export interface CheckOptions extends SessionSettings {
  colorSpace?: ColorSpace;
  link?: boolean;
  json?: boolean;
  materials?: boolean;
}

interface Verdict {
  file: string;
  ok: boolean;
  diagnostics: Diagnostic[];
}

export async function run(paths: string[], options: CheckOptions): Promise<void> {
  const files = await subjectsOf(paths, options);
  const linker = options.link ? new Linker(options) : undefined;
  const progress = new Progress(linker ? 'Linking' : 'Checking', files.length);
  const verdicts: Verdict[] = [];
  const isNews = firstTimeOnly();
  try {
    for (const { file, workspace } of files) {
      const { shader, diagnostics } = diagnose({ file, workspace }, options);
      if (shader && linker) diagnostics.push(...(await link(linker, shader, file)));
      verdicts.push({ file, ok: diagnostics.every(({ severity }) => severity !== 'error'), diagnostics });
      if (!options.json && diagnostics.length > 0) {
        progress.clear();
        print(diagnostics.filter(isNews));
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

/** A file to check, or a package that could not be opened. */
interface Subject {
  file: string;
  workspace: Workspace | Failure;
}

/** The shaders and graphs of a folder or a package. Anything else, an empty folder too, gets a verdict of its own. */
async function subjectsOf(paths: string[], { materials }: CheckOptions): Promise<Subject[]> {
  const workspaces = new Map<string | undefined, Workspace | Failure>();
  const subjects = new Map<string, Subject>();
  const isWanted = (file: string): boolean =>
    SHADER_FILE.test(file) || (materials === true && MATERIAL_FILE.test(file));
  for (const path of paths) {
    const archive = packageOf(path);
    const workspace =
      workspaces.get(archive) ??
      (await openFiles(path).then(
        (files) => new Workspace(files),
        (failure: Failure) => failure,
      ));
    workspaces.set(archive, workspace);
    const folder = resolve(path);
    const found =
      workspace instanceof Workspace ? [...projectFiles(workspace.give(folder), folder)].filter(isWanted) : [];
    const files = found.length > 0 ? found.map((file) => join(path, relative(folder, file))) : [path];
    for (const file of files) subjects.set(file, { file, workspace });
  }
  return [...subjects.values()];
}

function diagnose(
  { file, workspace }: Subject,
  { colorSpace }: CheckOptions,
): { shader?: CompiledShader; diagnostics: Diagnostic[] } {
  try {
    if (workspace instanceof Failure) throw workspace;
    const isFolder =
      workspace.list(resolve(file)).length > 0 ||
      (!packageOf(file) && statSync(file, { throwIfNoEntry: false })?.isDirectory());
    if (isFolder) throw new Failure('this folder holds no .shader file and no graph');
    const { asset, diagnostics } = openMaterial(workspace, requireInput(workspace, file, 'the file'), {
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
