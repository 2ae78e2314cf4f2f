import { decode } from '../compiler/source/decode.ts';
import { keywordSetsOf, switchesOf, texturesOf } from '../format/inputs.ts';
import { keywordAt } from '../format/keywords.ts';
import type { MaterialAsset } from '../format/material.ts';
import { disk } from '../project/disk.ts';
import { MATERIAL_FILE } from '../project/kinds.ts';
import { type MaterialResult, openMaterial } from '../project/material.ts';
import type { CompileSettings, Workspace } from '../project/workspace.ts';
import type { Assignment } from './arguments.ts';
import { Failure } from './failure.ts';
import { requireFile } from './files.ts';
import { requireInput } from './packages.ts';
import { requireAsset } from './report.ts';
import { parseValue, unknownName, valueNames } from './values.ts';

export interface MaterialOptions extends Pick<CompileSettings, 'colorSpace'> {
  set?: Assignment[];
  texture?: Assignment[];
  keyword?: string[];
}

const TEXTURE_SAMPLING = { wrap: 'repeat', filter: 'linear', mipmaps: false } as const;

/** Opens a shader, a graph or a material and lays the flags over it. Each texture's `url` is its path. */
export function materialFrom(
  workspace: Workspace,
  file: string,
  options: MaterialOptions,
  variants: CompileSettings['variants'],
): { asset: MaterialAsset; dependencies: string[] } {
  const path = requireInput(workspace, file, MATERIAL_FILE.test(file) ? 'the material' : 'the shader');
  const { colorSpace } = options;
  let result = openMaterial(workspace, path, { variants, colorSpace });
  // Keywords decide which uniforms exist, so they are settled first.
  const keywords = result.asset && keywordsFrom(result.asset, options);
  if (keywords) result = openMaterial(workspace, path, { variants, colorSpace, keywords });
  const asset = requireAsset(result, file);
  if (keywords) asset.keywords = keywords;

  const names = valueNames(asset.shader);
  const textures = [...texturesOf(asset.shader).keys()];
  for (const assignment of options.set ?? []) {
    const { name } = assignment;
    if (names.includes(name) || textures.includes(name)) asset.values[name] = parseValue(asset.shader, assignment);
    else passOver(result, name, unknownName('--set', name, 'uniform', [...names, ...textures]));
  }
  for (const { name, value } of options.texture ?? []) {
    if (names.includes(name)) throw new Failure(`--texture: \`${name}\` is not a texture; use --set ${name}=…`);
    const url = requireFile(value, 'the texture');
    if (textures.includes(name)) asset.textures[name] = { url, ...TEXTURE_SAMPLING };
    else passOver(result, name, unknownName('--texture', name, 'texture', textures));
  }
  return { asset, dependencies: result.dependencies };
}

/** The compiler drops a uniform that nothing reads. Setting one is harmless, unlike a misspelt name. */
function passOver({ dependencies, generatedSource = '' }: MaterialResult, name: string, otherwise: Failure): void {
  const type = /\b(?:float|half|fixed|real|u?int|bool|sampler|texture)\w*/.source;
  const declares = (text: string): boolean =>
    new RegExp(`${type}\\s+(?:\\w+\\s*,\\s*)*${name}\\s*[;,[]`, 'i').exec(text)?.[0].includes(name) ?? false;
  const sources = [generatedSource, ...dependencies.map((path) => decode(disk.read(path) ?? ''))].map((text) =>
    text.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, ''),
  );
  if (!/^\w+$/.test(name) || !sources.some(declares)) throw otherwise;
  console.error(`warning: \`${name}\` is declared but never read, so setting it changes nothing`);
}

/** The material's keywords after the flags, or nothing if no flag touches them. */
function keywordsFrom({ shader, keywords: saved }: MaterialAsset, options: MaterialOptions): string[] | undefined {
  const switches = switchesOf(shader);
  const sets = keywordSetsOf(shader);
  const keywords = new Set(saved ?? switches.map((property) => keywordAt(property, property.default)));
  let isChanged = false;
  const choose = (keyword: string, rivals: readonly string[]): void => {
    for (const rival of rivals) keywords.delete(rival);
    keywords.add(keyword);
    isChanged = true;
  };

  for (const assignment of options.set ?? []) {
    const property = switches.find(({ name }) => name === assignment.name);
    if (property?.keywords) choose(keywordAt(property, parseValue(shader, assignment) as number), property.keywords);
  }
  for (const keyword of options.keyword ?? []) {
    const rivals = sets.filter((set) => set.includes(keyword)).flat();
    if (rivals.length === 0)
      throw unknownName('--keyword', keyword, 'keyword', [...new Set(sets.flat())].filter(Boolean));
    choose(keyword, rivals);
  }
  return isChanged ? [...keywords].filter(Boolean) : undefined;
}
