import type { Texture } from 'three';
import { isNumeric, NUMERIC } from '../material/numeric-value.ts';
import { ValueStore } from '../material/value-store.ts';
import { demand } from '../runtime/options.ts';
import { isTexture, type UniformValue } from './values/uniform-value.ts';

export const globalValues = /* @__PURE__ */ new ValueStore<Texture>();

/** What every Unity material shares, as `Shader.SetGlobalFloat` and its kin set it. A material's own value wins. */
export const globals = {
  /** Fixes `_Time.y`, in seconds. While it is undefined, time runs. */
  time: undefined as number | undefined,

  /** Multiplies the intensity of each direct and ambient light. three.js's own materials divide it by π. */
  lightScale: 1,

  /** `null` unsets. */
  set(name: string, value: UniformValue | null): void {
    demand(value === null || isTexture(value) || isNumeric(value), 'globals', name, `a texture, ${NUMERIC}`, value);
    globalValues.store(name, value ?? undefined);
  },

  /** The value that was set. */
  get(name: string): UniformValue | undefined {
    return globalValues.values.get(name) as UniformValue | undefined;
  },

  /** Turns a keyword on for every material. */
  enableKeyword(keyword: string): void {
    globalValues.setKeyword(keyword, true);
  },

  /** Undoes `enableKeyword`. A material's own keywords stay on. */
  disableKeyword(keyword: string): void {
    globalValues.setKeyword(keyword, false);
  },

  /** Whether it is on for every material. */
  isKeywordEnabled(keyword: string): boolean {
    return globalValues.keywords.has(keyword);
  },
};
