import { basename, dirname } from 'pathe';
import { childOf } from '../../src/project/files.ts';
import { warn } from '../ui/notices.ts';
import { latestPiece, openWork } from '../work/desk.ts';
import type { Piece } from '../work/piece.ts';
import type { ShaderWork } from '../work/schema.ts';
import { newShaderWork } from '../work/work.ts';
import { shaderNameIn } from './text.ts';

/**
 * A file holds one shader, so a whole one is not put in at the cursor. A new version of the shader that is being
 * `edited` replaces its text, and any other becomes a piece of its own. False if the text is no whole shader.
 */
export function pasteShader(source: string, edited?: Piece<ShaderWork>): boolean {
  const name = shaderNameIn(source);
  if (name === undefined) return false;
  const latest = latestPiece()?.work;
  const beside = latest?.kind === 'shader' ? latest : undefined;
  const isSameShader = beside && shaderNameIn(beside.source) === name;
  if (edited && isSameShader) edited.edit({ source });
  else {
    const file = `${name.replace(/.*\//, '').replace(/[^\p{L}\p{N}_ -]/gu, '') || 'Pasted'}.shader`;
    const fresh = newShaderWork(childOf(dirname(beside?.path ?? '/'), file), source);
    const { includes = {}, spareIncludes, model, colorSpace } = beside ?? {};
    // A share link holds every include, so another shader's are left behind.
    const usesThem = Object.keys(includes).some((path) => source.includes(basename(path)));
    const work = {
      ...fresh,
      includes: usesThem ? includes : {},
      spareIncludes,
      model,
      colorSpace,
      picture: latest?.picture,
    };
    openWork(isSameShader ? { ...beside, source } : work).catch(warn);
  }
  return true;
}
