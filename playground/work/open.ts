// Whatever is dropped, picked or pasted ends up here. A file is checked before it takes the place of anything.
import { basename, dirname } from 'pathe';
import { decode } from '../../src/compiler/source/decode.ts';
import { LIMITS } from '../../src/compiler/source/limits.ts';
import type { Bundle } from '../../src/project/bundle.ts';
import { childOf } from '../../src/project/files.ts';
import { IMAGE_FILE, INCLUDE_FILE, MATERIAL_FILE } from '../../src/project/kinds.ts';
import { compiler } from '../editor/compiler.ts';
import { button, h, openDialog } from '../ui/dom.ts';
import { tell, warn } from '../ui/notices.ts';
import { attach, attachMedia } from './attachments.ts';
import { adopt, announce, change, desk } from './desk.ts';
import { isVideo } from './media.ts';
import { newShaderWork, type ShaderWork } from './schema.ts';

/** Files by their paths within what was dropped. */
export type Tree = Map<string, File>;

const SHADER_FILE = /\.shader(\.txt)?$/i;
const MOST_UNFILTERED = 12;
const SHADER_TEXT = /^\s*shader\s*"/im;

export async function openFiles(tree: Tree): Promise<void> {
  const paths = [...tree.keys()].sort();
  const first = (test: (path: string, file: File) => boolean): File | undefined =>
    [...tree].find(([path, file]) => test(path, file))?.[1];
  const entries = paths.filter((path) => MATERIAL_FILE.test(path) || SHADER_FILE.test(path));
  const includes = paths.filter((path) => INCLUDE_FILE.test(path));
  const model = first((path) => /\.glb$/i.test(path));
  const picture = first((path, file) => IMAGE_FILE.test(path) || isVideo(file));
  if (entries.length > 0) {
    const path = await choose(entries);
    await openEntry(tree, path);
    // Files picked together are meant for each other. A folder, or a material, says for itself what it uses.
    const isLoose = !MATERIAL_FILE.test(path) && paths.every((other) => dirname(other) === '/');
    if (isLoose && model) await openModel(model);
    if (isLoose && picture) change({ picture: await attachMedia(picture) });
    return;
  }
  if (paths.length === 1 && /\.txt$/i.test(paths[0])) return openEntry(tree, paths[0]);
  if (includes.length > 0 && desk.shader) return addIncludes(desk.shader, tree, includes);
  if (model) return openModel(model);
  if (picture) return openPicture(picture);
  const what = paths.length === 1 ? `${basename(paths[0])} is not` : 'Nothing in there is';
  throw new Error(`${what} a shader, a material, an image, a video or a .glb model. Your work is unchanged.`);
}

export function openText(text: string): void {
  if (SHADER_TEXT.test(text)) adopt(newShaderWork('/Pasted.shader', text), 'the pasted shader');
}

/** `fileAt` gives the file that a texture's `url` stands for. */
export async function workFrom(
  { material, ...text }: Bundle,
  fileAt: (url: string) => Promise<File | undefined>,
): Promise<ShaderWork> {
  const work = { ...newShaderWork(text.path, text.source), includes: text.includes };
  if (!material) return work;
  // A slot that the material leaves empty stays empty.
  for (const name of Object.keys(material.values)) if (name.endsWith('_ST')) work.textures[name.slice(0, -3)] = null;
  for (const [name, { url, ...sampling }] of Object.entries(material.textures)) {
    const file = await fileAt(url);
    if (file) work.textures[name] = { file: await attach(file), sampling };
  }
  return { ...work, values: material.values, keywords: material.keywords ?? [], queue: material.queue };
}

/** A shader beside just one material is opened through it. */
function choose(entries: string[]): string | Promise<string> {
  const materials = entries.filter((path) => MATERIAL_FILE.test(path));
  if (entries.length === 1 || (entries.length === 2 && materials.length === 1)) return materials[0] ?? entries[0];
  return new Promise((take) => {
    const pick = (path: string) => (): void => {
      dialog.close();
      take(path);
    };
    const choices = entries.map((path) => button(path.slice(1), pick(path), 'quiet'));
    const filter = h('input', { type: 'text', ariaLabel: 'Filter', placeholder: 'Filter', autofocus: true });
    filter.oninput = () => {
      for (const [at, choice] of choices.entries())
        choice.hidden = !entries[at].toLowerCase().includes(filter.value.toLowerCase());
    };
    const dialog = openDialog(
      'Which one?',
      entries.length > MOST_UNFILTERED && filter,
      h('div', 'choices', ...choices),
    );
  });
}

async function openEntry(tree: Tree, path: string): Promise<void> {
  const files = new Map<string, Uint8Array>();
  for (const [at, file] of tree) {
    const isText = at === path || /\.(shader|mat|meta)$/i.test(at) || INCLUDE_FILE.test(at);
    files.set(at, isText ? await bytesOf(file) : new Uint8Array());
  }
  const name = basename(path);
  const isMaterial = MATERIAL_FILE.test(path);
  if (!isMaterial && !SHADER_TEXT.test(decode(files.get(path) ?? '').replace(/^.*?(?=shader\s*")/is, ''))) {
    throw new Error(`${name} holds no Unity shader. Your work is unchanged.`);
  }
  const standIn = isMaterial ? standInShader(files) : undefined;
  const { bundle, problems } = await compiler.gather(files, path, standIn);
  if (!bundle) throw new Error(`${problems.join('\n')}\nDrop the whole Assets folder, so that its files can be found.`);
  const work = await workFrom(bundle, async (url) => tree.get(url));
  adopt(work, name, problems.length > 0 ? `Its values are on ${basename(bundle.path)}.\n${problems.join('\n')}` : '');
}

/** A material dropped without `.meta` files is tried on the shader dropped with it, or else on the one that is open. */
function standInShader(files: Map<string, Uint8Array>): string | undefined {
  const dropped = [...files.keys()].filter((path) => SHADER_FILE.test(path));
  if (dropped.length > 0 || !desk.shader) return dropped.length === 1 ? dropped[0] : undefined;
  const { path, source, includes } = desk.shader;
  for (const [at, text] of Object.entries({ ...includes, [path]: source }))
    files.set(at, new TextEncoder().encode(text));
  return path;
}

async function bytesOf(file: File): Promise<Uint8Array> {
  if (file.size > 4 * LIMITS.sourceLength) throw new Error(`${file.name} is too large. Your work is unchanged.`);
  return new Uint8Array(await file.arrayBuffer());
}

async function addIncludes(work: ShaderWork, tree: Tree, paths: string[]): Promise<void> {
  for (const path of paths) {
    work.includes[childOf(dirname(work.path), path.slice(1))] = decode(await bytesOf(tree.get(path) as File));
  }
  announce();
  tell(`${basename(work.path)} can now include ${paths.map((path) => path.slice(1)).join(', ')}.`);
}

async function openModel(file: File): Promise<void> {
  const [{ modelSubject }, { starterWork }] = await Promise.all([
    import('../../src/stage/subject.ts'),
    import('../workbench/starter.ts'),
  ]);
  await modelSubject(await file.arrayBuffer(), file.name);
  desk.model = await attach(file);
  desk.shader = { ...(desk.shader ?? starterWork()), stage: 'model' };
  announce();
  location.hash = '#/editor';
}

async function openPicture(file: File): Promise<void> {
  const earlier = desk.picture;
  change({ picture: await attachMedia(file) });
  if (!/^#\/(editor|effect)/.test(location.hash)) location.hash = '#/effect/ripples';
  tell(`The picture is now ${file.name}.`, () => change({ picture: earlier }));
}

export function openOrWarn(tree: Tree | Promise<Tree>): void {
  Promise.resolve(tree).then(openFiles).catch(warn);
}
