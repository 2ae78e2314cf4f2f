// Pieces of JavaScript for snippets. Whatever comes from a shader, a file or a link goes in as a literal.
import { toBase64 } from '@exodus/bytes/base64.js';

export interface Snippet {
  code: string;
  /** What it needs, and how it differs from the stage. */
  notes: string[];
}

/** On one line, and safe inside a `<script>` element too. */
export function literal(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

export function numbers(...list: number[]): string {
  return list.map((number) => Number(number.toPrecision(6))).join(', ');
}

export function lines(...parts: (string | false | undefined)[]): string {
  return parts.filter((part) => typeof part === 'string').join('\n');
}

export async function dataUrlOf(file: File): Promise<string> {
  const type = /^[\w.+-]+\/[\w.+-]+$/.test(file.type) ? file.type : 'application/octet-stream';
  return `data:${type};base64,${toBase64(new Uint8Array(await file.arrayBuffer()))}`;
}

/** Code that is written as it stands. */
export class Raw {
  readonly code: string;

  constructor(code: string) {
    this.code = code;
  }
}

/** Writes values as code. Files and other long data go in functions, which can stand last, out of the reader's way. */
export class Printer {
  readonly #files = new Map<File, string>();
  readonly #data = new Map<string, unknown>();

  value(value: unknown, indent = ''): string {
    if (value instanceof Raw) return value.code;
    if (value instanceof File) return `files()[${literal(this.#nameOf(value))}]`;
    if (Array.isArray(value)) return `[${value.map((item) => this.value(item, indent)).join(', ')}]`;
    if (!value || typeof value !== 'object') return literal(value);
    const key = (name: string): string => (/^(?!__)[a-z_]\w*$/i.test(name) ? name : `[${literal(name)}]`);
    const entries = Object.entries(value).filter(([, item]) => item !== undefined);
    const rows = entries.map(([name, item]) => `${indent}  ${key(name)}: ${this.value(item, `${indent}  `)},\n`);
    return rows.length > 0 ? `{\n${rows.join('')}${indent}}` : '{}';
  }

  /** A call of a function that returns this JSON. */
  data(name: string, json: unknown): Raw {
    const unique = this.#data.has(name) ? `${name}${this.#data.size}` : name;
    this.#data.set(unique, json);
    return new Raw(`${unique}()`);
  }

  /** The functions that the code so far has called. */
  async appendix(): Promise<string> {
    const urls: Record<string, string> = Object.create(null);
    for (const [file, name] of this.#files) urls[name] = await dataUrlOf(file);
    const bodies = [...this.#data].map(([name, json]) => [name, literal(json)]);
    if (this.#files.size > 0) bodies.unshift(['files', this.value(urls, '  ')]);
    return bodies.map(([name, body]) => `\nfunction ${name}() {\n  return ${body};\n}\n`).join('');
  }

  #nameOf(file: File): string {
    const isTaken = [...this.#files.values()].includes(file.name);
    if (!this.#files.has(file)) this.#files.set(file, isTaken ? `${this.#files.size}-${file.name}` : file.name);
    return this.#files.get(file) as string;
  }
}
