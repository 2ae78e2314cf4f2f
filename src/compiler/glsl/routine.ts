import type { HeldResources } from '../ir/held-resources.ts';
import { Abort } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import * as messages from './messages.ts';

const MAX_CALL_DEPTH = 250;

/** One GLSL function: an HLSL one, with its textures and samplers bound to globals. */
export interface Routine {
  name: string;
  span: Span;
  resources: HeldResources;
  callees: Set<Routine>;
  source: string;
}

/** Orders functions as GLSL needs them, and refuses recursion. */
export function calleesFirst(main: Routine): Routine[] {
  const depths = new Map<Routine, number>();
  const path = new Set<Routine>();
  function visit(routine: Routine): number {
    if (path.has(routine)) throw new Abort(messages.recursion(routine.span, routine.name));
    let depth = depths.get(routine) ?? 0;
    if (path.size + depth > MAX_CALL_DEPTH)
      throw new Abort(messages.overLimit(routine.span, 'calls nest', MAX_CALL_DEPTH));
    if (depth > 0) return depth;
    path.add(routine);
    for (const callee of routine.callees) depth = Math.max(depth, visit(callee));
    path.delete(routine);
    depths.set(routine, depth + 1);
    return depth + 1;
  }
  visit(main);
  return [...depths.keys()];
}
