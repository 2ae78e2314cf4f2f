import { check } from '../hlsl/check/check.ts';
import { parse } from '../hlsl/syntax/parse.ts';
import type { Module } from '../ir/module.ts';
import type { Stage } from '../ir/stage.ts';
import { Preprocessor } from '../preprocess/preprocessor.ts';
import { relocate } from '../source/blame.ts';
import { Log } from '../source/log.ts';
import { keywordSetsOf } from './keywords.ts';
import { tooComplex } from './messages.ts';
import { type Pragma, readPragmas, targetDefines } from './pragmas.ts';
import type { ProgramSource, Session } from './request.ts';

const STAGE_MACROS: Record<Stage['name'], string> = {
  vertex: 'SHADER_STAGE_VERTEX',
  fragment: 'SHADER_STAGE_FRAGMENT',
};

/** One reading of a program, for one stage and with one combination of keywords on. */
export interface Reading {
  source: ProgramSource;
  pragmas: Pragma[];
  keywords: ReadonlySet<string>;
  stage: Stage['name'];
  /** The reading adds the declared keywords that the program looks at. */
  consulted: Set<string>;
  /** Set by the reading, if the program asks which stage it is in. Otherwise one reading serves both. */
  testsStage?: boolean;
}

function definesOf(session: Session, { source, pragmas, keywords, stage }: Reading): Record<string, string> {
  const defines = { ...targetDefines(session), [STAGE_MACROS[stage]]: '1' };
  const target = Number(pragmas.findLast(({ name }) => name === 'target')?.args[0]);
  if (target > 0) defines.SHADER_TARGET = String(Math.round(target * 10));
  for (const keyword of keywords) defines[keyword] = '1';
  return { ...defines, ...source.defines };
}

/**
 * Preprocesses, parses and checks a program, and if that finds no error, hands it to `finish`. Problems go to `report`,
 * each at a place in the user's own files.
 */
export function withModule<T>(
  session: Session,
  reading: Reading,
  report: Log,
  finish: (module: Module, log: Log) => T,
): T | undefined {
  const { source, keywords } = reading;
  const { anchor } = source;
  const declared = keywordSetsOf(reading.pragmas).flat().filter(Boolean);
  const log = new Log();
  const budget = session.tokenBudget;
  const host = { log, include: session.include.bind(session), tokenBudget: budget };
  const stageMacros = Object.values(STAGE_MACROS);
  const preprocessor = new Preprocessor(host, definesOf(session, reading), [...declared, ...stageMacros]);
  let result: T | undefined;
  try {
    result = log.attempt(() => {
      const chunks = source.epilogue ? [...source.chunks, source.epilogue(source, keywords)] : source.chunks;
      const module = check(parse(preprocessor.run(chunks).tokens, log, anchor), log, declared);
      for (const name of preprocessor.consulted) {
        if (stageMacros.includes(name)) reading.testsStage = true;
        else reading.consulted.add(name);
      }
      return log.errorCount === 0 ? finish(module, log) : undefined;
    });
  } catch (thrown) {
    // Each kind of nesting has its own limit, but several kinds together can still fill the stack.
    if (!(thrown instanceof RangeError)) throw thrown;
    log.add(tooComplex(anchor));
  }
  // `finish` may have spent some of the budget on a reading of its own.
  session.tokenBudget -= budget - host.tokenBudget;
  for (const problem of log.problems) {
    if (problem.severity === 'error' || problem.span.file.origin === 'user') report.add(relocate(problem, anchor));
  }
  return log.errorCount === 0 ? result : undefined;
}

/** The checked program, or nothing if it has errors, which are logged. */
export function analyze(session: Session, source: ProgramSource, keywords: ReadonlySet<string>): Module | undefined {
  const reading: Reading = {
    source,
    pragmas: readPragmas(session, source),
    keywords,
    stage: 'fragment',
    consulted: new Set(),
  };
  return withModule(session, reading, session.log, (module) => module);
}
