import type { Log } from '../source/log.ts';
import type { SourceFile, Span } from '../source/source-file.ts';
import { lookAlikeCharacter, unterminated } from './messages.ts';

export interface Token extends Span {
  /** A `code` token is the keyword that opens a block of shader code, and carries the block as `body`. */
  kind: 'word' | 'number' | 'string' | 'symbol' | 'code' | 'end';
  /** A string's is without its quotes. */
  text: string;
  startsLine: boolean;
  body?: Span;
}

// Unity's upgrader leaves `#warning` and `#LINE` lines between commands.
const BLANK = /\s+|\/\/.*|#.*|\/\*[\s\S]*?\*\//y;
const NUMBER = /(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?f?(?![\w.])/iy;
const WORD = /\w+/y;
const STRING = /"[^"\n]*"?/y;
const CODE_START = /^(CG|HLSL|GLSL)(?:PROGRAM|INCLUDE)$/i;
const CODE_END = /\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|\b(END(?:CG|HLSL|GLSL))\b/gi;
const LOOK_ALIKES: Record<string, string> = { '“': '"', '”': '"', '【': '[', '】': ']', '。': '.', '、': ',' };

/** Reads ShaderLab's tokens on demand, as attributes and code blocks have rules of their own. */
export class Scanner {
  position = 0;
  readonly #file: SourceFile;
  readonly #log: Log;

  constructor(file: SourceFile, log: Log) {
    this.#file = file;
    this.#log = log;
  }

  scan(): Token {
    const file = this.#file;
    let startsLine = false;
    for (let blank = this.#match(BLANK); blank; blank = this.#match(BLANK)) startsLine ||= blank.includes('\n');
    const start = this.position;
    const token = (kind: Token['kind'], text: string): Token => {
      return { kind, text, startsLine, file, start, end: this.position };
    };

    if (file.text.startsWith('/*', start)) {
      this.#log.add(unterminated(file.span(start, start + 2), 'comment', '*/'));
      this.finish();
    }
    if (this.position >= file.text.length) return { ...token('end', ''), start: this.position };
    const number = this.#match(NUMBER);
    if (number) return token('number', number);
    const word = this.#match(WORD);
    if (word) return CODE_START.test(word) ? this.#withBody(token('code', word)) : token('word', word);
    const string = this.#match(STRING);
    if (string) {
      const closed = string.length > 1 && string.endsWith('"');
      if (!closed) this.#log.add(unterminated(file.span(start, this.position), 'string', '"'));
      return token('string', string.slice(1, closed ? -1 : undefined));
    }
    return token('symbol', this.#symbol());
  }

  finish(): void {
    this.position = this.#file.text.length;
  }

  #match(pattern: RegExp): string | undefined {
    pattern.lastIndex = this.position;
    const found = pattern.exec(this.#file.text)?.[0];
    if (found) this.position += found.length;
    return found;
  }

  /** A full-width symbol is reported, then read as the one that was meant. */
  #symbol(): string {
    const start = this.position++;
    const typed = this.#file.text[start];
    const meant = LOOK_ALIKES[typed] ?? (typed >= '！' && typed <= '～' ? typed.normalize('NFKC') : typed);
    if (meant !== typed) this.#log.add(lookAlikeCharacter(this.#file.span(start, start + 1), meant));
    return meant;
  }

  #withBody(keyword: Token): Token {
    const { text } = this.#file;
    CODE_END.lastIndex = keyword.end;
    let found = CODE_END.exec(text);
    while (found && !found[1]) found = CODE_END.exec(text);
    if (!found) {
      const closer = keyword.text.toUpperCase().replace(CODE_START, 'END$1');
      this.#log.add(unterminated(keyword, keyword.text, closer));
    }
    this.position = found ? CODE_END.lastIndex : text.length;
    return { ...keyword, body: this.#file.span(keyword.end, found?.index) };
  }
}
