import type { Pragma } from './pragmas.ts';

const LIGHTS = ['DIRECTIONAL', 'POINT', 'SPOT'];
const BASE_PASS = [['DIRECTIONAL'], ['LIGHTPROBE_SH'], ['', 'SHADOWS_SCREEN']];

/** What each `multi_compile_…` shortcut stands for, without the keywords that no host turns on. */
const SHORTCUTS = new Map<string, string[][]>([
  ['multi_compile_fwdbase', BASE_PASS],
  ['multi_compile_fwdbase_fullshadows', BASE_PASS],
  ['multi_compile_fwdbasealpha', BASE_PASS.slice(0, 2)],
  ['multi_compile_fwdadd', [LIGHTS]],
  ['multi_compile_lightpass', [LIGHTS]],
  ['multi_compile_fwdadd_fullshadows', [LIGHTS, ['', 'SHADOWS_SCREEN', 'SHADOWS_DEPTH', 'SHADOWS_CUBE']]],
  ['multi_compile_shadowcaster', [['SHADOWS_DEPTH']]],
  ['multi_compile_fog', [['', 'FOG_LINEAR', 'FOG_EXP', 'FOG_EXP2']]],
]);

const DECLARATION =
  /^(multi_compile|shader_feature|dynamic_branch)(_local)?(_vertex|_fragment|_geometry|_hull|_domain)?$/;

/** The keyword sets that a program declares. A keyword belongs to the first set that names it. */
export function keywordSetsOf(pragmas: Pragma[]): string[][] {
  const seen = new Set<string>(pragmas.flatMap(({ name, args }) => (name === 'skip_variants' ? args : [])));
  return pragmas
    .flatMap((pragma) => SHORTCUTS.get(pragma.name) ?? declaredSet(pragma))
    .map((set) => [...new Set(set)].filter((keyword) => keyword === '' || (!seen.has(keyword) && seen.add(keyword))))
    .filter((set) => set.some(Boolean));
}

function declaredSet({ name, args }: Pragma): string[][] {
  const kind = DECLARATION.exec(name)?.[1];
  if (!kind) return [];
  const keywords = args.map((keyword) => (/^_+$/.test(keyword) ? '' : keyword));
  return [kind !== 'multi_compile' && keywords.length === 1 ? ['', ...keywords] : keywords];
}
