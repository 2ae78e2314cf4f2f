import { fromBase64 } from '@exodus/bytes/base64.js';
import { basename } from 'pathe';
import { MATERIAL_FILE } from '../../src/project/kinds.ts';
import type { Opening } from '../../src/project/opening.ts';
import { warn } from '../ui/notices.ts';
import { attach } from '../work/attachments.ts';
import { findPiece, openWork, showPiece } from '../work/desk.ts';
import type { ShaderWork } from '../work/schema.ts';
import { attachSpares } from './includes.ts';
import { type Entry, type Project, workFrom } from './project.ts';

/** An opening as work that needs its project no more. */
export async function keepOpening(
  { bundle, spare, original, problems }: Opening,
  entry: Entry,
  keep: (url: string) => Promise<string>,
): Promise<ShaderWork> {
  if (!bundle) {
    const advice = entry.id
      ? ''
      : '\nDrop the project folder, which holds Assets and ProjectSettings, so that its files can be found.';
    throw new Error(problems.join('\n') + advice);
  }
  return {
    ...(await workFrom({ bundle }, entry.path, keep)),
    spareIncludes: await attachSpares(spare),
    original: original && (await attach(new File([fromBase64(original)], basename(bundle.path)))),
  };
}

export async function readEntry(
  project: Project,
  entry: Entry,
  standIn?: string,
): Promise<{ work: ShaderWork; problems: string[] }> {
  const opening = await project.read(entry, standIn);
  const work = await keepOpening(opening, entry, async (url) => attach(await project.file(url)));
  return { work, problems: opening.problems };
}

/** A file that is followed on disk keeps one piece, with what the user has changed in it. */
export async function openEntry(project: Project, entry: Entry): Promise<void> {
  const known = entry.id && (await findPiece(({ followed }) => followed?.id === entry.id));
  if (known) return showPiece(known);
  // A material with no `.meta` files to go by is tried on the only shader there is.
  const shaders = project.entries.filter(({ path }) => !MATERIAL_FILE.test(path));
  const standIn = shaders.length === 1 && MATERIAL_FILE.test(entry.path) ? shaders[0].path : undefined;
  const { work, problems } = await readEntry(project, entry, project.entries.length === 2 ? standIn : undefined);
  await openWork(work, { followed: entry.id ? { id: entry.id, base: work } : undefined });
  // A notice goes inside an open dialog, and would close with the picker.
  document.querySelector('dialog')?.close();
  if (problems.length > 0 && !entry.id) warn(problems.join('\n'));
}
