import { lex } from '../preprocess/lexer.ts';
import { spell, type Token } from '../preprocess/token.ts';
import { SourceFile } from '../source/source-file.ts';

const isWord = ({ kind }: Token): boolean => kind === 'name' || kind === 'number';

/** Two words would run into one, and so would the signs of `a - -b`. */
function needsSpace(left: Token, right: Token): boolean {
  return isWord(left) ? isWord(right) : (left.text === '+' || left.text === '-') && right.text[0] === left.text;
}

/** A float needs a digit on only one side of its point. */
function shortestSpelling({ kind, text }: Token): string {
  if (kind !== 'number') return text;
  if (text.endsWith('.0')) return text.slice(0, -1);
  return text.startsWith('0.') ? text.slice(1) : text;
}

/** The same tokens, with only the spaces and line breaks that GLSL needs. */
export function compact(source: string): string {
  const file = new SourceFile('<glsl>', source);
  const lines = lex(file.span(0, source.length)).map(({ isDirective, tokens }) => {
    if (isDirective) return spell(tokens);
    const spaced = (token: Token, at: number): string =>
      (at > 0 && needsSpace(tokens[at - 1], token) ? ' ' : '') + shortestSpelling(token);
    return tokens.map(spaced).join('');
  });
  return lines.join('\n');
}
