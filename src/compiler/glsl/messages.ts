import { error, type Problem } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';

export const notInWebGl = (at: Span, what: string): Problem =>
  error(at, 'unsupported', `${what} is not supported in WebGL2`);

export const fragmentOnly = (at: Span, what: string): Problem =>
  error(at, 'wrong-stage', `${what} works only in a fragment shader, but the vertex shader reaches it`);

export const undefinedFunction = (at: Span, name: string): Problem =>
  error(at, 'unknown-name', `\`${name}\` is declared but never defined`);

export const recursion = (at: Span, name: string): Problem =>
  error(at, 'recursion', `\`${name}\` calls itself, directly or through others; shaders cannot use recursion`);

export const overLimit = (at: Span, what: string, limit: number): Problem =>
  error(at, 'limit', `${what} past WebGL2's limit of ${limit}`);

export const endlessLoop = (at: Span): Problem => error(at, 'control-flow', 'this loop never ends');
