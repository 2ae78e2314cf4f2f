import type { NumericValue } from './numeric-value.ts';

/** Values and keywords by name: a material's, or the global ones. The revisions tell a host what it may reuse. */
export class ValueStore<Texture> {
  readonly values = new Map<string, NumericValue | Texture | undefined>();
  readonly keywords = new Set<string>();
  revision = 0;
  keywordRevision = 0;

  /** Makes no checks. */
  store(name: string, value: NumericValue | Texture | undefined): void {
    this.values.set(name, value);
    this.revision++;
  }

  setKeyword(keyword: string, on: boolean): void {
    if (keyword === '' || this.keywords.has(keyword) === on) return;
    if (on) this.keywords.add(keyword);
    else this.keywords.delete(keyword);
    this.keywordRevision++;
  }

  /** Turns these on, and all others off. */
  setKeywords(keywords: Iterable<string>): void {
    const wanted = new Set(keywords);
    for (const keyword of [...this.keywords, ...wanted]) this.setKeyword(keyword, wanted.has(keyword));
  }
}
