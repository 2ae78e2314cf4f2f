// Unity's own shaders come in families, whose names say what each member has: "Transparent/Bumped Specular". A family
// is one file, in which a line that ends in `//? bumped|parallax !mobile` is only for the names that fit. So
// are the lines between `//? baked {` and `//? }`.

const TEMPLATES = import.meta.glob<string>('./shaders/*.shader', { query: '?raw', import: 'default', eager: true });
const template = (name: string): string => TEMPLATES[`./shaders/${name}.shader`];

export type Family = readonly [names: RegExp, template: string];

const LEGACY = /^(legacy shaders\/|mobile\/)?(self-illumin\/|reflective\/|lightmapped\/|transparent\/(cutout\/)?)?/
  .source;

/** Those that `UsePass` names. Shaders that only materials name are not part of the compiler. */
const FAMILIES: readonly Family[] = [
  [
    new RegExp(`${LEGACY}((bumped |parallax )?(diffuse|specular)( fast| detail| \\(1 .*\\))?|decal)$`, 'i'),
    template('legacy-surface'),
  ],
  [new RegExp(`${LEGACY}(bumped )?vertexlit( \\(only directional lights\\))?$`, 'i'), template('vertex-lit')],
  [/^(legacy shaders\/)?reflective\/bumped unlit$/i, template('reflective-bumped-unlit')],
  [/^(standard( \((specular|roughness) setup\))?|autodesk interactive)$/i, template('standard')],
  [/^toon\/basic$/i, template('toon-basic')],
  [/^(universal|lightweight) render pipeline\/((simple |complex |baked )?lit|unlit)$/i, template('universal')],
];

const BLOCK = /^ *\/\/\? (.*) \{\n([\s\S]*?)^ *\/\/\? \}\n/gm;
const LINE = /^(.*) \/\/\? (.*)\n/gm;

/** The ShaderLab of one of Unity's own shaders. */
export function builtInSource(name: string, more: readonly Family[] = []): string | undefined {
  const text = [...more, ...FAMILIES].find(([names]) => names.test(name))?.[1];
  const words = new Set(name.toLowerCase().split(/[^a-z\d]+/));
  const holds = (word: string): boolean => words.has(word.replace('!', '')) !== word.startsWith('!');
  const fits = (condition: string): boolean => condition.split(' ').every((term) => term.split('|').some(holds));
  return text
    ?.replaceAll('\r', '')
    .replace(BLOCK, (_, condition: string, lines: string) => (fits(condition) ? lines : ''))
    .replace(LINE, (_, line: string, condition: string) => (fits(condition) ? `${line}\n` : ''))
    .replace(/^Shader ".*"/, () => `Shader "${name}"`);
}
