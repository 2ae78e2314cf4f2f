import {
  ACESFilmicToneMapping,
  AgXToneMapping,
  CineonToneMapping,
  CustomToneMapping,
  NeutralToneMapping,
  ReinhardToneMapping,
  type ToneMapping,
} from 'three';

const FUNCTIONS: Partial<Record<ToneMapping, string>> = {
  [ReinhardToneMapping]: 'ReinhardToneMapping',
  [CineonToneMapping]: 'CineonToneMapping',
  [ACESFilmicToneMapping]: 'ACESFilmicToneMapping',
  [CustomToneMapping]: 'CustomToneMapping',
  [AgXToneMapping]: 'AgXToneMapping',
  [NeutralToneMapping]: 'NeutralToneMapping',
};

/** The macro that points tone-mapping.glsl at three.js's own function for this curve. */
export function toneMappingDefines(toneMapping: ToneMapping): Record<string, string> {
  return { host_TONE_MAP: FUNCTIONS[toneMapping] ?? 'LinearToneMapping' };
}
