import { LIMITS } from '../source/limits.ts';
import { Abort } from '../source/log.ts';
import type { SourceFile, Span } from '../source/source-file.ts';
import { tooManyTokens, unclosedComment } from './messages.ts';
import type { Token, TokenKind } from './token.ts';

/** One directive (starting with its `#`), or all the text between two directives. */
export interface Section {
  isDirective: boolean;
  tokens: Token[];
}

const NAME = /\w+(?:\\\n\w+)*/y;
const NUMBER = /\d\.#INF|0[xX]\w*|\.?\d(?:[eE][+-]|[\w.])*/y;
const STRING = /"(?:[^"\\\n]|\\.)*"/y;
const PUNCTUATOR = /<<=|>>=|\.\.\.|##|::|\+\+|--|&&|\|\||<<|>>|[-+*/%&|^<>=!]=?|[(){}[\];:,.?~#]/y;
const CONTINUATION = /\\[ \t]*\n/y;
const ANY_CHARACTER = /./suy;

const PATTERNS: [TokenKind, RegExp][] = [
  ['number', NUMBER],
  ['punctuator', PUNCTUATOR],
  ['string', STRING],
  ['invalid', ANY_CHARACTER],
];

const wholeFiles = new WeakMap<SourceFile, Section[]>();
const parts = new WeakMap<Span, Section[]>();

/** Lexes a span once: passes, variants and other shaders read the same text again. */
export function sectionsOf(span: Span): Section[] {
  const isWhole = span.start === 0 && span.end === span.file.text.length;
  let sections = isWhole ? wholeFiles.get(span.file) : parts.get(span);
  if (!sections) {
    sections = lex(span);
    if (isWhole) wholeFiles.set(span.file, sections);
    else parts.set(span, sections);
  }
  return sections;
}

export function lex({ file, start, end }: Span): Section[] {
  const text = file.text.slice(0, end);
  const sections: Section[] = [];
  let section: Section | undefined;
  let count = 0;
  let atLineStart = true;
  let spaceBefore = true;
  for (let at = start; at < end; ) {
    if (text[at] === '\n') {
      if (section?.isDirective) section = undefined;
      atLineStart = spaceBefore = true;
      at++;
      continue;
    }
    const blankEnd = skipBlank(file, text, at);
    if (blankEnd > at) {
      spaceBefore = true;
      at = blankEnd;
      continue;
    }
    const token = readToken(file, text, at, spaceBefore);
    const isDirective = atLineStart && token.text === '#';
    if (isDirective || !section) {
      section = { isDirective, tokens: [] };
      sections.push(section);
    }
    section.tokens.push(token);
    if (++count > LIMITS.programTokens) throw new Abort(tooManyTokens(token, LIMITS.programTokens));
    atLineStart = spaceBefore = false;
    at = token.end;
  }
  return sections;
}

function matchEnd(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

/** Steps over one space, comment or continued line. */
function skipBlank(file: SourceFile, text: string, at: number): number {
  const character = text[at];
  if (character === ' ' || character === '\t' || character === '\f' || character === '\v') return at + 1;
  if (character === '\\') return matchEnd(CONTINUATION, text, at);
  if (character !== '/') return at;
  if (text[at + 1] === '/') return lineCommentEnd(text, at);
  if (text[at + 1] !== '*') return at;
  const close = text.indexOf('*/', at + 2);
  if (close < 0) throw new Abort(unclosedComment(file.span(at, at + 2)));
  return close + 2;
}

function lineCommentEnd(text: string, at: number): number {
  let end = text.indexOf('\n', at);
  // After a non-ASCII character, a backslash is most likely the second byte of a Shift-JIS or GBK one.
  while (end > 0 && text[end - 1] === '\\' && text.charCodeAt(end - 2) < 0x80) end = text.indexOf('\n', end + 1);
  return end < 0 ? text.length : end;
}

function readToken(file: SourceFile, text: string, start: number, spaceBefore: boolean): Token {
  let kind: TokenKind = 'name';
  let end = text[start] > '9' ? matchEnd(NAME, text, start) : start;
  for (let next = 0; end === start; next++) {
    kind = PATTERNS[next][0];
    end = matchEnd(PATTERNS[next][1], text, start);
  }
  let spelling = text.slice(start, end);
  if (kind === 'name' && spelling.includes('\\')) spelling = spelling.replaceAll('\\\n', '');
  return { kind, text: spelling, file, start, end, spaceBefore, frozen: false };
}
