import { isMap, isScalar, isSeq, parseAllDocuments, type YAMLError } from 'yaml';
import type { SourceFile, Span } from '../compiler/source/source-file.ts';

/** A place in a Unity YAML file. Asking for what is not there gives an absent field, located at its parent. */
export class Field {
  readonly span: Span;
  readonly #node: unknown;

  constructor(node: unknown, parent: Span) {
    const range = isScalar(node) || isMap(node) || isSeq(node) ? node.range : undefined;
    this.span = range ? parent.file.span(range[0], range[1]) : parent;
    this.#node = node;
  }

  get exists(): boolean {
    return this.#node !== undefined;
  }

  get text(): string {
    return isScalar(this.#node) ? String(this.#node.value ?? '') : '';
  }

  get(key: string): Field {
    return new Field(isMap(this.#node) ? this.#node.get(key, true) : undefined, this.span);
  }

  /** The items of a list, or the values of a map. */
  get items(): Field[] {
    if (isSeq(this.#node)) return this.#node.items.map((item) => new Field(item, this.span));
    return this.#pairs.map(([, value]) => value);
  }

  /** A serialised dictionary. Unity has written `- name: value`, and before that `first:` and `second:` pairs. */
  get dictionary(): [name: string, value: Field][] {
    return this.items.flatMap((item): [string, Field][] => {
      const first = item.get('first');
      return first.exists ? [[first.get('name').text || first.text, item.get('second')]] : item.#pairs;
    });
  }

  get #pairs(): [string, Field][] {
    if (!isMap(this.#node)) return [];
    return this.#node.items.map(({ key, value }) => [new Field(key, this.span).text, new Field(value, this.span)]);
  }
}

/** The first object of a class, such as `Material`, and the first fault in the file's syntax. */
export function readObject(file: SourceFile, className: string): { object?: Field; fault?: YAMLError } {
  // Every scalar stays text, or a GUID of digits and one `e` would become a number. Unity 4 and 5 repeat keys.
  const documents = parseAllDocuments(file.text, { schema: 'failsafe', uniqueKeys: false, prettyErrors: false });
  const objects = documents.map(({ contents }) => new Field(contents, file.span(0, 0)).get(className));
  return {
    object: objects.find((object) => object.exists),
    fault: documents.flatMap(({ errors }) => errors).find(({ code }) => code !== 'TAG_RESOLVE_FAILED'),
  };
}
