import type { FallbackCaster } from '../../format/shader.ts';
import { type Origin, SourceFile } from '../source/source-file.ts';
import { ALIASES } from './aliases.ts';
import { builtInSource } from './families.ts';

const INCLUDE_TEXTS = import.meta.glob<string>('./include/**/*.{cginc,hlsl}', {
  query: '?raw',
  import: 'default',
  eager: true,
});

const baseName = (path: string): string => path.slice(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);

/** Unity has moved its old shaders to `Legacy Shaders/`, keeps both names, and has near copies under `Mobile/`. */
function shaderKey(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/^(legacy shaders|mobile)\//, '')
    .replace(/^lightweight/, 'universal')
    .replace(/^(universal render pipeline\/)(simple|complex) /, '$1');
}

/** They last as long as the module, as the preprocessor keeps its work on them. */
export const INCLUDES = new Map(
  Object.entries(INCLUDE_TEXTS).map(([path, text]) => [
    baseName(path).toLowerCase(),
    new SourceFile(baseName(path), text, 'library'),
  ]),
);
const STAND_INS = new Map(
  Object.entries(ALIASES).flatMap(([ours, names]) => names.map((name) => [name.toLowerCase(), ours.toLowerCase()])),
);
const shaders = new Map<string, SourceFile>();

export function isUnityPackage(path: string): boolean {
  return /(^|[\\/])(com\.unity\.|LWRP[\\/]|CoreRP[\\/]|PostProcessing[\\/]Shaders[\\/])/i.test(path);
}

/** Our version of one of Unity's include files, in any letter case. */
export function findLibraryInclude(path: string, from: Origin): SourceFile | undefined {
  const name = baseName(path).toLowerCase();
  // Packages have files with everyday names, such as `Common.hlsl`, which must not stand in for a user's missing file.
  const isUnitys =
    /\.cginc$|^stdlib\.hlsl$|^ripplelab/.test(name) || (isUnityPackage(path) && !/high-definition/i.test(path));
  return isUnitys || from === 'library' ? INCLUDES.get(STAND_INS.get(name) ?? name) : undefined;
}

export function findBuiltInShader(name: string): SourceFile | undefined {
  const key = name.trim().toLowerCase();
  const text = shaders.has(key) ? undefined : builtInSource(name.trim());
  if (text) shaders.set(key, new SourceFile(`${baseName(key)}.shader`, text, 'library'));
  return shaders.get(key);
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
