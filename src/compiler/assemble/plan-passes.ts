import type { GrabPass } from '../../format/shader.ts';
import { planFixedFunction } from '../fixed-function/plan.ts';
import { readPragmas } from '../program/pragmas.ts';
import { type PassSyntax, type SubShaderSyntax, tagOf, type UsePassSyntax } from '../shaderlab/syntax.ts';
import { Abort } from '../source/log.ts';
import { planSurface, SURFACE_PASS_NAMES } from '../surface/plan.ts';
import { lightModeOf } from './light-modes.ts';
import { programOutsidePass, unknownPass, unknownShader, unsupportedLanguage } from './messages.ts';
import { type PassPlan, programSource } from './pass-plan.ts';
import type { Project } from './project.ts';

type Entry = SubShaderSyntax['passes'][number];

/** The passes that an entry of a SubShader stands for: one for a Pass, several for a surface shader or a UsePass. */
export function planPasses(
  project: Project,
  entry: Entry,
  followed = new Set<UsePassSyntax>(),
): (PassPlan | GrabPass)[] {
  if (entry.kind === 'grab') return [entry];
  if (entry.kind === 'use') return borrow(project, entry, followed);
  if (entry.program?.language === 'glsl') throw new Abort(unsupportedLanguage(entry.program.keyword));
  if (entry.kind === 'pass') return [planPass(entry)];
  const source = programSource(entry.program, entry.scope);
  const pragma = readPragmas(project, source).find(({ name }) => name === 'surface');
  if (!pragma) throw new Abort(programOutsidePass(source.anchor));
  return planSurface(project, source, pragma, entry.state);
}

function borrow(project: Project, use: UsePassSyntax, followed: Set<UsePassSyntax>): (PassPlan | GrabPass)[] {
  const [shaderName, passName] = splitPassName(use.name);
  const matches = (name: string | undefined): boolean => name?.toLowerCase() === passName.toLowerCase();
  const file = project.findShader(shaderName);
  // Our built-in and surface shaders lack the passes that are never drawn, which Unity names after their LightMode.
  const mayBeMissing = !lightModeOf(passName).role || matches('DepthOnly');
  if (!file && mayBeMissing) return [];
  if (!file) throw new Abort(unknownShader(use.span, shaderName));
  const shader = project.parse(file);
  if (!shader) throw new Abort();
  followed.add(use);

  const offers = (entry: Entry): boolean => {
    if (entry.kind === 'use') return !followed.has(entry) && matches(splitPassName(entry.name)[1]);
    return entry.kind === 'surface' ? SURFACE_PASS_NAMES.some(matches) : entry.kind === 'pass' && matches(entry.name);
  };
  for (const { passes } of shader.subShaders) {
    const plans = passes.flatMap((entry) => (offers(entry) ? planPasses(project, entry, followed) : []));
    const named = plans.filter((plan) => plan.kind === 'draw' && matches(plan.name));
    if (named.length > 0) return named;
  }
  if (mayBeMissing) return [];
  throw new Abort(unknownPass(use.span, shaderName, passName));
}

function splitPassName(path: string): [shader: string, pass: string] {
  const slash = path.lastIndexOf('/');
  return [path.slice(0, Math.max(slash, 0)), path.slice(slash + 1)];
}

function planPass(pass: PassSyntax): PassPlan {
  const lightmode = tagOf(pass.scope, 'lightmode');
  return {
    kind: 'draw',
    name: pass.name,
    tags: { ...(lightmode && { lightmode }), ...pass.scope.tags },
    state: pass.state,
    source: pass.program ? programSource(pass.program, pass.scope) : planFixedFunction(pass),
  };
}
