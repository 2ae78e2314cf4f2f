import type { GrabPass } from '../../format/shader.ts';
import { readPragmas } from '../program/pragmas.ts';
import type { VariantPlan } from '../program/request.ts';
import { type Scope, type ShaderSyntax, type SubShaderSyntax, tagOf } from '../shaderlab/syntax.ts';
import { LIMITS } from '../source/limits.ts';
import { Abort, type Problem } from '../source/log.ts';
import { type CompiledPass, compilePass } from './compile-pass.ts';
import { LIGHT_MODES, lightModeName } from './light-modes.ts';
import * as messages from './messages.ts';
import { type PassPlan, programSource } from './pass-plan.ts';
import { planPasses } from './plan-passes.ts';
import type { Project } from './project.ts';

export interface CompiledSubShader {
  scope: Scope;
  passes: CompiledPass[];
}

/** The errors that say what is missing here, not what is wrong with the shader. */
const OBSTACLES = ['unsupported', 'no-pass'];

/** Compiles the first SubShader that needs nothing missing here. One with a mistake is not passed over: it fails. */
export function compileBestSubShader(project: Project, shader: ShaderSyntax, variants: VariantPlan): CompiledSubShader {
  const skipped: { obstacle: Problem; problems: Problem[] }[] = [];
  for (const subShader of inOrderOfPreference(project, shader.subShaders)) {
    const { result, problems } = project.aside(() => compileSubShader(project, subShader, variants));
    const obstacle = problems.find(({ severity, code }) => severity === 'error' && OBSTACLES.includes(code));
    if (obstacle) {
      skipped.push({ obstacle, problems });
      continue;
    }
    if (result) project.report(skipped.map(({ obstacle }) => messages.skippedSubShader(obstacle)));
    project.report(problems);
    if (result) return result;
    throw new Abort();
  }
  project.report(skipped[0]?.problems ?? [messages.noSubShader(shader.span)]);
  throw new Abort();
}

/** Unity would skip those that rule out OpenGL ES 3. They usually run all the same, so here they come last. */
function inOrderOfPreference(project: Project, subShaders: SubShaderSyntax[]): SubShaderSyntax[] {
  if (subShaders.length < 2) return subShaders;
  const rulesOutTarget = ({ passes }: SubShaderSyntax): boolean =>
    passes
      .flatMap((entry) => ('program' in entry && entry.program ? programSource(entry.program, entry.scope) : []))
      .flatMap((source) => readPragmas(project, source))
      .some(({ name, args }) => name === (args.includes('gles3') ? 'exclude_renderers' : 'only_renderers'));
  const last = new Set(subShaders.filter(rulesOutTarget));
  return [...subShaders.filter((subShader) => !last.has(subShader)), ...last];
}

function compileSubShader(project: Project, subShader: SubShaderSyntax, variants: VariantPlan): CompiledSubShader {
  const { span, scope } = subShader;
  const pipeline = tagOf(scope, 'renderpipeline') ?? '';
  if (/^(HD|HighDefinition)/i.test(pipeline)) throw new Abort(messages.unsupportedPipeline(span, pipeline));
  const plans = planDrawnPasses(project, subShader);
  if (project.log.errorCount === 0 && plans.length === 0) throw new Abort(messages.nothingToDraw(span));
  return { scope, passes: plans.flatMap((plan) => compilePass(project, plan, variants) ?? []) };
}

/** The passes of a SubShader that a forward renderer draws. */
export function planDrawnPasses(project: Project, { passes, span }: SubShaderSyntax): (PassPlan | GrabPass)[] {
  const plans: (PassPlan | GrabPass)[] = [];
  for (const entry of passes) {
    plans.push(...(project.log.attempt(() => planPasses(project, entry)) ?? []));
    if (plans.length > LIMITS.blocks) throw new Abort(messages.tooManyPasses(span));
  }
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
