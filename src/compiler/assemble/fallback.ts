import type { FallbackCaster } from '../../format/shader.ts';
import { builtInCaster, isBuiltInName } from '../library/index.ts';
import type { VariantPlan } from '../program/request.ts';
import type { ShaderSyntax } from '../shaderlab/syntax.ts';
import { Abort } from '../source/log.ts';
import { type CompiledPass, compilePass } from './compile-pass.ts';
import { lightModeOf } from './light-modes.ts';
import { unknownFallback, uselessFallback } from './messages.ts';
import type { Project } from './project.ts';
import { planDrawnPasses } from './sub-shader.ts';

/** A shadow caster: the passes of one of the project's shaders, or the kind that a built-in shader has. */
export interface FallbackCasterResult {
  passes?: CompiledPass[];
  fallbackCaster?: FallbackCaster;
}

/** A `Fallback` never stands in for a shader: it only lends a shadow caster. So its faults are only warnings. */
export function findFallbackCaster(
  project: Project,
  shader: ShaderSyntax,
  variants: VariantPlan,
): FallbackCasterResult {
  if (!shader.fallback) return {};
  const { result, failure } = project.aside(() => followFallbacks(project, shader, variants));
  if (failure) project.log.add(uselessFallback(shader.fallback.span, failure));
  return result ?? {};
}

function followFallbacks(project: Project, start: ShaderSyntax, variants: VariantPlan): FallbackCasterResult {
  const seen = new Set<ShaderSyntax>();
  let shader: ShaderSyntax | undefined = start;
  while (shader?.fallback && !seen.has(shader)) {
    seen.add(shader);
    const { name, span } = shader.fallback;
    const file = project.findShader(name);
    if (file?.origin !== 'user') {
      if (!isBuiltInName(name)) throw new Abort(unknownFallback(span, name));
      return { fallbackCaster: builtInCaster(name) };
    }
    shader = project.parse(file);
    const plans = shader?.subShaders.slice(0, 1).flatMap((subShader) => planDrawnPasses(project, subShader)) ?? [];
    const casters = plans.filter((plan) => plan.kind === 'draw' && lightModeOf(plan.tags.lightmode).role === 'caster');
    if (casters.length > 0) return { passes: casters.flatMap((plan) => compilePass(project, plan, variants) ?? []) };
  }
  return {};
}
