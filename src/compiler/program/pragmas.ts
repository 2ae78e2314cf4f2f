import { Preprocessor } from '../preprocess/preprocessor.ts';
import { spell } from '../preprocess/token.ts';
import { Log } from '../source/log.ts';
import { SourceFile, type Span } from '../source/source-file.ts';
import type { ProgramSource, Session } from './request.ts';

export interface Pragma {
  name: string;
  /** Split at spaces. */
  args: string[];
  span: Span;
}

export function targetDefines({ colorSpace }: Pick<Session, 'colorSpace'>): Record<string, string> {
  return {
    SHADER_API_GLES3: '1',
    SHADER_TARGET: '25',
    UNITY_VERSION: '202230',
    ...(colorSpace !== 'linear' && { UNITY_COLORSPACE_GAMMA: '1' }),
  };
}

const NOTHING = new SourceFile('<skipped>', '', 'library');

class DirectivesOnly extends Preprocessor {
  protected override emit(): void {}
}

/** The live pragmas, from a quick pass that expands no code and skips the library. The real pass reports errors. */
export function readPragmas(session: Session, { chunks, defines }: ProgramSource): Pragma[] {
  const log = new Log();
  const include = (name: string, from: SourceFile): SourceFile => {
    const file = session.include(name, from);
    return file?.origin === 'user' ? file : NOTHING;
  };
  const host = { log, include, tokenBudget: session.tokenBudget };
  const preprocessor = new DirectivesOnly(host, { ...targetDefines(session), ...defines });
  for (const chunk of chunks) log.attempt(() => preprocessor.run([chunk]));
  return preprocessor.pragmas.map(([name, ...rest]) => ({
    name: name.text,
    args: spell(rest).split(/[ ;]/).filter(Boolean),
    span: name.file.span(name.start, rest.at(-1)?.end ?? name.end),
  }));
}
