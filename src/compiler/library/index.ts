import type { FallbackCaster } from '../../format/shader.ts';
import { type Origin, SourceFile } from '../source/source-file.ts';
import { ALIASES } from './aliases.ts';

const INCLUDE_TEXTS = import.meta.glob<string>('./include/**/*.{cginc,hlsl}', {
  query: '?raw',
  import: 'default',
  eager: true,
});
const SHADER_TEXTS = import.meta.glob<string>('./shaders/*.shader', { query: '?raw', import: 'default', eager: true });

const baseName = (path: string): string => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** Files by a key made from each. They last as long as the module, as the preprocessor keeps its work on them. */
function indexFiles(texts: Record<string, string>, keyOf: (file: SourceFile) => string): Map<string, SourceFile> {
  const files = Object.entries(texts).map(([path, text]) => new SourceFile(baseName(path), text, 'library'));
  return new Map(files.map((file) => [keyOf(file), file]));
}

/** Unity has moved its old shaders to `Legacy Shaders/`, keeps both names, and has near copies under `Mobile/`. */
function shaderKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/^(legacy shaders|mobile)\//, '')
    .replace(/^lightweight/, 'universal')
    .replace(/^(universal render pipeline\/)(simple|complex) /, '$1');
}

export const INCLUDES = indexFiles(INCLUDE_TEXTS, ({ path }) => path.toLowerCase());
const STAND_INS = new Map(
  Object.entries(ALIASES).flatMap(([ours, names]) => names.map((name) => [name.toLowerCase(), ours.toLowerCase()])),
);
const SHADERS = indexFiles(SHADER_TEXTS, ({ text }) => shaderKey(text.split('"')[1]));

export function isUnityPackage(path: string): boolean {
  return /(^|[\\/])(com\.unity\.|LWRP[\\/]|CoreRP[\\/]|PostProcessing[\\/]Shaders[\\/])/i.test(path);
}

/** Our version of one of Unity's include files, in any letter case. */
export function findLibraryInclude(path: string, from: Origin): SourceFile | undefined {
  const name = baseName(path).toLowerCase();
  // Packages have files with everyday names, such as `Common.hlsl`, which must not stand in for a user's missing file.
  const isUnitys =
    name.endsWith('.cginc') || name === 'stdlib.hlsl' || (isUnityPackage(path) && !/high-definition/i.test(path));
  return isUnitys || from === 'library' ? INCLUDES.get(STAND_INS.get(name) ?? name) : undefined;
}

export function findBuiltInShader(name: string): SourceFile | undefined {
  return SHADERS.get(shaderKey(name));
}

/** Unity's families of built-in shaders, and the shadow caster that each has. The first match holds. */
const FAMILIES: readonly (readonly [RegExp, FallbackCaster | undefined])[] = [
  [/^(transparent\/cutout\/|nature\/(tree|speedtree))/, 'cutout'],
  [
    /^(transparent|particles|sprites|ui|gui|skybox|unlit|fx|hidden)\/|^universal render pipeline\/(unlit|particles|2d)/,
    undefined,
  ],
  [
    /^(self-illumin|reflective|lightmapped|nature|universal render pipeline)\/|^(standard|vertexlit|diffuse|specular|bumped|parallax|decal)\b/,
    'opaque',
  ],
];

export function isBuiltInName(name: string): boolean {
  return FAMILIES.some(([pattern]) => pattern.test(shaderKey(name)));
}

export function builtInCaster(name: string): FallbackCaster | undefined {
  return FAMILIES.find(([pattern]) => pattern.test(shaderKey(name)))?.[1];
}
