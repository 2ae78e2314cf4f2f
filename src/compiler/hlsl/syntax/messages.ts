import type { Token } from '../../preprocess/token.ts';
import { LIMITS } from '../../source/limits.ts';
import { error, type Problem } from '../../source/log.ts';
import type { Span } from '../../source/source-file.ts';

export function expected(found: Token, what: string): Problem {
  const description = found.kind === 'end' ? 'the end of the program' : `\`${found.text}\``;
  return error(found, 'syntax', `expected ${what}, but found ${description}`);
}

export const missingSemicolon = (after: Token): Problem =>
  error(after.file.span(after.end, after.end + 1), 'syntax', `expected \`;\` after \`${after.text}\``);

export const unclosedBrace = (at: Span): Problem => error(at, 'syntax', 'this `{` is never closed with `}`');

export function strayCharacter(at: Token, lookalike: string | undefined): Problem {
  if (at.text === '"') return error(at, 'syntax', 'this string is never closed with `"`');
  const code = `U+${at.text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;
  return lookalike
    ? error(
        at,
        'full-width',
        `\`${at.text}\` (${code}) is a full-width or typographic character: use the ASCII \`${lookalike}\``,
      )
    : error(at, 'syntax', `the character \`${at.text}\` (${code}) cannot appear outside a comment`);
}

export const directiveInsideLine = (at: Span): Problem =>
  error(at, 'syntax', 'a `#` directive must start its own line: were line breaks lost in pasting?');

export const nestedTooDeep = (at: Span): Problem =>
  error(at, 'limit', `this code is nested deeper than the limit of ${LIMITS.nesting}`);

export const unsupportedSyntax = (at: Token): Problem => error(at, 'unsupported', `\`${at.text}\` is not supported`);
