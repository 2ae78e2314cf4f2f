import type { GraphNode } from '../model.ts';

/** Generated source, with the node that it is for, so that its errors can be put there. */
export type Line = string | { text: string; node: GraphNode };

export const textOfLine = (line: Line): string => (typeof line === 'string' ? line : line.text);

function indent(line: Line): Line {
  const text = textOfLine(line) && `  ${textOfLine(line)}`;
  return typeof line === 'string' ? text : { ...line, text };
}

export const block = (heading: string, lines: Line[]): Line[] => [`${heading} {`, ...lines.map(indent), '}'];

/** Text from a file, made safe between ShaderLab's quotes. */
export const quoted = (text: string): string => `"${text.replace(/["\\]/g, "'").replace(/\p{Cc}/gu, ' ')}"`;

export const isIdentifier = (name: string): boolean => /^[a-z_]\w*$/i.test(name);

/** Hands out names that differ from one another and from those taken already. */
export class Names {
  readonly #counts = new Map<string, number>();
  readonly #taken: ReadonlySet<string>;

  constructor(taken: ReadonlySet<string>) {
    this.#taken = taken;
  }

  /** "Tiling And Offset" gives `tilingAndOffset_1`. The number keeps it clear of HLSL's own words. */
  claim(title: string): string {
    const words = (title.match(/[a-z][a-z\d]*/gi) ?? ['value']).map((word) => word[0].toUpperCase() + word.slice(1));
    const stem = words.join('').replace(/^[A-Z]+/, (start) => start.toLowerCase());
    for (let count = (this.#counts.get(stem) ?? 0) + 1; ; count++) {
      this.#counts.set(stem, count);
      if (!this.#taken.has(`${stem}_${count}`)) return `${stem}_${count}`;
    }
  }
}
