import { LIMITS } from '../source/limits.ts';
import { error, type Problem, warning } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import { didYouMean } from '../source/suggest.ts';

export const unclosedComment = (at: Span): Problem => error(at, 'syntax', 'this comment is never closed with `*/`');

export const unknownDirective = (at: Span, name: string, known: string[]): Problem =>
  error(at, 'directive', `unknown directive \`#${name}\`${didYouMean(name, known)}`);

export const malformedDirective = (at: Span, expected: string): Problem =>
  error(at, 'directive', `expected ${expected} in this directive`);

export const strayConditional = (at: Span, name: string): Problem =>
  error(at, 'directive', `\`#${name}\` has no \`#if\` to belong to`);

export const branchAfterElse = (at: Span, name: string): Problem =>
  error(at, 'directive', `\`#${name}\` cannot follow \`#else\``);

export const unclosedConditional = (at: Span): Problem =>
  error(at, 'directive', 'this conditional is never closed with `#endif`');

export const conditionDividesByZero = (at: Span): Problem => error(at, 'directive', 'this condition divides by zero');

export const errorDirective = (at: Span, text: string): Problem => error(at, 'error-directive', `#error ${text}`);

export const warningDirective = (at: Span, text: string): Problem =>
  warning(at, 'warning-directive', `#warning ${text}`);

export const missingInclude = (at: Span, name: string): Problem =>
  error(at, 'missing-include', `cannot find the include file "${name}"`);

export const includeLoop = (at: Span, chain: string[]): Problem =>
  error(at, 'include-loop', `include cycle: these files include each other in a loop: ${chain.join(' → ')}`);

export const includesTooDeep = (at: Span): Problem =>
  error(at, 'limit', `includes are nested deeper than the limit of ${LIMITS.includeDepth}`);

export const unclosedMacroCall = (at: Span, name: string): Problem =>
  error(at, 'macro', `the arguments of the macro \`${name}\` are never closed with \`)\``);

export const macroArgumentCount = (at: Span, name: string, wanted: number, given: number): Problem =>
  error(at, 'macro', `the macro \`${name}\` takes ${wanted} argument${wanted === 1 ? '' : 's'}, not ${given}`);

export const macrosTooDeep = (at: Span): Problem =>
  error(at, 'limit', `macros or brackets are nested deeper than the limit of ${LIMITS.nesting}`);

export const tooManyTokens = (at: Span, limit: number): Problem =>
  error(
    at,
    'limit',
    `with its includes and macro expansion, this program grows past the limit of ${limit.toLocaleString('en')} tokens`,
  );
