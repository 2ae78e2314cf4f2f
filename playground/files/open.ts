// Whatever is dropped or picked ends up here. A file is checked before anything changes.
import { basename, dirname } from 'pathe';
import { decode } from '../../src/compiler/source/decode.ts';
import {
  GRAPH_FILE,
  IMAGE_FILE,
  INCLUDE_FILE,
  MATERIAL_FILE,
  PACKAGE_FILE,
  SHADER_FILE,
} from '../../src/project/kinds.ts';

import { tell, warn } from '../ui/notices.ts';
import { attach } from '../work/attachments.ts';
import { latestPiece, latestShader, openWork, showPiece } from '../work/desk.ts';
import { isSvg, isVideo, webTypeOf } from '../work/media.ts';
import type { ShaderWork } from '../work/schema.ts';
import { newEffectWork } from '../work/work.ts';
import { addIncludes } from './includes.ts';
import { openEntry, readEntry } from './open-entry.ts';
import { openProject } from './picker.ts';
import { attachPicture } from './pictures.ts';
import { projectOf, type Tree } from './project.ts';
import { bytesOf, shaderNameIn } from './text.ts';

/** Set by the page on show, if it has a use for a picture. */
export const pictureTaker: { take?(file: File): Promise<void> } = {};

export function openOrWarn(tree: Tree | Promise<Tree>): void {
  Promise.resolve(tree).then(openFiles).catch(warn);
}

async function openFiles(tree: Tree): Promise<void> {
  const only = (test: (path: string, file: File) => unknown): Tree =>
    new Map([...tree].filter(([path, file]) => test(path, file)));
  const first = (test: (path: string, file: File) => unknown): File | undefined => [...only(test).values()][0];
  const paths = [...tree.keys()];
  const isLoose = paths.every((path) => dirname(path) === '/');
  const entries = paths.filter((path) => MATERIAL_FILE.test(path) || SHADER_FILE.test(path));
  const includes = only((path) => INCLUDE_FILE.test(path));
  const pack = first((path) => PACKAGE_FILE.test(path));
  const model = first((path) => /\.glb$/i.test(path));
  const picture = first((path, file) => IMAGE_FILE.test(path) || webTypeOf(file) || isSvg(file) || isVideo(file));
  const note = isLoose && entries.length === 0 ? paths.find((path) => /\.txt$/i.test(path)) : undefined;

  if (isLoose && entries.length === 1 && MATERIAL_FILE.test(entries[0])) return openLoneMaterial(tree, entries[0]);
  if (isLoose && (entries.length === 1 || note)) return openLoneShader(tree, note ?? entries[0], picture, model);
  if (entries.length > 0) return openProject(await projectOf(tree, isLoose ? 'Your files' : paths[0].split('/')[1]));
  if (pack) return openProject(await projectOf(new Map([[`/${pack.name}`, pack]]), pack.name));
  if (includes.size > 0 || model) return addToShader(includes, picture, model);
  if (picture) return (pictureTaker.take ?? openPicture)(picture);
  const what = paths.length === 1 ? `${basename(paths[0])} is not` : 'Nothing in there is';
  throw new Error(
    `${what} a shader, a material, a package, an image, a video or a .glb model. Your work is unchanged.`,
  );
}

/** Files that are picked together are meant for each other. Without them, the last picture and model come along. */
async function openLoneShader(tree: Tree, path: string, picture?: File, model?: File): Promise<void> {
  const file = tree.get(path) as File;
  const text = decode(await bytesOf(file));
  // A .shader file may be too broken to tell from a note.
  const isShader = /\.txt$/i.test(path)
    ? shaderNameIn(text) !== undefined
    : GRAPH_FILE.test(path) || /shader\s*"/i.test(text);
  if (!isShader) throw new Error(`${file.name} holds no Unity shader. Your work is unchanged.`);
  const { work, problems } = await readEntry(await projectOf(tree, file.name), { path });
  const latest = latestPiece()?.work;
  await openWork({
    ...work,
    picture: picture ? await attachPicture(picture) : latest?.picture,
    model: model ? await attachModel(model) : latest?.kind === 'shader' ? latest.model : undefined,
    stage: model && 'model',
  });
  if (problems.length > 0) warn(problems.join('\n'));
}

/** Unless its shader is one of Unity's own, it is tried on a copy of the shader that was open last. */
async function openLoneMaterial(tree: Tree, path: string): Promise<void> {
  const { work: open } = await latestShader();
  const texts = Object.entries({ ...open.includes, [open.path]: open.source });
  const files = texts.map(([at, text]) => [at, new File([text], basename(at))] as const);
  // Beside the shader, so that the two are in one project.
  const moved = [...tree].map(([at, file]) => [`${dirname(open.path)}${at}`.replace('//', '/'), file] as const);
  const entry = { path: moved[[...tree.keys()].indexOf(path)][0] };
  const project = await projectOf(new Map([...files, ...moved]), basename(path));
  const { work, problems } = await readEntry(project, entry, open.path);
  if (work.source !== open.source || work.generatedFrom) return openEntry(project, entry);
  if (Object.keys(work.values).length === 0) {
    const advice = 'Drop it with its project, so that its own shader can be found.';
    throw new Error(
      `${basename(path)} shares no property with ${basename(open.path)}. ${advice} Your work is unchanged.`,
    );
  }
  const found = Object.entries(work.textures).filter(([, choice]) => choice);
  const { title, keywords, queue, disabledPasses } = work;
  const values = { ...open.values, ...work.values };
  const textures = { ...open.textures, ...Object.fromEntries(found) };
  await openWork<ShaderWork>({ ...open, title, keywords, queue, disabledPasses, textures, values });
  (problems.length > 0 ? warn : tell)(
    `The values of ${basename(path)} are on a copy of ${basename(open.path)}.\n${problems.join('\n')}`,
  );
}

async function addToShader(includes: Tree, picture?: File, model?: File): Promise<void> {
  const changes: Partial<ShaderWork> = {
    ...(picture && { picture: await attachPicture(picture) }),
    ...(model && { model: await attachModel(model), stage: 'model' }),
  };
  const piece = await latestShader();
  if (picture || model) piece.edit(changes);
  showPiece(piece);
  if (includes.size > 0) await addIncludes(piece, includes);
}

async function attachModel(file: File): Promise<string> {
  const { modelSubject } = await import('../../src/stage/subject.ts');
  await modelSubject(await file.arrayBuffer(), file.name);
  return attach(file);
}

async function openPicture(file: File): Promise<void> {
  const picture = await attachPicture(file);
  await openWork({ ...newEffectWork('ripples'), picture });
}
