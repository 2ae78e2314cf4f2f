import { switchesOf } from '../format/inputs.ts';
import { keywordAt } from '../format/keywords.ts';
import { COLOR_SPACES, type CompiledShader, FORMAT_VERSION, type VariantCompiler } from '../format/shader.ts';
import type { CompiledPass } from './assemble/compile-pass.ts';
import { withCure } from './assemble/cures.ts';
import { findFallbackCaster } from './assemble/fallback.ts';
import { Project, type ProjectOptions } from './assemble/project.ts';
import { compileBestSubShader } from './assemble/sub-shader.ts';
import type { VariantPlan } from './program/request.ts';
import { findLostLineBreaks } from './shaderlab/lost-line-breaks.ts';
import { parseQueue, QUEUES } from './shaderlab/queue.ts';
import { tagsOf } from './shaderlab/syntax.ts';
import { type Diagnostic, formatDiagnostic, Log } from './source/log.ts';

export interface CompileOptions extends ProjectOptions {
  /** The material's keywords. By default, those that its properties' default values turn on. */
  keywords?: readonly string[];
  /**
   * Which keyword combinations to compile ahead: `first`, the material's alone; `scene`, also those that lights and fog
   * turn on; `nearby` (the default), also the material's nearest neighbours.
   */
  variants?: VariantPlan['reach'];
}

export interface CompileResult {
  /** Every pass that a forward renderer draws has compiled. */
  ok: boolean;
  /** Present when `ok`. */
  shader?: CompiledShader;
  diagnostics: Diagnostic[];
  /** The other files that were read, for a watcher to follow. */
  dependencies: string[];
  /** Compiles a keyword combination that `shader` lacks. */
  compileVariant: VariantCompiler;
}

/** Compiles a Unity `.shader` file to GLSL ES 3.00. Faults in the source become diagnostics, never exceptions. */
export function compile(source: string | Uint8Array, options: CompileOptions = {}): CompileResult {
  const project = new Project(source, options);
  if (!COLOR_SPACES.includes(project.colorSpace)) {
    throw new TypeError(`ripplelab: "colorSpace" must be "gamma" or "linear", not "${project.colorSpace}"`);
  }
  const built = project.log.attempt(() => build(project, options));
  const ok = built !== undefined && project.log.errorCount === 0;
  const passes = ok ? built.passes : [];
  return {
    ok,
    ...(ok && { shader: built.shader }),
    diagnostics: (ok ? project.log : explainFailure(project)).diagnostics,
    dependencies: project.dependencies,
    compileVariant(pass, keywords) {
      const compileVariant = passes[pass]?.compileVariant;
      if (!compileVariant) throw new RangeError(`${project.main.path} has no compiled program at pass ${pass}`);
      const log = project.restart();
      const variant = compileVariant(keywords);
      if (!variant) throw new Error(log.diagnostics.map(formatDiagnostic).join('\n'));
      return variant;
    },
  };
}

function build(
  project: Project,
  options: CompileOptions,
): { shader: CompiledShader; passes: CompiledPass[] } | undefined {
  const syntax = project.parse(project.main);
  if (!syntax) return undefined;
  const properties = [...syntax.properties.values()];
  const keywords = new Set(options.keywords ?? defaultKeywords({ properties }));
  const variants: VariantPlan = { keywords, reach: options.variants ?? 'nearby' };
  const { scope, passes } = compileBestSubShader(project, syntax, variants);
  const tags = tagsOf(scope);
  const hasCaster = passes.some(({ pass }) => pass.kind === 'draw' && pass.role === 'caster');
  const { passes: casters = [], fallbackCaster } = hasCaster ? {} : findFallbackCaster(project, syntax, variants);
  passes.push(...casters);
  const shader: CompiledShader = {
    version: FORMAT_VERSION,
    name: syntax.name,
    colorSpace: project.colorSpace,
    properties,
    tags,
    queue: parseQueue(tags.queue ?? '') ?? QUEUES.Geometry,
    passes: passes.map(({ pass }) => pass),
    ...(fallbackCaster && { fallbackCaster }),
  };
  return { shader, passes };
}

function defaultKeywords(shader: Pick<CompiledShader, 'properties'>): string[] {
  return switchesOf(shader)
    .map((property) => keywordAt(property, property.default))
    .filter(Boolean);
}

/** Lost line breaks cause errors that say nothing of them, so that cause takes their place. Other errors get a cure. */
function explainFailure(project: Project): Log {
  const { log, main } = project;
  const cause = findLostLineBreaks(main);
  const properties = project.aside(() => project.parse(main)).result?.properties ?? new Map();
  const explained = new Log();
  for (const problem of cause ? [cause] : log.problems) explained.add(withCure(problem, properties, main));
  return explained;
}
