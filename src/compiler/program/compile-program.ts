import { chooseKeywords, findVariant, SCENE_KEYWORDS } from '../../format/keywords.ts';
import type { Program, Variant } from '../../format/shader.ts';
import { writeProgram } from '../glsl/write-program.ts';
import type { FunctionDefinition, Module } from '../ir/module.ts';
import { LIMITS } from '../source/limits.ts';
import { Abort, Log } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import { type Reading, withModule } from './analyze.ts';
import { takesClipSpace } from './clip-space.ts';
import { keywordSetsOf } from './keywords.ts';
import { link } from './link.ts';
import * as messages from './messages.ts';
import { type Pragma, readPragmas } from './pragmas.ts';
import type { ProgramSource, Session, VariantPlan } from './request.ts';
import { warnOfUnfedInputs } from './unfed.ts';

export interface CompiledProgram {
  keywordSets: string[][];
  variants: Variant[];
  /** Gives nothing if that combination has errors, which are logged. */
  compileVariant(keywords: ReadonlySet<string>): Variant | undefined;
}

const MISSING_STAGES = new Map([
  ['geometry', 'geometry'],
  ['hull', 'tessellation'],
  ['domain', 'tessellation'],
]);

/** How many combinations of one pass are compiled ahead. Others wait for `compileVariant`. */
const MAX_VARIANTS = 64;

/** Compiles one pass's HLSL. Gives nothing if its first variant has errors, which are logged. */
export function compileProgram(
  session: Session,
  source: ProgramSource,
  plan: VariantPlan,
): CompiledProgram | undefined {
  const pragmas = readPragmas(session, source);
  const missing = pragmas.find(({ name }) => MISSING_STAGES.has(name));
  if (missing) {
    session.log.add(messages.unsupportedStage(missing.span, MISSING_STAGES.get(missing.name) as string));
    return undefined;
  }
  const keywordSets = keywordSetsOf(pragmas);

  function compile(wanted: ReadonlySet<string>, report: Log): Variant | undefined {
    const keywords = chooseKeywords(keywordSets, wanted);
    const reading: Reading = { source, pragmas, keywords, stage: 'vertex', consulted: new Set() };
    const program = withModule(session, reading, report, (module, log) => {
      const finish = (fragmentModule: Module): Program => {
        const vertex = entryPoint(module, pragmas, 'vertex', source.anchor);
        const fragment = entryPoint(fragmentModule, pragmas, 'fragment', source.anchor);
        const stages = link(vertex, fragment, log, takesClipSpace(module, vertex));
        const uniforms = [...new Set([...module.uniforms, ...fragmentModule.uniforms])];
        const written = writeProgram(...stages, uniforms, session.minify);
        warnOfUnfedInputs(written, [vertex, fragment], log);
        return written;
      };
      return reading.testsStage ? withModule(session, { ...reading, stage: 'fragment' }, log, finish) : finish(module);
    });
    const consulted = [...reading.consulted];
    return (
      program && {
        on: consulted.filter((keyword) => keywords.has(keyword)),
        off: consulted.filter((keyword) => !keywords.has(keyword)),
        program,
      }
    );
  }

  const first = compile(plan.keywords, session.log);
  if (!first) return undefined;
  const compiled: CompiledProgram = {
    keywordSets,
    variants: [first],
    compileVariant(keywords) {
      session.tokenBudget = LIMITS.shaderTokens;
      return compile(keywords, session.log);
    },
  };
  if (plan.reach !== 'first') explore(session, compiled, plan, compile);
  return compiled;
}

function entryPoint(module: Module, pragmas: Pragma[], stage: string, anchor: Span): FunctionDefinition {
  const pragma = pragmas.findLast(({ name, args }) => name === stage && args.length > 0);
  if (!pragma) throw new Abort(messages.missingPragma(anchor, stage));
  const [name] = pragma.args;
  const entry = module.functions(name).findLast(({ body }) => body);
  if (!entry) throw new Abort(messages.missingEntryPoint(pragma.span, stage, name, module.functionNames()));
  return entry;
}

/**
 * Compiles outward from the first variant, changing one keyword set at a time, and only sets that a variant looked at.
 * So keywords that the code ignores cost nothing. Changes of scene keywords go first, since hosts need those unasked.
 */
function explore(
  session: Session,
  compiled: CompiledProgram,
  plan: VariantPlan,
  compile: (wanted: ReadonlySet<string>, report: Log) => Variant | undefined,
): void {
  const { keywordSets, variants } = compiled;
  const sceneChanges: Set<string>[] = [];
  const materialChanges: Set<string>[] = [];

  function noteNeighbours(keywords: ReadonlySet<string>, { on, off }: Variant): void {
    const consulted = new Set([...on, ...off]);
    for (const set of keywordSets.filter((candidate) => candidate.some((keyword) => consulted.has(keyword)))) {
      const isScene = set.some((keyword) => SCENE_KEYWORDS.includes(keyword));
      const queue = isScene ? sceneChanges : materialChanges;
      for (const keyword of set) {
        const isReachable = isScene ? keyword === '' || SCENE_KEYWORDS.includes(keyword) : plan.reach === 'nearby';
        if (!isReachable || queue.length > MAX_VARIANTS * MAX_VARIANTS) continue;
        queue.push(new Set([...[...keywords].filter((other) => !set.includes(other)), keyword]));
      }
    }
  }

  noteNeighbours(chooseKeywords(keywordSets, plan.keywords), variants[0]);
  const tried = new Set<string>();
  // Half the budget is left for the passes that follow.
  while (tried.size < MAX_VARIANTS - 1 && session.tokenBudget > LIMITS.shaderTokens / 2) {
    const wanted = sceneChanges.shift() ?? materialChanges.shift();
    if (!wanted) break;
    const keywords = chooseKeywords(keywordSets, wanted);
    const key = [...keywords].join();
    if (tried.has(key) || findVariant(compiled, keywords)) continue;
    tried.add(key);
    const log = new Log();
    const variant = compile(keywords, log);
    const failure = log.problems.find(({ severity }) => severity === 'error');
    if (failure && !session.log.problems.some(({ span }) => span.start === failure.span.start))
      session.log.add(messages.inVariant(failure, keywords));
    if (variant) {
      variants.push(variant);
      noteNeighbours(keywords, variant);
    }
  }
}
