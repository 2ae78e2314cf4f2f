// Which piece this tab shows, and how pieces and addresses stand for each other.
import type { EffectName } from '../../src/effects/catalog.ts';
import { listRecords, readRecord, removeRecord } from './library.ts';
import { Piece } from './piece.ts';
import type { EffectWork, Moment, PieceRecord, ShaderWork, Work } from './schema.ts';
import { isSame, newEffectWork } from './work.ts';

/** Those that this tab has opened, oldest first. They keep their undo histories. */
const opened = new Set<Piece>();

/** The piece that was shown last, even if the gallery has since taken its place. */
export function latestPiece(): Piece | undefined {
  return [...opened].at(-1);
}

export function notePiece(piece: Piece): void {
  opened.delete(piece);
  opened.add(piece);
}

addEventListener('pagehide', () => {
  for (const piece of opened) piece.leave();
});

export function routeOf({ id, work }: Pick<Piece, 'id' | 'work'>): string {
  return work.kind === 'shader' ? `#/editor/${id}` : `#/effect/${work.layers[0].name}/${id}`;
}

/** This tab's own copy, unless another tab has saved the piece since. */
function pieceOf(record: PieceRecord): Piece {
  const own = [...opened].find(({ id }) => id === record.id);
  if (own && own.updated >= record.updated) return own;
  if (own) opened.delete(own);
  return new Piece(record);
}

export async function pieceById(id: string): Promise<Piece | undefined> {
  const record = await readRecord(id);
  return record ? pieceOf(record) : [...opened].find((piece) => piece.id === id);
}

/** The newest that passes the test: of this tab's first, and then of any. */
export async function findPiece(
  test: (piece: Pick<PieceRecord, 'work' | 'followed'>) => boolean,
): Promise<Piece | undefined> {
  const own = [...opened].findLast(test);
  if (own) return pieceById(own.id);
  const record = (await listRecords()).find(test);
  return record && pieceOf(record);
}

export async function latestShader(): Promise<Piece<ShaderWork>> {
  const found = await findPiece(({ work }) => work.kind === 'shader');
  return (found as Piece<ShaderWork>) ?? new Piece({ work: (await import('../workbench/starter.ts')).starterWork() });
}

/** The photo comes along from effect to effect, with its mask and horizon. */
export async function latestEffect(name: EffectName): Promise<Piece<EffectWork>> {
  const { picture, mask, horizon }: Pick<EffectWork, 'picture' | 'mask' | 'horizon'> = latestPiece()?.work ?? {};
  const found = await findPiece(
    ({ work }) => work.kind === 'effect' && work.layers[0].name === name && (!picture || work.picture === picture),
  );
  const photo = picture ? { picture, mask, horizon } : {};
  return (found as Piece<EffectWork>) ?? new Piece({ work: { ...newEffectWork(name), ...photo } });
}

/** Shows work as a piece of its own. The same work, opened again, is the same piece. */
export async function openWork<W extends Work>(
  work: W,
  { followed, moment }: { followed?: PieceRecord['followed']; moment?: Moment } = {},
): Promise<Piece<W>> {
  const twin = await findPiece((other) => isSame(other.work, work) && other.followed?.id === followed?.id);
  const piece = (twin as Piece<W>) ?? new Piece({ work, followed });
  if (moment) piece.moment = moment;
  if (!piece.updated) await piece.keep();
  showPiece(piece);
  return piece;
}

export function showPiece(piece: Piece): void {
  notePiece(piece);
  location.hash = routeOf(piece);
}

export async function removePiece(id: string): Promise<void> {
  await removeRecord(id);
  for (const piece of opened) {
    if (piece.id !== id) continue;
    piece.updated = 0;
    opened.delete(piece);
  }
}
