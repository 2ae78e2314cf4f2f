import { LIMITS } from '../source/limits.ts';
import { error, type Problem, warning } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import { didYouMean } from '../source/suggest.ts';

export const missingPragma = (at: Span, stage: string): Problem =>
  error(at, 'entry-point', `this program names no ${stage} shader: add \`#pragma ${stage} NAME\``);

export const missingEntryPoint = (at: Span, stage: string, name: string, known: string[]): Problem =>
  error(at, 'entry-point', `the ${stage} function \`${name}\` is not defined${didYouMean(name, known)}`);

export const unsupportedStage = (at: Span, stage: string): Problem =>
  error(at, 'unsupported', `WebGL2 has no ${stage} stage, so this shader cannot run`);

export const missingSemantic = (at: Span, name: string, example: string): Problem =>
  error(at, 'semantic', `\`${name}\` needs a semantic, such as \`: ${example}\``);

export const linkedByName = (at: Span, name: string): Problem =>
  warning(
    at,
    'cg-only',
    `\`${name}\` has no semantic: it is matched by name as in old Cg, but current Unity needs one`,
  );

export const unsupportedSemantic = (at: Span, semantic: string, role: string): Problem =>
  error(at, 'unsupported', `\`${semantic}\` is not supported as a ${role} in WebGL2`);

export const resourceOutput = (at: Span, name: string): Problem =>
  error(at, 'semantic', `\`${name}\` holds a texture or sampler, so it cannot be an output of a stage`);

export const duplicateSemantic = (at: Span, semantic: string): Problem =>
  error(at, 'semantic', `the semantic \`${semantic}\` is used by two outputs`);

export const missingPosition = (at: Span, name: string): Problem =>
  error(at, 'semantic', `the vertex function \`${name}\` has no \`SV_POSITION\` output`);

export const unwrittenVarying = (at: Span, semantic: string): Problem =>
  warning(at, 'semantic', `the vertex shader has no \`${semantic}\` output, so this input is zero`);

export const tooManyVaryings = (at: Span, limit: number): Problem =>
  error(at, 'limit', `the vertex shader passes more vectors to the fragment shader than WebGL2's limit of ${limit}`);

export const tooComplex = (at: Span): Problem =>
  error(at, 'limit', `this program's types, calls or expressions nest deeper than the limit of ${LIMITS.nesting}`);

export function inVariant(problem: Problem, keywords: Iterable<string>): Problem {
  return {
    ...problem,
    severity: 'warning',
    message: `with the keywords [${[...keywords].join(' ')}]: ${problem.message}`,
  };
}

export function unfedInput(at: Span, name: string, from: string, instead: string | undefined): Problem {
  const advice = instead ? `; use ${instead}` : '';
  return warning(
    at,
    'unfed-input',
    `\`${name}\` comes from Unity's ${from}, and is blank here unless you set it${advice}`,
  );
}
