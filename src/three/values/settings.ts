import { demand } from '../../runtime/options.ts';
import { isNumeric, isTexture, type UniformValue } from './uniform-value.ts';

/** The values and keywords of one material, or the global ones. The revisions tell a draw what it may reuse. */
export class Settings {
  readonly values = new Map<string, UniformValue | undefined>();
  readonly keywords = new Set<string>();
  revision = 0;
  keywordRevision = 0;

  /** `null` unsets. */
  set(owner: string, name: string, value: UniformValue | null): void {
    const valid = value === null || isTexture(value) || isNumeric(value);
    demand(valid, owner, name, 'a number, a vector, a colour, a matrix, an array of them or a texture', value);
    this.values.set(name, value ?? undefined);
    this.revision++;
  }

  setKeyword(keyword: string, on: boolean): void {
    if (keyword === '' || this.keywords.has(keyword) === on) return;
    if (on) this.keywords.add(keyword);
    else this.keywords.delete(keyword);
    this.keywordRevision++;
  }
}

export const globalSettings = /* @__PURE__ */ new Settings();
