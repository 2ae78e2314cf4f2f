import type { FallbackCaster, GrabPass } from '../../format/shader.ts';
import { builtInCaster, isBuiltInName } from '../library/index.ts';
import { readPragmas } from '../program/pragmas.ts';
import { type ShaderSyntax, type SubShaderSyntax, tagsOf } from '../shaderlab/syntax.ts';
import { Abort, type Problem } from '../source/log.ts';
import { LIGHT_MODES, lightModeName } from './light-modes.ts';
import * as messages from './messages.ts';
import { type PassPlan, programSource } from './pass-plan.ts';
import { planPasses } from './plan-passes.ts';
import type { Project } from './project.ts';

export interface ShaderPlan {
  tags: Record<string, string>;
  passes: (PassPlan | GrabPass)[];
  fallbackCaster?: FallbackCaster;
}

const MISSING_STAGES = ['geometry', 'hull', 'domain'];

/** Chooses a SubShader as Unity does, and finds the passes of it that a forward renderer draws. */
export function planShader(project: Project, shader: ShaderSyntax): ShaderPlan {
  const subShader = chooseSubShader(project, shader);
  const plans = subShader.passes.flatMap((entry) => project.log.attempt(() => planPasses(project, entry)) ?? []);
  const passes = drawnPasses(project, plans);
  if (project.log.errorCount === 0 && passes.length === 0) throw new Abort(messages.nothingToDraw(subShader.span));
  const lent = passes.some(isCaster) ? undefined : lendCaster(project, shader);
  const tags = tagsOf(subShader.scope);
  return typeof lent === 'string'
    ? { tags, passes, fallbackCaster: lent }
    : { tags, passes: [...passes, ...(lent ?? [])] };
}

/** The first that needs nothing that is missing here. One with mistakes in it is not passed over: they are reported. */
function chooseSubShader(project: Project, { subShaders, span }: ShaderSyntax): SubShaderSyntax {
  const obstacles: Problem[] = [];
  for (const subShader of subShaders) {
    // Compiling finds a missing stage too, so the search for one is spared when there is no choice.
    const obstacle =
      findObstacle(subShader) ?? (subShaders.length > 1 ? findMissingStage(project, subShader) : undefined);
    if (!obstacle) {
      for (const skipped of obstacles) project.log.add(messages.skippedSubShader(skipped));
      return subShader;
    }
    obstacles.push(obstacle);
  }
  throw new Abort(obstacles[0] ?? messages.noSubShader(span));
}

function findObstacle({ span, scope, passes }: SubShaderSyntax): Problem | undefined {
  const pipeline = tagsOf(scope).renderpipeline;
  if (/^(HD|HighDefinition)/i.test(pipeline ?? '')) return messages.unsupportedPipeline(span, pipeline);
  for (const entry of passes) {
    if ('program' in entry && entry.program?.language === 'glsl')
      return messages.unsupportedLanguage(entry.program.keyword);
  }
  return passes.length === 0 ? messages.nothingToDraw(span) : undefined;
}

function findMissingStage(project: Project, { passes }: SubShaderSyntax): Problem | undefined {
  for (const entry of passes) {
    if (!('program' in entry) || !entry.program) continue;
    for (const { name, args, span } of readPragmas(project, programSource(entry.program, entry.scope))) {
      if (MISSING_STAGES.includes(name)) return messages.unsupportedStage(span, name);
      const tessellates = name === 'surface' && args.some((arg) => arg.startsWith('tessellate:'));
      if (tessellates) return messages.unsupportedStage(span, 'tessellation');
    }
  }
  return undefined;
}

function drawnPasses(project: Project, plans: (PassPlan | GrabPass)[]): (PassPlan | GrabPass)[] {
  const present = new Set(plans.map((plan) => plan.kind === 'draw' && lightModeName(plan.tags.lightmode)));
  return plans.filter((plan) => {
    if (plan.kind === 'grab') return true;
    const name = lightModeName(plan.tags.lightmode);
    if (!name) {
      project.log.add(messages.unknownLightMode(plan.source.anchor, plan.tags.lightmode, Object.keys(LIGHT_MODES)));
      return false;
    }
    const { role, yieldsTo } = LIGHT_MODES[name];
    return role && !yieldsTo?.some((other) => present.has(other));
  });
}

function isCaster(plan: PassPlan | GrabPass): boolean {
  return plan.kind === 'draw' && LIGHT_MODES[lightModeName(plan.tags.lightmode) ?? 'Always'].role === 'caster';
}

/** Follows the chain of fallbacks to a shadow caster: a pass of the project's, or the kind that a built-in shader has. */
function lendCaster(project: Project, start: ShaderSyntax): FallbackCaster | ShaderPlan['passes'] | undefined {
  const seen = new Set<ShaderSyntax>();
  let shader: ShaderSyntax | undefined = start;
  while (shader?.fallback && !seen.has(shader)) {
    seen.add(shader);
    const { name, span } = shader.fallback;
    const file = project.findShader(name);
    if (file?.origin !== 'user') {
      if (isBuiltInName(name)) return builtInCaster(name);
      project.log.add(messages.unknownFallback(span, name));
      return undefined;
    }
    shader = project.parse(file);
    const casters = shader?.subShaders[0]?.passes.flatMap((entry) => planPasses(project, entry)).filter(isCaster);
    if (casters?.length) return casters;
  }
  return undefined;
}
