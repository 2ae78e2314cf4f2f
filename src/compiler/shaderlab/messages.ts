import { LIMITS } from '../source/limits.ts';
import { error, type Problem, warning } from '../source/log.ts';
import { type Span, textOf } from '../source/source-file.ts';
import { didYouMean } from '../source/suggest.ts';

function quote(span: Span): string {
  return span.start === span.end ? 'the end of the file' : `\`${textOf(span).slice(0, 40)}\``;
}

export function emptyFile(span: Span): Problem {
  return error(span, 'empty-file', 'the file is empty: a shader starts with `Shader "Name" {`');
}

export function notAShader(span: Span): Problem {
  return error(span, 'not-a-shader', `expected \`Shader "Name" {\`, found ${quote(span)}`);
}

export function lostLineBreaks(span: Span): Problem {
  return error(
    span,
    'lost-line-breaks',
    `the line breaks were lost, so this ${quote(span)} swallows the code after it; copy the shader again with its line breaks`,
  );
}

export function lookAlikeCharacter(span: Span, meant: string): Problem {
  const kind = meant === '"' ? 'typographic' : 'full-width';
  return error(span, 'full-width-character', `${quote(span)} is a ${kind} character; write \`${meant}\``);
}

export function unterminated(span: Span, what: string, closer: string): Problem {
  return error(span, 'unterminated', `this ${what} has no closing \`${closer}\``);
}

export function expected(span: Span, what: string): Problem {
  return error(span, 'syntax', `expected ${what}, found ${quote(span)}`);
}

export function unknownWord(span: Span, what: string, known: readonly string[]): Problem {
  const hint = didYouMean(textOf(span), known) || `; expected one of ${known.join(', ')}`;
  return error(span, 'unknown-word', `unknown ${what} ${quote(span)}${hint}`);
}

export function unsupportedBlendOp(span: Span): Problem {
  return error(span, 'unsupported', `WebGL2 has no blend operation ${quote(span)}, only Add, Sub, RevSub, Min and Max`);
}

export function unsupportedProperty(span: Span): Problem {
  return warning(span, 'unsupported', `WebGL2 has no ${quote(span)} textures, so this property is left out`);
}

export function ignoredCommand(span: Span): Problem {
  return warning(span, 'ignored-command', `WebGL2 has no ${quote(span)} setting, so it is ignored`);
}

export function repeatedProperty(span: Span): Problem {
  return warning(span, 'repeated-property', `the property ${quote(span)} is already declared; the first one holds`);
}

export function unknownQueue(span: Span, known: readonly string[]): Problem {
  const hint = didYouMean(textOf(span).slice(1, -1), known);
  return warning(span, 'unknown-queue', `unknown queue ${textOf(span)}, so Geometry is used${hint}`);
}

export function misplacedProgram(span: Span): Problem {
  return error(span, 'misplaced-program', `${quote(span)} belongs in a Pass, or in a SubShader for a surface shader`);
}

export function secondProgram(span: Span): Problem {
  return error(span, 'second-program', 'a Pass holds one program; put this one in a Pass of its own');
}

export function trailingText(span: Span): Problem {
  return warning(span, 'trailing-text', `${quote(span)} and all after it is ignored, as the Shader block has ended`);
}

export function nestedTooDeeply(span: Span): Problem {
  return error(span, 'limit', `blocks are nested more than ${LIMITS.nesting} deep`);
}

export function tooManyBlocks(span: Span): Problem {
  return error(span, 'limit', `the file has more than ${LIMITS.blocks} SubShaders, passes and blocks of code`);
}

export function precompiledProgram(span: Span): Problem {
  return error(span, 'unsupported', "this is Unity's compiled output: use the shader's source, with its CGPROGRAM");
}
