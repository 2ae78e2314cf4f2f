import type { Span } from '../source/source-file.ts';

export type TokenKind = 'name' | 'number' | 'string' | 'punctuator' | 'invalid' | 'end';

/** Its span is where a diagnostic should point: for a token out of a macro's body, at the macro's use. */
export interface Token extends Span {
  kind: TokenKind;
  text: string;
  spaceBefore: boolean;
  /** Names a macro but was met inside that macro's own expansion, and so never expands. */
  frozen: boolean;
}

export function makeToken(kind: TokenKind, text: string, at: Span, spaceBefore = true, frozen = false): Token {
  return { kind, text, file: at.file, start: at.start, end: at.end, spaceBefore, frozen };
}

export function spell(tokens: readonly Token[]): string {
  return tokens.map((token, index) => (index > 0 && token.spaceBefore ? ` ${token.text}` : token.text)).join('');
}

/** The value of a decimal, octal or hexadecimal integer token, whatever its suffix. */
export function integerValue(text: string): bigint | undefined {
  const digits = /^(0x[\da-f]{1,32}|0[0-7]{0,64}|[1-9]\d{0,64})[ul]{0,3}$/i.exec(text)?.[1];
  return digits === undefined ? undefined : BigInt(digits.replace(/^0(?=\d)/, '0o'));
}
