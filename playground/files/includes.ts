import { basename } from 'pathe';
import { decode } from '../../src/compiler/source/decode.ts';
import { compileWork, spareIncludesOf } from '../editor/compiler.ts';
import { tell } from '../ui/notices.ts';
import { attach } from '../work/attachments.ts';
import type { Piece } from '../work/piece.ts';
import type { ShaderWork } from '../work/schema.ts';
import type { Tree } from './project.ts';
import { bytesOf } from './text.ts';

export async function attachSpares(spare: Record<string, string>): Promise<string | undefined> {
  return Object.keys(spare).length > 0 ? attach(new File([JSON.stringify(spare)], 'includes.json')) : undefined;
}

/** A dropped include replaces the one of its name, and otherwise answers to that name in whatever folder is asked for. */
export async function addIncludes(piece: Piece<ShaderWork>, tree: Tree): Promise<void> {
  const includes = { ...piece.work.includes };
  const spare = await spareIncludesOf(piece.work).catch((): Record<string, string> => ({}));
  for (const [path, file] of tree) {
    const text = decode(await bytesOf(file));
    spare[basename(path)] = text;
    for (const texts of [includes, spare]) for (const known of namesakes(Object.keys(texts), path)) texts[known] = text;
  }
  const spareIncludes = await attachSpares(spare);
  const { found } = await compileWork({ ...piece.work, includes, spareIncludes });
  piece.edit({ includes: { ...found, ...includes }, spareIncludes });

  const isUsed = (path: string): boolean => namesakes(Object.keys(piece.work.includes), path).length > 0;
  const list = (paths: string[]): string => paths.map((path) => basename(path)).join(', ');
  const [used, unused] = [true, false].map((wanted) =>
    list([...tree.keys()].filter((path) => isUsed(path) === wanted)),
  );
  tell(
    [used && `The shader now uses ${used}.`, unused && `It does not include ${unused} yet, but now can.`]
      .join(' ')
      .trim(),
  );
}

/** Those with the path's file name, narrowed to those that share its folders too, if any do. */
function namesakes(paths: string[], path: string): string[] {
  const ending = (end: string): string[] => paths.filter((other) => other.toLowerCase().endsWith(end.toLowerCase()));
  return ending(path).length > 0 ? ending(path) : ending(`/${basename(path)}`);
}
