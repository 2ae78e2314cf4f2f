import { globalSettings } from './values/settings.ts';
import type { UniformValue } from './values/uniform-value.ts';

/** What every Unity material shares, as `Shader.SetGlobalFloat` and its kin set it. A material's own value wins. */
export const globals = {
  /** Fixes `_Time.y`, in seconds. While it is undefined, time runs. */
  time: undefined as number | undefined,

  /** Multiplies the intensity of each direct and ambient light. three.js's own materials divide it by π. */
  lightScale: 1,

  /** `null` unsets. */
  set(name: string, value: UniformValue | null): void {
    globalSettings.set('globals', name, value);
  },

  get(name: string): UniformValue | undefined {
    return globalSettings.values.get(name);
  },

  enableKeyword(keyword: string): void {
    globalSettings.setKeyword(keyword, true);
  },

  disableKeyword(keyword: string): void {
    globalSettings.setKeyword(keyword, false);
  },

  isKeywordEnabled(keyword: string): boolean {
    return globalSettings.keywords.has(keyword);
  },
};
