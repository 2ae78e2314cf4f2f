import type { Setting } from '../../format/render-state.ts';
import type { Vector4 } from '../../format/shader.ts';
import { LIMITS } from '../source/limits.ts';
import { Abort, type Log, type Problem } from '../source/log.ts';
import type { SourceFile } from '../source/source-file.ts';
import { expected, nestedTooDeeply, tooManyBlocks, unknownWord, unterminated } from './messages.ts';
import { Scanner, type Token } from './scanner.ts';

/** Commands by their usual spelling. Each reads its arguments into the target. */
export type Commands<T> = Record<string, (reader: Reader, target: T, keyword: Token) => void>;

const SWITCHES = ['Off', 'On', 'False', 'True'];
/** Only inside its parentheses may an attribute hold a `]` or a line break. */
const ATTRIBUTE = /[^\]()\n]*\([^()]*\) *\]|[^\]\n]*\]/y;

/** A cursor over ShaderLab's tokens. Words match in any letter case. */
export class Reader {
  token: Token;
  readonly log: Log;
  readonly #scanner: Scanner;
  #depth = 0;
  #blocks = 0;

  constructor(file: SourceFile, log: Log) {
    this.log = log;
    this.#scanner = new Scanner(file, log);
    this.token = this.#scanner.scan();
  }

  next(): Token {
    const token = this.token;
    if (this.at('{')) this.#depth++;
    if (this.at('}')) this.#depth--;
    if (this.log.errorCount >= LIMITS.errors) this.#scanner.finish();
    this.token = this.#scanner.scan();
    return token;
  }

  at(text: string): boolean {
    return this.token.kind !== 'string' && this.token.text.toLowerCase() === text.toLowerCase();
  }

  accept(text: string): boolean {
    if (!this.at(text)) return false;
    this.next();
    return true;
  }

  expect(text: string): Token {
    return this.at(text) ? this.next() : this.fail(`\`${text}\``);
  }

  take(kind: Token['kind'], what: string): Token {
    return this.token.kind === kind ? this.next() : this.fail(what);
  }

  fail(what: string): never {
    const { kind } = this.token;
    // After another error, an early end of the file is most likely its echo.
    throw new Abort(kind === 'end' && this.log.errorCount > 0 ? undefined : expected(this.token, what));
  }

  /** The text between the current `[` and its `]`, whatever it holds. */
  attribute(): string {
    const { file, end } = this.token;
    ATTRIBUTE.lastIndex = end;
    const text = ATTRIBUTE.exec(file.text)?.[0];
    if (text) this.#scanner.position = end + text.length;
    const opener = this.next();
    if (!text) throw new Abort(unterminated(opener, '`[`', ']'));
    return text.slice(0, -1);
  }

  /** Counts one more SubShader, pass or block of code. */
  countBlock(keyword: Token): void {
    if (++this.#blocks > LIMITS.blocks) this.giveUp(tooManyBlocks(keyword));
  }

  /** Reports a problem that leaves the rest of the file not worth reading. */
  giveUp(problem: Problem): void {
    this.log.add(problem);
    this.#scanner.finish();
    this.token = this.#scanner.scan();
  }

  oneOf<T extends string>(names: readonly T[], what: string): T {
    const name = names.find((candidate) => this.at(candidate));
    if (name === undefined) {
      if (this.token.kind !== 'word') this.fail(`a ${what}`);
      throw new Abort(unknownWord(this.token, what, names));
    }
    this.next();
    return name;
  }

  number(): number {
    const sign = this.accept('-') ? -1 : 1;
    if (sign > 0) this.accept('+');
    const value = Number.parseFloat(this.token.text);
    if (!Number.isFinite(value)) this.fail('a number');
    this.take('number', 'a number');
    return sign * value + 0;
  }

  onOff(): boolean {
    if (this.token.kind === 'number') return this.number() !== 0;
    return SWITCHES.indexOf(this.oneOf(SWITCHES, 'switch')) % 2 === 1;
  }

  /** A missing fourth component is 1. */
  vector(): Vector4 {
    return this.vectorOf(() => this.number()) as Vector4;
  }

  /** `(x, y, z, w)`. Lanes that are left out are 0, and `w` is 1. */
  vectorOf<T>(lane: () => T): (T | number)[] {
    const vector: (T | number)[] = [0, 0, 0, 1];
    this.expect('(');
    let count = 0;
    do vector[count++] = lane();
    while (count < 4 && this.accept(','));
    this.expect(')');
    return vector;
  }

  /** `[_Name]` */
  propertyName(): string {
    this.expect('[');
    const { text } = this.take('word', 'a property name');
    this.expect(']');
    return text;
  }

  setting<T>(literal: () => T): Setting<T> {
    return this.at('[') ? { property: this.propertyName() } : literal();
  }

  command<T>(commands: Commands<T>, target: T, what = 'command'): void {
    const keyword = this.token;
    commands[this.oneOf(Object.keys(commands), what)](this, target, keyword);
  }

  /** `{ item… }`. After an error in one item, goes on with the next line. */
  block(item: () => void): void {
    const opener = this.expect('{');
    const depth = this.#depth;
    if (depth > LIMITS.nesting) this.giveUp(nestedTooDeeply(opener));
    while (!this.accept('}')) {
      const first = this.token;
      if (first.kind === 'end') {
        if (this.log.errorCount === 0) this.log.add(unterminated(opener, '`{`', '}'));
        return;
      }
      if (this.accept(';')) continue;
      const succeeded = this.log.attempt(() => {
        item();
        return true;
      });
      if (!succeeded) this.#skipItem(first, depth);
    }
  }

  #skipItem(first: Token, depth: number): void {
    if (this.token === first) this.next();
    const atBoundary = (): boolean => this.at('}') || (this.token.startsLine && !this.at('{'));
    while (this.token.kind !== 'end' && (this.#depth > depth || !atBoundary())) this.next();
  }
}
