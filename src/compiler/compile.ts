import { switchesOf } from '../format/inputs.ts';
import { keywordAt } from '../format/keywords.ts';
import { COLOR_SPACES, type CompiledShader, FORMAT_VERSION, type VariantCompiler } from '../format/shader.ts';
import type { CompiledPass } from './assemble/compile-pass.ts';
import { withCure } from './assemble/cures.ts';
import { findFallbackCaster } from './assemble/fallback.ts';
import { Project, type ProjectOptions } from './assemble/project.ts';
import { compileBestSubShader } from './assemble/sub-shader.ts';
import { isGraph } from './graph/generate.ts';
import type { VariantPlan } from './program/request.ts';
import { findLostLineBreaks } from './shaderlab/lost-line-breaks.ts';
import { parseQueue, QUEUES } from './shaderlab/queue.ts';
import { tagsOf } from './shaderlab/syntax.ts';
import { findDamage } from './source/damage.ts';
import { type Diagnostic, formatDiagnostic, Log, type Problem } from './source/log.ts';

/** Where a shader's other files are, and what to compile it for. */
export interface CompileOptions extends ProjectOptions {
  /** The material's keywords. By default, those that its properties' default values turn on. */
  keywords?: readonly string[];
  /** Passes to leave out, by their `LightMode` tags, as a material's `disabledShaderPasses` does. */
  disabledPasses?: readonly string[];
  /**
   * Which keyword combinations to compile ahead: `first`, the material's alone; `scene`, also those that lights and fog
   * turn on; `nearby` (the default), also the material's nearest neighbours.
   */
  variants?: VariantPlan['reach'];
}

/** A compiled shader, or the reasons why there is none. */
export interface CompileResult {
  /** Every pass that a forward renderer draws has compiled. */
  ok: boolean;
  /** Present when `ok`. */
  shader?: CompiledShader;
  /** Errors and warnings. */
  diagnostics: Diagnostic[];
  /** The other files that were read, for a watcher to follow. */
  dependencies: string[];
  /** For a Shader Graph: the `.shader` text that it became, even if that has errors. */
  generatedSource?: string;
  /** Compiles a keyword combination that `shader` lacks. */
  compileVariant: VariantCompiler;
}

/** Compiles a Unity `.shader` file or Shader Graph to GLSL ES 3.00. Faults in the source become diagnostics, never exceptions. */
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
    diagnostics: diagnosticsOf(project, ok ? project.log.problems : explainFailure(project)),
    ...(project.generated && { generatedSource: project.main.text }),
    dependencies: project.dependencies,
    compileVariant(pass, keywords) {
      const compileVariant = passes[pass]?.compileVariant;
      if (!compileVariant) throw new RangeError(`${project.main.path} has no compiled program at pass ${pass}`);
      const log = project.restart();
      const variant = compileVariant(keywords);
      if (!variant) throw new Error(diagnosticsOf(project, log.problems).map(formatDiagnostic).join('\n'));
      return variant;
    },
  };
}

function build(
  project: Project,
  options: CompileOptions,
): { shader: CompiledShader; passes: CompiledPass[] } | undefined {
  if (isGraph(project.main)) project.expandGraph();
  const syntax = project.parse(project.main);
  if (!syntax) return undefined;
  const properties = [...syntax.properties.values()];
  const keywords = new Set(options.keywords ?? defaultKeywords({ properties }));
  const variants: VariantPlan = { keywords, reach: options.variants ?? 'nearby' };
  const { scope, passes: own } = compileBestSubShader(project, syntax, variants);
  const tags = tagsOf(scope);
  const hasCaster = own.some(({ pass }) => pass.kind === 'draw' && pass.role === 'caster');
  const { passes: casters = [], fallbackCaster } = hasCaster ? {} : findFallbackCaster(project, syntax, variants);
  const disabled = new Set(options.disabledPasses?.map((name) => name.toLowerCase()));
  const passes = [...own, ...casters].filter(
    ({ pass }) => pass.kind === 'grab' || !disabled.has(pass.tags.lightmode?.toLowerCase()),
  );
  const shader: CompiledShader = {
    version: FORMAT_VERSION,
    name: syntax.name,
    colorSpace: project.colorSpace,
    properties,
    tags,
    queue: parseQueue(tags.queue ?? '') ?? QUEUES.Geometry,
    passes: passes.map(({ pass }) => pass),
    ...(fallbackCaster && !disabled.has('shadowcaster') && { fallbackCaster }),
  };
  return { shader, passes };
}

function defaultKeywords(shader: Pick<CompiledShader, 'properties'>): string[] {
  return switchesOf(shader)
    .map((property) => keywordAt(property, property.default))
    .filter(Boolean);
}

/** Lost line breaks and git's leavings cause errors that say nothing of them, so they take their place. Others get a cure. */
function explainFailure(project: Project): Problem[] {
  const { log, main } = project;
  if (project.generated || isGraph(main)) return log.problems;
  const files = new Set([main, ...log.problems.map(({ span }) => span.file)]);
  const cause = [...files].map(findDamage).find(Boolean) ?? findLostLineBreaks(main);
  const properties = project.aside(() => project.parse(main)).result?.properties ?? new Map();
  return (cause ? [cause] : log.problems).map((problem) => withCure(problem, properties, main));
}

function diagnosticsOf({ generated }: Project, problems: Problem[]): Diagnostic[] {
  const log = new Log();
  for (const problem of problems) log.add(generated?.blame(problem) ?? problem);
  return log.diagnostics;
}
