import type { Problem } from '../source/log.ts';
import type { SourceFile } from '../source/source-file.ts';
import { lostLineBreaks } from './messages.ts';

/** What runs to the end of its line: a comment or a directive. */
const REST_OF_LINE = /(\/\/|#\w*).*/g;
/** What people put on lines of their own. */
const LANDMARK = /(?:SubShader|Pass) ?\{|(?:CG|HLSL)PROGRAM|END(?:CG|HLSL)|#(?:pragma|include)/gi;

/** Explains a failure by a paste that lost its line breaks, if one line swallows several that it should not. */
export function findLostLineBreaks(file: SourceFile): Problem | undefined {
  for (const { 0: rest, 1: opener, index } of file.text.matchAll(REST_OF_LINE)) {
    const landmarks = rest.match(LANDMARK)?.length ?? 0;
    if (landmarks >= 3) return lostLineBreaks(file.span(index, index + opener.length));
  }
  return undefined;
}
