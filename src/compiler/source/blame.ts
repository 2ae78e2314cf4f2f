import { Abort, type Problem } from './log.ts';
import type { Span } from './source-file.ts';

/** Moves a problem out of the library, which the user cannot see, to the user's code that led there. */
export function relocate(problem: Problem, cause: Span): Problem {
  const { file, start } = problem.span;
  if (file.origin === 'user' || cause.file.origin === 'library') return problem;
  return { ...problem, span: cause, message: `${problem.message} (in ${file.path}:${file.locate(start).line})` };
}

/** Runs `work`, and relocates what it aborts with. */
export function blameUser<T>(cause: Span, work: () => T): T {
  try {
    return work();
  } catch (thrown) {
    throw thrown instanceof Abort && thrown.problem ? new Abort(relocate(thrown.problem, cause)) : thrown;
  }
}
