import { EFFECTS, type EffectName } from '../src/effects/catalog.ts';
import { Gallery } from './gallery/gallery.ts';
import { h } from './ui/dom.ts';
import { warn } from './ui/notices.ts';
import { hasWebGl2, NO_WEBGL2 } from './ui/webgl.ts';
import type { View } from './view.ts';
import { latestEffect, latestShader, pieceById } from './work/desk.ts';
import type { Piece } from './work/piece.ts';
import type { EffectWork, ShaderWork } from './work/schema.ts';

export interface Page {
  piece?: Piece;
  create(): View;
}

/**
 * The page for `#/`, `#/island`, `#/editor/ID` or `#/effect/NAME/ID`. With no ID, it is the latest piece of that kind.
 * three.js and the editor load only with the pages that use them.
 */
export async function pageFor(hash: string): Promise<Page> {
  const [, section, ...rest] = hash.split('/');
  if (!['editor', 'effect', 'island'].includes(section)) return { create: () => new Gallery() };
  if (!hasWebGl2())
    return { create: () => ({ element: h('p', { className: 'empty', role: 'alert' }, NO_WEBGL2), dispose() {} }) };
  if (section === 'island') {
    const { mountIsland } = await import('./island/index.ts');
    const element = h('div');
    return { create: () => ({ element, ...mountIsland(element) }) };
  }
  const id = section === 'editor' ? rest[0] : rest[1];
  const name = Object.hasOwn(EFFECTS, rest[0] ?? '') ? (rest[0] as EffectName) : 'ripples';
  const piece = (id && (await pieceById(id))) || (await (section === 'editor' ? latestShader() : latestEffect(name)));
  if (id && id !== piece.id) warn('That work is not in this browser. To send work to someone, use Share.');
  if (piece.work.kind === 'shader') {
    const { Workbench } = await import('./workbench/workbench.ts');
    return { piece, create: () => new Workbench(piece as Piece<ShaderWork>) };
  }
  const { Tuner } = await import('./tuner/tuner.ts');
  return { piece, create: () => new Tuner(piece as Piece<EffectWork>) };
}
