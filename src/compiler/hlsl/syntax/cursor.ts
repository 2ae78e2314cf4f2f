import { makeToken, type Token } from '../../preprocess/token.ts';
import { LIMITS } from '../../source/limits.ts';
import { Abort, type Log } from '../../source/log.ts';
import { BUILT_IN_TYPES } from '../built-in-types.ts';
import * as messages from './messages.ts';

const KEYWORDS: ReadonlySet<string> = new Set(
  `break case cbuffer const continue default discard do else extern false for if in inout out return static struct switch
  true typedef uniform void while`.split(/\s+/),
);

/** The parser's place in the tokens, which must finish with an `end` token. */
export class Cursor {
  readonly tokens: Token[];
  readonly log: Log;
  /** Structs and typedefs seen so far: `(a) - b` is a cast only if `a` is one. */
  readonly typeNames: Set<string>;
  position: number;
  depth = 0;
  /** Some code was skipped after an error, so the tree is incomplete. */
  damaged = false;

  constructor(tokens: Token[], log: Log, typeNames = new Set<string>(), position = 0) {
    this.tokens = tokens;
    this.log = log;
    this.typeNames = typeNames;
    this.position = position;
  }

  get current(): Token {
    return this.tokens[this.position];
  }

  get atEnd(): boolean {
    return this.current.kind === 'end';
  }

  peek(ahead: number): Token {
    return this.tokens[Math.min(this.position + ahead, this.tokens.length - 1)];
  }

  is(text: string): boolean {
    return this.current.text === text;
  }

  next(): Token {
    const token = this.current;
    if (token.kind !== 'end') this.position++;
    return token;
  }

  accept(text: string): Token | undefined {
    return this.is(text) ? this.next() : undefined;
  }

  expect(text: string): Token {
    return this.accept(text) ?? this.fail(`\`${text}\``);
  }

  get atName(): boolean {
    return this.current.kind === 'name' && !KEYWORDS.has(this.current.text);
  }

  expectName(what = 'a name'): Token {
    return this.atName ? this.next() : this.fail(what);
  }

  /** A `;` forgotten at the end of a line is reported, and parsing goes on as if it were there. */
  expectSemicolon(): void {
    if (this.accept(';')) return;
    const last = this.peek(-1);
    const { file, start } = this.current;
    if (!this.is('}') && file === last.file && !file.text.slice(last.end, start).includes('\n')) this.fail('`;`');
    this.log.add(messages.missingSemicolon(last));
  }

  fail(what: string): never {
    throw new Abort(this.is('#') ? messages.directiveInsideLine(this.current) : messages.expected(this.current, what));
  }

  isType({ text }: Token): boolean {
    return BUILT_IN_TYPES.has(text) || this.typeNames.has(text);
  }

  /** Parses items separated by commas, up to and including `close`. */
  list<T>(close: string, parseItem: (cursor: Cursor) => T): T[] {
    const items: T[] = [];
    if (this.accept(close)) return items;
    do items.push(parseItem(this));
    while (this.accept(',') && !(close === '}' && this.is(close)));
    if (!this.accept(close)) this.fail(`\`,\` or \`${close}\``);
    return items;
  }

  nested<T>(parse: (cursor: Cursor) => T): T {
    if (++this.depth > LIMITS.nesting) throw new Abort(messages.nestedTooDeep(this.current));
    const result = parse(this);
    this.depth--;
    return result;
  }

  /** Steps over an opening bracket and all up to its partner. */
  skipBracketed(close: string): void {
    const open = this.next();
    for (let depth = 1; depth > 0; ) {
      if (this.atEnd) this.fail(`\`${close}\``);
      const { text } = this.next();
      if (text === open.text) depth++;
      else if (text === close) depth--;
    }
  }

  /** Parses one statement or declaration. After an error, moves on to the next one. */
  recovering(parse: () => void): void {
    const { position, depth } = this;
    try {
      parse();
    } catch (thrown) {
      if (!(thrown instanceof Abort) || thrown.problem?.code === 'limit' || this.atEnd) throw thrown;
      if (thrown.problem) this.log.add(thrown.problem);
      if (this.log.errorCount > LIMITS.errors) throw new Abort();
      this.damaged = true;
      this.depth = depth;
      this.#skipConstruct(position);
    }
  }

  #skipConstruct(start: number): void {
    const failedAt = this.position;
    const isFor = this.tokens[start].text === 'for';
    this.position = start;
    for (let depth = 0, brackets = 0; !this.atEnd; ) {
      if (depth === 0 && this.is('}') && this.position > start) return;
      const { text } = this.next();
      if (text === '{') depth++;
      else if (text === '}') depth--;
      else if (text === '(') brackets++;
      else if (text === ')') brackets--;
      const ends = text === '}' || (text === ';' && !(isFor && brackets > 0));
      if (ends && depth <= 0 && this.position > failedAt && !this.is('else')) return;
    }
  }
}

const LOOKALIKES: Record<string, string> = {
  '。': '.',
  '、': ',',
  '【': '[',
  '】': ']',
  '−': '-',
  '–': '-',
  '—': '-',
  '×': '*',
};

/** Reports characters that HLSL lacks. One that stands for an ASCII character is then read as that. */
export function replaceStrayCharacters(tokens: Token[], log: Log): Token[] {
  if (!tokens.some((token) => token.kind === 'invalid')) return tokens;
  return tokens.flatMap((token, at) => {
    if (token.kind !== 'invalid') return [token];
    const plain = LOOKALIKES[token.text] ?? token.text.normalize('NFKC');
    const lookalike = plain !== token.text && /^[!-~]$/.test(plain) ? plain : undefined;
    const continuesRun = tokens[at - 1]?.kind === 'invalid' && !token.spaceBefore;
    if (lookalike || !continuesRun) log.add(messages.strayCharacter(token, lookalike));
    if (log.errorCount > LIMITS.errors) throw new Abort();
    return lookalike ? [makeToken('punctuator', lookalike, token)] : [];
  });
}
