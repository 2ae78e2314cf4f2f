/** A range of a file's text. */
export interface Span {
  file: SourceFile;
  start: number;
  end: number;
}

/** Where a file comes from. Errors in the library or in generated code are reported at the user's code that led there. */
export type Origin = 'user' | 'library';

/** Spaces and invisible marks that web pages and editors leave in code. */
const ODD_SPACES = /[\u00a0\u1680\u2000-\u200d\u202f\u205f\u2060\u3000\ufeff]/g;

export class SourceFile {
  readonly path: string;
  readonly origin: Origin;
  /** With `\n` for every line break, and a plain space for every kind of space. */
  readonly text: string;
  #lineStarts: number[] | undefined;

  constructor(path: string, text: string, origin: Origin = 'user') {
    this.path = path;
    this.origin = origin;
    this.text = text
      .replace(/^\ufeff+/, '')
      .replace(/\r\n?/g, '\n')
      .replace(ODD_SPACES, ' ');
  }

  span(start = 0, end = this.text.length): Span {
    return { file: this, start, end };
  }

  /** Line and column count from 1. */
  locate(offset: number): { line: number; column: number } {
    this.#lineStarts ??= [0, ...Array.from(this.text.matchAll(/\n/g), (match) => match.index + 1)];
    const starts = this.#lineStarts;
    let low = 0;
    let high = starts.length - 1;
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (starts[middle] <= offset) low = middle;
      else high = middle - 1;
    }
    return { line: low + 1, column: offset - starts[low] + 1 };
  }

  lineAt(offset: number): string {
    const end = this.text.indexOf('\n', offset);
    return this.text.slice(offset - this.locate(offset).column + 1, end < 0 ? undefined : end);
  }
}

export function textOf({ file, start, end }: Span): string {
  return file.text.slice(start, end);
}
