// Programs may set the sea by the names of uniforms that its shader had in an earlier release.

/** Each with the option, or the method, that does its job. */
const SUCCESSORS: Record<string, string> = {
  _Detail: 'detail',
  _Pinch: 'choppiness',
  _WaterNormal: 'normalMap',
  _Wind: 'heading and waveLength',
  _WaveTex: "a RippleSurface's texture, or drop()",
  _RippleArea: 'drop()',
};
const SAME_VALUE = ['_Detail', '_Pinch', '_WaterNormal'];

const warned = /* @__PURE__ */ new Set<string>();

/** The options that stand for setting a former uniform, or `undefined` for any other name. */
export function optionsForFormerName(name: string, value: unknown): object | undefined {
  const isWave = /^_Wave[0-7]$/.test(name);
  if (!isWave && !Object.hasOwn(SUCCESSORS, name)) return undefined;
  const successor = isWave ? 'waveHeight, waveLength and heading' : SUCCESSORS[name];
  if (SAME_VALUE.includes(name) && value !== null) return { [successor]: value };
  if (!warned.has(name)) console.warn(`ripplelab: the sea does not read ${name}. Use ${successor}.`);
  warned.add(name);
  return {};
}
