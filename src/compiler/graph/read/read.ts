import { findDamage } from '../../source/damage.ts';
import { LIMITS } from '../../source/limits.ts';
import { Abort } from '../../source/log.ts';
import { SourceFile } from '../../source/source-file.ts';
import { notAGraph, tooLong } from '../messages.ts';
import type { Graph } from '../model.ts';
import { readBlockLayout } from './block-layout.ts';
import { readMasterLayout } from './master-layout.ts';
import { parseJson } from './objects.ts';

/** JSON has no line break in a string, and no `}{` outside one. */
const BETWEEN_OBJECTS = /\}[ \t]*\n\s*(?=\{)/g;

export function readGraph(file: SourceFile): Graph {
  const { path, text } = file;
  if (text.length > LIMITS.graphLength) throw new Abort(tooLong(new SourceFile(path, text.slice(0, 80)).span(0, 1)));
  const damage = findDamage(file);
  if (damage) throw new Abort(damage);
  if (!text.trimStart().startsWith('{')) throw new Abort(notAGraph(file));

  const starts = [0, ...Array.from(text.matchAll(BETWEEN_OBJECTS), (match) => match.index + match[0].length)];
  const objects = starts.map((start, at) => parseJson(file, text.slice(start, starts[at + 1]), start));
  if (objects[0].has('m_SerializableNodes')) return readMasterLayout(file, objects[0]);
  const root = objects.find((fields) => fields.has('m_Nodes'));
  if (!root) throw new Abort(notAGraph(file));
  return readBlockLayout(file, root, objects);
}
