import type { GrabPass, Pass, Variant } from '../../format/shader.ts';
import { type CompiledProgram, compileProgram } from '../program/compile-program.ts';
import { type Pragma, readPragmas } from '../program/pragmas.ts';
import type { ProgramSource, VariantPlan } from '../program/request.ts';
import { lightModeOf } from './light-modes.ts';
import { featureDropped, surfaceInPass } from './messages.ts';
import type { PassPlan } from './pass-plan.ts';
import type { Outcome, Project } from './project.ts';

export interface CompiledPass {
  pass: Pass;
  compileVariant?: (keywords: ReadonlySet<string>) => Variant | undefined;
}

interface Feature {
  name: string;
  /** Tells our includes that the pass asks for it. Whether the scene has it is then a matter of uniforms. */
  macro: string;
  /** Matches the name of a pragma that asks for it, or one of a `multi_compile`'s keywords. */
  askedBy: RegExp;
}

// Unity's fog, shadow and light macros are empty unless a pragma asks for the variants that fill them.
const FEATURES: readonly Feature[] = [
  { name: 'fog', macro: 'RIPPLELAB_FOG', askedBy: /^(multi_compile_fog|FOG_(LINEAR|EXP))/ },
  {
    name: 'shadows',
    macro: 'RIPPLELAB_SHADOWS',
    askedBy: /^(multi_compile_fwd(base|add_fullshadows)|SHADOWS_(SCREEN|DEPTH|CUBE)|_MAIN_LIGHT_SHADOWS)/,
  },
  { name: 'light falloff', macro: 'RIPPLELAB_FALLOFF', askedBy: /^(multi_compile_(fwdadd|lightpass)|(POINT|SPOT)$)/ },
];

export function compilePass(
  project: Project,
  plan: PassPlan | GrabPass,
  variants: VariantPlan,
): CompiledPass | undefined {
  if (plan.kind === 'grab') return { pass: plan };
  const { name, tags, state } = plan;
  const { role = 'base', macro } = lightModeOf(tags.lightmode);
  const source = defining(plan.source, macro ? [macro] : []);
  const pragmas = readPragmas(project, source);
  const surface = pragmas.find((pragma) => pragma.name === 'surface');
  if (surface && !pragmas.some((pragma) => pragma.name === 'vertex')) {
    project.log.add(surfaceInPass(surface.span));
    return undefined;
  }
  const lightKind = project.testsLightKind ? ['RIPPLELAB_LIGHT_KIND'] : [];
  const compiled = compileWithFeatures(project, defining(source, lightKind), variants, askedFeatures(pragmas));
  if (!compiled) return undefined;
  const { keywordSets, compileVariant } = compiled;
  return {
    pass: { kind: 'draw', ...(name && { name }), role, tags, state, keywordSets, variants: compiled.variants },
    compileVariant,
  };
}

function askedFeatures(pragmas: Pragma[]): Feature[] {
  const words = pragmas.flatMap(({ name, args }) => (name.startsWith('multi_compile') ? [name, ...args] : []));
  // A pragma may take a feature back, as in `multi_compile_fwdbase noshadow`.
  const isRefused = ({ name }: Feature): boolean => name === 'shadows' && words.includes('noshadow');
  return FEATURES.filter((feature) => words.some((word) => feature.askedBy.test(word)) && !isRefused(feature));
}

function defining(source: ProgramSource, macros: string[]): ProgramSource {
  return { ...source, defines: { ...source.defines, ...Object.fromEntries(macros.map((macro) => [macro, '1'])) } };
}

/**
 * Unity compiles a variant only when a scene needs it, so many shaders misuse the fog or shadow macros unnoticed. Such
 * a pass is compiled without what breaks it, with a warning.
 */
function compileWithFeatures(
  project: Project,
  source: ProgramSource,
  variants: VariantPlan,
  asked: Feature[],
): CompiledProgram | undefined {
  const attempt = (features: Feature[]): Outcome<CompiledProgram> => {
    const macros = features.map(({ macro }) => macro);
    return project.aside(() => compileProgram(project, defining(source, macros), variants));
  };

  let best = attempt(asked);
  const { failure } = best;
  if (failure && failure.code !== 'limit' && asked.length > 0) {
    best = attempt([]);
    const kept: Feature[] = [];
    for (const feature of best.result && asked.length > 1 ? asked : []) {
      const richer = attempt([...kept, feature]);
      if (!richer.result) continue;
      kept.push(feature);
      best = richer;
    }
    const dropped = asked.filter((feature) => !kept.includes(feature)).map(({ name }) => name);
    if (best.result) project.log.add(featureDropped(failure, dropped));
  }
  project.report(best.problems);
  return best.result;
}
